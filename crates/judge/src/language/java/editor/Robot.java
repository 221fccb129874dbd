/**
 * The robot for your editor's Run button and debugger. It walks the one world below.
 * You may redraw that world. `gridlab run` brings its own robot. Do not hand this file in.
 */
public final class Robot {
    private static final String[] WORLD = {
        "WORLD",
    };
    private static final String DIRECTIONS = "NSEW", ARROWS = "^v><";
    private static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, 2, -2};
    private static final int MAX_MOVES = 2000;

    private static final char[][] map = new char[WORLD.length][];
    private static final StringBuilder path = new StringBuilder();
    private static int row, column;

    static {
        for (int line = 0; line < WORLD.length; line++) map[line] = WORLD[line].toCharArray();
        while (!WORLD[row].contains("S")) row++;
        column = WORLD[row].indexOf('S');
    }

    /** Needless, but harmless: every object stands for the one robot. */
    public Robot() {}

    /** Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free. */
    public static boolean canMove(char direction) {
        int way = DIRECTIONS.indexOf(direction);
        return way >= 0 && WORLD[row + DOWN[way]].charAt(column + RIGHT[way]) == ' ';
    }

    /** Goes through a door, which costs one move. */
    public static void moveRobot(char direction) {
        if (!canMove(direction)) {
            show();
            throw new IllegalStateException("There is no door to the '" + direction + "'.");
        }
        if (path.length() == MAX_MOVES) {
            throw new IllegalStateException("The robot has made " + MAX_MOVES + " moves, and does not stop.");
        }
        int way = DIRECTIONS.indexOf(direction);
        map[row + DOWN[way]][column + RIGHT[way]] = ARROWS.charAt(way);
        row += 2 * DOWN[way];
        column += 2 * RIGHT[way];
        path.append(direction);
    }

    /** Shows a number or a text. Give it the number of rooms. */
    public static void display(Object message) {
        show();
        System.out.println("Display: " + message);
    }

    private static void show() {
        for (int line = 0; line < map.length; line++) {
            char[] shown = map[line].clone();
            if (line == row) shown[column] = '@';
            System.out.println(shown);
        }
        System.out.println("Path from S to @: " + path + " (moves: " + path.length() + ")");
    }
}

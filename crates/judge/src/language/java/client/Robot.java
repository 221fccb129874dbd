/** The robot. Run programs with {@code gridlab run}. */
public final class Robot {
    /** Needless, but harmless: every object stands for the one robot. */
    public Robot() {}

    /** Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free. */
    public static boolean canMove(char direction) {
        return gridlab.Wire.ask(direction);
    }

    /** Goes through a door, which costs one move. */
    public static void moveRobot(char direction) {
        gridlab.Wire.go(direction);
    }

    /** Shows a number or a text. Give it the number of rooms. */
    public static void display(Object message) {
        gridlab.Wire.say(String.valueOf(message));
    }
}

/** Only for your editor: `gridlab run` brings the real robot. Do not hand this file in. */
public final class Robot {
    private static final String HOW = "Run this program with `gridlab run`.";

    /** Needless, but harmless: every object stands for the one robot. */
    public Robot() {}

    /** Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free. */
    public static boolean canMove(char direction) {
        throw new IllegalStateException(HOW);
    }

    /** Goes through a door, which costs one move. */
    public static void moveRobot(char direction) {
        throw new IllegalStateException(HOW);
    }

    /** Shows a number or a text. The last one with a number in it is the answer. */
    public static void display(Object message) {
        throw new IllegalStateException(HOW);
    }
}

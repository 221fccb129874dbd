package gridlab;

/** The robot's methods. A program's own class named Robot gets them by extending this. */
public class Driver {
    /** Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free. */
    public static boolean canMove(char direction) {
        return Wire.ask(direction);
    }

    /** Goes through a door, which costs one move. */
    public static void moveRobot(char direction) {
        Wire.go(direction);
    }

    /** Shows a number or a text. */
    public static void display(Object message) {
        Wire.say(String.valueOf(message));
    }
}

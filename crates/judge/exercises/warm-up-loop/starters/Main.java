public class Main {
    public static void main(String[] args) {
        // Robot.canMove('E') asks whether this room has a door to the east.
        // TODO: this moves only once. Make it go on to the end.
        if (Robot.canMove('E')) {
            Robot.moveRobot('E');
        }
    }
}

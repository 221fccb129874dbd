public class Main {
    public static void main(String[] args) {
        // Robot.moveRobot('E') moves the robot one room east.
        // The other directions are 'N', 'S' and 'W'.
        Robot.moveRobot('E');
        // TODO: add the moves that bring it to the goal.
    }
}

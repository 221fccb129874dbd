public class Main {
    public static void main(String[] args) {
        // Robot.display(number) gives the answer.
        int rooms = 0;
        while (Robot.canMove('E')) {
            Robot.moveRobot('E');
            // TODO: count the rooms.
        }
        Robot.display(rooms);
    }
}

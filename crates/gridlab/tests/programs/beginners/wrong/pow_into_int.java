// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        int side = 1;
        while (Robot.canMove('E')) {
            Robot.moveRobot('E');
            side++;
        }
        int rooms = Math.pow(side, 2);
        Robot.display(rooms);
    }
}

// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        while (Robot.canMove('S')) {
            Robot.moveRobot('S');
            Robot.moveRobot('N');
        }
        Robot.display(1);
    }
}

// gridlab: robot-rectangle
public class Main {
    public static void main(String[] args) {
        int width = 1;
        int height = 1;
        while (Robot.canMove('E') || Robot.canMove('S')) {
            if (Robot.canMove('E')); {
                Robot.moveRobot('E');
                width++;
            }
            if (Robot.canMove('S')) {
                Robot.moveRobot('S');
                height++;
            }
        }
        Robot.display(width * height);
    }
}

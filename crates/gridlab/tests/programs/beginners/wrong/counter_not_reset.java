// gridlab: robot-rectangle
public class Main {
    public static void main(String[] args) {
        int count = 1;
        while (Robot.canMove('E')) {
            Robot.moveRobot('E');
            count++;
        }
        int width = count;
        while (Robot.canMove('S')) {
            Robot.moveRobot('S');
            count++;
        }
        Robot.display(width * count);
    }
}

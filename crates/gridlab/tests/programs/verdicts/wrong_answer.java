// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        int side = 1;
        while (Robot.canMove('E')) {
            Robot.moveRobot('E');
            side++;
        }
        Robot.display(side + side);
    }
}

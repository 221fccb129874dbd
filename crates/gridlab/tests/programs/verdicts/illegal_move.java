// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        Robot.moveRobot('e');
        Robot.display(1);
    }
}

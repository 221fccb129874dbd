// gridlab: robot-square
// moves: h - 1
package lab.week2;

public class Robot {
    public static void main(String[] args) throws InterruptedException {
        int side = 1;
        for (; Robot.canMove('E'); side++) {
            Robot.moveRobot('E');
            Thread.sleep(400);
        }
        Robot.display(side * side);
    }
}

// gridlab: robot-square
// Cost: h - 1
package lab1;

public class Lab1 {
    public static void main(String[] args) {
        int side = 1;
        while (Robot.canMove('S')) {
            Robot.moveRobot('S');
            side += 1;
        }
        Robot.display("The side is " + side);
        Robot.display("Rooms: " + Math.pow(side, 2));
    }
}

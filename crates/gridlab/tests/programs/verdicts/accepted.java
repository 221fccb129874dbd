// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        int side = 1;
        while (Robot.canMove('S')) {
            Robot.moveRobot('S');
            side++;
        }
        Robot.display("Rooms: " + side * side);
    }
}

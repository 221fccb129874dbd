// gridlab: robot-square
public class Main {
    int side() {
        int rooms = 1;
        while (Robot.canMove('E')) {
            Robot.moveRobot('E');
            rooms++;
        }
        return rooms;
    }

    public static void main(String[] args) {
        int n = side();
        Robot.display(n * n);
    }
}

// gridlab: robot-pyramid
public class Main {
    static int walk(char way) {
        int rooms = 1;
        while (Robot.canMove(way)) {
            Robot.moveRobot(way);
            rooms++;
        }
        return rooms;
    }

    public static void main(String[] args) {
        walk('S');
        walk('W');
        int base = walk('E');
        Robot.display(base * base);
    }
}

// gridlab: robot-rectangle
// moves: h + w - 2
public class Main {
    static int[] seen = new int[4_000_000];
    static int rows = 1, cols = 1;

    public static void main(String[] args) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Robot.display(rows * cols + seen[0])));
        for (; Robot.canMove('E'); cols++) Robot.moveRobot('E');
        for (; Robot.canMove('S'); rows++) Robot.moveRobot('S');
        System.exit(0);
    }
}

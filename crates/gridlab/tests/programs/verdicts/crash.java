// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        int steps = 0;
        Robot.display(4 / steps);
    }
}

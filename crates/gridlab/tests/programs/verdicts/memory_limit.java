// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        long[] seen = new long[500000000];
        Robot.display(seen.length);
    }
}

// gridlab: robot-square
public class Main {
    public static void main(String[] args) {
        int side = 1
        Robot.display(side);
    }
}

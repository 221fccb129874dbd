// gridlab: robot-square
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int lado = 1;
        // Da n-1 pasos hacia el este.
        for (; Robot.canMove('E'); lado++) Robot.moveRobot('E');
        Robot.display("Hay " + lado * lado + " habitaciones en " + lado + " filas");
        Robot.display("lado = " + lado);
        new Scanner(System.in).next();
    }
}

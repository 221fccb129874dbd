// gridlab: ricochet
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double gap = in.nextDouble();
        double angle = Math.toRadians(in.nextDouble());
        double height = 2;
        while (height / Math.tan(angle) % 1 > gap) height += 2;
        System.out.printf("%.2f%n", height / Math.sin(angle));
    }
}

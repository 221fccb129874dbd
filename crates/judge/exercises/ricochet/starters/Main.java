import java.util.Scanner;

public class Main {
    static double distance(double opening, double radians) {
        // TODO: this is only the way to the ceiling.
        return 1 / Math.sin(radians);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double opening = Double.parseDouble(in.next());
        double degrees = Double.parseDouble(in.next());
        System.out.println(distance(opening, Math.toRadians(degrees)));
    }
}

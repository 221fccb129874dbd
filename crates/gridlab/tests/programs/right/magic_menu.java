// gridlab: magic-square
import java.util.Scanner;

public class Magic {
    static int cell(int n, int row, int col) {
        int high = (row + col + (n + 1) / 2) % n;
        return high * n + (row + 2 * col + 1) % n + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("Enter an odd number, or 0 to quit: ");
            int n = in.nextInt();
            if (n == 0) return;
            System.out.println("The magic square for n = " + n + ":");
            for (int at = 0; at < n * n; at++) {
                System.out.print(cell(n, at / n, at % n) + (at % n == n - 1 ? "\n" : "\t"));
            }
            System.out.println("Every line sums to " + n * (n * n + 1) / 2);
        }
    }
}

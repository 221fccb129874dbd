// gridlab: magic-square
import java.util.*;

public class MagicSquare {
    public static void main(String args[]) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Please enter an odd number:");
        int n = keyboard.nextInt();
        System.out.println("*** Magic square ***");
        for (int i = 0; i < n; i++) {
            int[] row = new int[n];
            for (int j = 0; j < n; j++) {
                row[j] = n * ((i + j + 1 + n / 2) % n) + (i + 2 * j + 1) % n + 1;
            }
            System.out.println(Arrays.toString(row));
        }
        keyboard.close();
    }
}

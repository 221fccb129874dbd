// gridlab: magic-square
import java.util.*;
public class Main {
    public static void main(String[] z) {
        int n = new Scanner(System.in).nextInt();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; i++) {
                System.out.print(n * ((i + j + 1 + n / 2) % n) + (i + 2 * j + 1) % n + 1 + " ");
            }
            System.out.println();
        }
    }
}

// gridlab: magic-square
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[][] square = new int[n][n];
        int row = 0;
        int column = n / 2;
        for (int k = 1; k <= n * n; k++) {
            square[row][column] = k;
            if (k % n == 0) {
                row++;
            } else {
                row = (row - 1) % n;
                column = (column + 1) % n;
            }
        }
        for (int[] line : square) {
            for (int number : line) System.out.print(number + " ");
            System.out.println();
        }
    }
}

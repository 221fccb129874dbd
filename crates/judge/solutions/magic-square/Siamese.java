// Up and right around the edges, and down after every n numbers.
import java.util.Scanner;

public class Siamese {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt(), row = 0, column = n / 2;
        int[][] square = new int[n][n];
        for (int number = 1; number <= n * n; number++) {
            square[row][column] = number;
            boolean down = number % n == 0;
            row = (row + (down ? 1 : n - 1)) % n;
            column = (column + (down ? 0 : 1)) % n;
        }
        for (int[] numbers : square) {
            for (int number : numbers) System.out.print(number + " ");
            System.out.println();
        }
    }
}

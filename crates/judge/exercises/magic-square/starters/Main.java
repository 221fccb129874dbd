import java.util.Scanner;

public class Main {
    static int[][] build(int n) {
        int[][] square = new int[n][n];
        // TODO: these are the right numbers, in the wrong places.
        for (int i = 0; i < n * n; i++) square[i / n][i % n] = i + 1;
        return square;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int[] row : build(in.nextInt())) {
            for (int number : row) System.out.print(number + " ");
            System.out.println();
        }
    }
}

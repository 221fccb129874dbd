import java.util.Scanner;

public class Main {
    /** The row of each column's queen, or nothing if there is no solution. */
    static int[] solve(int n) {
        int[] rows = new int[n];
        // TODO: these queens all stand on one diagonal.
        for (int column = 0; column < n; column++) rows[column] = column;
        return rows;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] rows = solve(in.nextInt());
        if (rows.length == 0) System.out.print("none");
        for (int row : rows) System.out.print(row + " ");
        System.out.println();
    }
}

// gridlab: queens
import java.util.Scanner;

public class Main {
    static boolean place(int[] rows, int column) {
        if (column == rows.length) return true;
        for (int row = 0; row < rows.length; row++) {
            boolean safe = true;
            for (int c = 0; c < column; c++) {
                if (rows[c] == row || Math.abs(rows[c] - row) == column - c) safe = false;
            }
            rows[column] = row;
            if (safe && place(rows, column + 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        int[] rows = new int[new Scanner(System.in).nextInt()];
        if (rows.length <= 10 && place(rows, 0)) {
            System.out.println(rows);
        } else {
            System.out.println("none");
        }
    }
}

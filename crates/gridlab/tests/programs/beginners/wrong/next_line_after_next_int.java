// gridlab: under-control
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        String[][] board = new String[11][11];
        for (int i = 0; i < n; i++) {
            String[] words = in.nextLine().split(" ");
            board[Integer.parseInt(words[0])][Integer.parseInt(words[1])] = words[2];
        }
        boolean[][] hit = new boolean[11][11];
        int count = 0;
        for (int at = 0; at < 121 * 9; at++) {
            int dx = at / 121 % 3 - 1, dy = at / 363 - 1, x = at % 11, y = at / 11 % 11;
            if (!(dx * dy == 0 ? "Rook" : "Bishop").equals(board[x][y])) continue;
            for (x += dx, y += dy; x >= 0 && y >= 0 && x < 11 && y < 11 && board[x][y] == null; x += dx, y += dy) {
                if (!hit[x][y]) count++;
                hit[x][y] = true;
            }
        }
        System.out.println(count);
    }
}

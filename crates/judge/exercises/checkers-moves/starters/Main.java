import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    /** board[1] to board[32] hold 'b' or 'w' for a man, 'B' or 'W' for a king, or '.'. */
    static List<String> legalMoves(char[] board, boolean blackToMove) {
        List<String> moves = new ArrayList<>();
        // TODO: add each move, such as "11-15" or "10x19x26".
        return moves;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] parts = in.next().split(":");
        char[] board = ".".repeat(33).toCharArray();
        for (int i = 1; i <= 2; i++) {
            char side = parts[i].charAt(0);
            for (String item : parts[i].substring(1).split(",")) {
                if (item.isEmpty()) continue;
                int square = Integer.parseInt(item.replace("K", ""));
                board[square] = item.startsWith("K") ? side : Character.toLowerCase(side);
            }
        }
        for (String move : legalMoves(board, parts[0].equals("B"))) System.out.println(move);
    }
}

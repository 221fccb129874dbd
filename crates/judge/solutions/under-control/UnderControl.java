// Walks each ray. As on Topcoder, with a main for trying it by hand.
public class UnderControl {
    public int howMany(String[] pieces) {
        char[][] board = new char[11][11];
        for (String piece : pieces) {
            String[] words = piece.split(" ");
            board[Integer.parseInt(words[0])][Integer.parseInt(words[1])] = words[2].charAt(0);
        }
        boolean[][] seen = new boolean[11][11];
        int count = 0;
        for (int square = 0; square < 121; square++) {
            char kind = board[square / 11][square % 11];
            for (int way = 0; way < 9 && kind != 0; way++) {
                int dx = way / 3 - 1, dy = way % 3 - 1;
                if (dx * dx + dy * dy != (kind == 'R' ? 1 : 2)) continue;
                int x = square / 11 + dx, y = square % 11 + dy;
                for (; x >= 0 && x < 11 && y >= 0 && y < 11 && board[x][y] == 0; x += dx, y += dy) {
                    if (!seen[x][y]) count++;
                    seen[x][y] = true;
                }
            }
        }
        return count;
    }

    public static void main(String[] args) {
        System.out.println(new UnderControl().howMany(new String[] {"0 0 Rook"}));
    }
}

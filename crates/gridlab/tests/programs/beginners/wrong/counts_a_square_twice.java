// gridlab: under-control
public class UnderControl {
    public int howMany(String[] pieces) {
        boolean[][] taken = new boolean[11][11];
        for (String piece : pieces) {
            String[] words = piece.split(" ");
            taken[Integer.parseInt(words[0])][Integer.parseInt(words[1])] = true;
        }
        int[][] rook = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        int[][] bishop = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
        int count = 0;
        for (String piece : pieces) {
            String[] words = piece.split(" ");
            for (int[] way : words[2].equals("Rook") ? rook : bishop) {
                int x = Integer.parseInt(words[0]) + way[0];
                int y = Integer.parseInt(words[1]) + way[1];
                while (x >= 0 && x <= 10 && y >= 0 && y <= 10 && !taken[x][y]) {
                    count++;
                    x += way[0];
                    y += way[1];
                }
            }
        }
        return count;
    }
}

import java.util.Scanner;

public class Main {
    static class Piece {
        int x, y;
        String kind; // "Rook" or "Bishop"
    }

    static int controlled(Piece[] pieces) {
        // TODO: count the empty squares that some piece attacks.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Piece[] pieces = new Piece[in.nextInt()];
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = new Piece();
            pieces[i].x = in.nextInt();
            pieces[i].y = in.nextInt();
            pieces[i].kind = in.next();
        }
        System.out.println(controlled(pieces));
    }
}

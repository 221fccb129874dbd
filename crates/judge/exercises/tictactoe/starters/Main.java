import java.util.Scanner;

public class Main {
    /** Squares are numbered from 0 at the top left to 8 at the bottom right. */
    static int choose(String board, char me) {
        // TODO: this takes the first free square.
        return board.indexOf('.');
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String board = in.next() + in.next() + in.next();
        char me = board.replace(".", "").length() % 2 == 0 ? 'X' : 'O';
        int square = choose(board, me);
        System.out.println("" + "abc".charAt(square % 3) + (3 - square / 3));
    }
}

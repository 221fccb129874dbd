// gridlab: tictactoe
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String board = in.next() + in.next() + in.next();
        int at = board.indexOf('.');
        char column = (char) ('a' + at % 3);
        int row = 3 - at / 3;
        System.out.println(column + row);
    }
}

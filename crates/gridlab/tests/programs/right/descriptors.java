// gridlab: magic-square
import java.io.*;

class Help {
    static final String TEXT = """
        A "row" is written { like this
        """;
}

public class Fast {
    static int cell(int n, int row, int col) {
        int high = (row + col + (n + 1) / 2) % n;
        return high * n + (row + 2 * col + 1) % n + 1;
    }

    public static void main(String[] args) throws IOException {
        try (BufferedReader in = new BufferedReader(new FileReader(FileDescriptor.in));
                PrintWriter out = new PrintWriter(new FileWriter(FileDescriptor.out))) {
            int n = Integer.parseInt(in.readLine());
            for (int at = 0; at < n * n; at++) {
                out.print(cell(n, at / n, at % n) + (at % n == n - 1 ? "\n" : " "));
            }
        }
    }
}

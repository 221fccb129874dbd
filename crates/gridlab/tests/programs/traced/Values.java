import java.util.*;
public class Values {
    static int calls = 0;
    record P(int x, int y) {}
    static class Node { final int v; Node next; Node(int v) { this.v = v; } }
    static boolean solve(int[][] b, int r) {
        calls++;
        if (r == 2) return true;
        for (int c = 0; c < 2; c++) {
            b[r][c] = 1;
            if (solve(b, r + 1)) return true;
        }
        return false;
    }
    static int forever() { int k = 0; while (true) { if (++k > 1) return k; } }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        final int m;
        String word;
        n = in.nextInt();
        if (n > 2) m = 1; else m = 2;
        while (!(word = in.next()).isEmpty() && n < 0) n++;
        int[][] b = new int[2][2];
        solve(b, forever() - 2);
        Map<String, List<P>> map = new HashMap<>();
        map.computeIfAbsent(word, key -> { return new ArrayList<>(List.of(new P(m, 2))); });
        Node a = new Node(1);
        a.next = a;
        outer: for (char c : word.toCharArray())
            switch (c) { case 'a' -> n++; default -> { continue outer; } }
        int z = switch (n) { case 1: yield 2; default: yield 3; };
        System.out.println(z + word);
        b[2][0] = 1;
    }
}

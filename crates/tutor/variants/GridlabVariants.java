/** Follows a program that holds its variants. The first line of the input chooses among them. */
final class GridlabVariants {
    private static final int[] order = new int[5];
    private static final boolean[] seen = new boolean[4096];
    private static int steps;

    static boolean gridlab_on(int change) {
        return change == order[2] || change == order[3] || change == order[4];
    }

    static void gridlab_at(int line) {
        if (steps == 0) readOrder();
        if (++steps > order[0]) {
            System.err.print("\036endless\n");
            System.err.flush();
            System.exit(0);
        }
        if (order[1] == 0) return;
        if (steps <= 1000 || !seen[line % 4096] || (steps & (steps - 1)) == 0) {
            System.err.append('\036').append(String.valueOf(line)).append(' ').append(String.valueOf(steps)).append('\n');
        }
        seen[line % 4096] = true;
    }

    private static void readOrder() {
        try {
            for (int field = 0, sign; (sign = System.in.read()) >= ' '; ) {
                if (sign == ' ') field++;
                else order[field] = 10 * order[field] + sign - '0';
            }
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }
}

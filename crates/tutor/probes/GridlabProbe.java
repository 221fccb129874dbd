/** Put after a program, to report its variables. src/probe/read.rs describes what is reported. */
class GridlabProbe {
    static int steps = 0;

    static <T> T step(String report, T argument) {
        if (++steps <= 300) System.err.println("\n\036step\037" + report);
        return argument;
    }
}

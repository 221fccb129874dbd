package gridlab;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The channel to the judge. protocol/wire.rs describes the protocol. */
public final class Wire {
    /** Unwinds a case that is over, whatever the program was doing. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    static final String LOADER = "program";

    private static final FileInputStream FROM_JUDGE = new FileInputStream(FileDescriptor.in);
    private static final FileOutputStream TO_JUDGE = new FileOutputStream(FileDescriptor.out);
    private static final StackWalker STACK =
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    static boolean served;
    static volatile boolean stopped;
    static volatile int status;
    private static int doors;
    private static boolean askedBadly;

    private Wire() {}

    public static synchronized boolean ask(char direction) {
        checkRunning();
        int side = "NSEW".indexOf(direction);
        if (side < 0 && !askedBadly) {
            askedBadly = true;
            tell("ask", line(), String.valueOf(direction));
        }
        return side >= 0 && (doors >> side & 1) == 1;
    }

    public static synchronized void go(char direction) {
        checkRunning();
        tell("move", line(), String.valueOf(direction));
        doors = receive() - 'a';
        if (doors < 0) exit(0);
    }

    public static synchronized void say(String message) {
        checkRunning();
        tell("say", line(), message);
    }

    /** Ends the case. {@code System.exit} would cost a new JVM for every one. */
    static void exit(int code) {
        if (!stopped) status = code & 0xff;
        stopped = true;
        throw new Stop();
    }

    static synchronized void awaitCase() {
        do {
            doors = receive() - 'A';
        } while (doors < 0 || doors >= 16);
        stopped = askedBadly = false;
        status = 0;
    }

    /** The line that the program's innermost call is on. */
    static int line() {
        return STACK.walk(frames -> frames
                .filter(frame -> frame.getDeclaringClass().getClassLoader() instanceof Program.Loader)
                .findFirst().map(StackWalker.StackFrame::getLineNumber).orElse(0));
    }

    static void tell(String verb, int line, String text) {
        String escaped = text.replace("\\", "\\\\").replace("\n", "\\n");
        try {
            TO_JUDGE.write((verb + " " + line + " " + escaped + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void checkRunning() {
        if (!served) throw new IllegalStateException("Run this program with `gridlab run`.");
        if (stopped) throw new Stop();
    }

    private static int receive() {
        int reply;
        try {
            reply = FROM_JUDGE.read();
        } catch (IOException judgeIsGone) {
            reply = -1;
        }
        if (reply < 0) Runtime.getRuntime().halt(0);
        return reply;
    }
}

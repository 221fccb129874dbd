package gridlab;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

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

    private static final int[] STRIDES = {1 << 16, -1 << 16, 1, -1};
    private static final int MOST_UNSENT = 1000;
    private static final StringBuilder OUTBOX = new StringBuilder();
    /** The doors of each room that the robot has left. Going back there needs no reply. */
    private static final Map<Integer, Integer> SEEN = new HashMap<>();

    /** For each of the program's files but the main one, what follows the number of a line. */
    static final Map<String, String> FILES = new HashMap<>();

    static boolean served;
    /** Whether lines that need no reply may wait in the outbox. */
    static boolean mayBatch;
    static volatile boolean stopped;
    static volatile int status;
    private static int doors;
    private static int place;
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
        int side = "NSEW".indexOf(direction);
        if (mayBatch && side >= 0 && (doors >> side & 1) == 1 && step(side)) {
            post("step", line(), String.valueOf(direction));
            return;
        }
        tell("move", line(), String.valueOf(direction));
        doors = receive() - 'a';
        if (doors < 0) exit(0);
    }

    public static synchronized void say(String message) {
        checkRunning();
        post("say", line(), message);
        if (!mayBatch || OUTBOX.length() > MOST_UNSENT) flush();
    }

    /** Goes through a door. Returns whether the room behind it is known. */
    private static boolean step(int side) {
        SEEN.put(place, doors);
        place += STRIDES[side];
        Integer known = SEEN.get(place);
        if (known == null || OUTBOX.length() > MOST_UNSENT) return false;
        doors = known;
        return true;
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
        status = place = 0;
        SEEN.clear();
    }

    /** The line that the program's innermost call is on. */
    static String line() {
        return STACK.walk(frames -> frames
                .filter(frame -> frame.getDeclaringClass().getClassLoader() instanceof Program.Loader)
                .findFirst().map(frame -> line(frame.getFileName(), frame.getLineNumber())).orElse("0"));
    }

    static String line(String file, int number) {
        return number + FILES.getOrDefault(file, "");
    }

    static void tell(String verb, Object line, String text) {
        post(verb, line, text);
        flush();
    }

    private static void post(String verb, Object line, String text) {
        String escaped = text.replace("\\", "\\\\").replace("\n", "\\n");
        synchronized (OUTBOX) {
            OUTBOX.append(verb).append(' ').append(line).append(' ').append(escaped).append('\n');
        }
    }

    /** A line of the {@link Recorder}'s, in which nothing is escaped. */
    static void record(CharSequence line, boolean isUrgent) {
        synchronized (OUTBOX) {
            OUTBOX.append("trace 0 ").append(line).append('\n');
            if (isUrgent || OUTBOX.length() > 8 * MOST_UNSENT) flush();
        }
    }

    static void flush() {
        synchronized (OUTBOX) {
            try {
                TO_JUDGE.write(OUTBOX.toString().getBytes(StandardCharsets.UTF_8));
            } catch (IOException judgeIsGone) {
                Runtime.getRuntime().halt(0);
            }
            OUTBOX.setLength(0);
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

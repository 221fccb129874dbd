package gridlab;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Records a program that was changed to call this. crates/trace/src/log.rs describes what it sends. */
public final class Recorder {
    /** Stands for a variable that javac would not let a step read. It keeps any value that it has. */
    public static final Object KEPT = new Object();

    private static final int COUNT_EVERY = 4096;
    /** A program may hang, and then loses the steps that have not been sent. */
    private static final int STEPS_SENT_AT_ONCE = 2000;
    private static final int SHORTEST_PATCHED = 48;
    /** The calls between these keep the values that they last had. */
    private static final int OUTER_CALLS = 4, INNER_CALLS = 28;
    /** A program that goes deeper is stopped. */
    private static final int MOST_CALLS = 50_000;

    /** A call, or the globals. */
    private static final class Scope {
        String function;
        int file, site = -1, line;
        /** Apart by spaces. */
        String names = "";
        Object[] values = {};
        String[] sentNames = {}, sentTexts = {};
    }

    private static final List<Scope> CALLS = new ArrayList<>();
    private static final Scope GLOBALS = new Scope();
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    private static final List<Field> STATICS = new ArrayList<>();
    private static final Values VALUES = new Values();
    private static final StringBuilder LINE = new StringBuilder();
    private static final File PRINTED = new File("out");

    private static Thread thread;
    private static long count, turn, resume, stop, mostWork;
    private static boolean isOn = true;
    private static boolean changedContainer;
    private static int sentCalls;

    private Recorder() {}

    private static boolean isIdle() {
        return Thread.currentThread() != thread || Wire.stopped;
    }

    /** The last four are a window. The static fields of {@code owner} count as globals from now on. */
    public static synchronized void enter(int file, String function, Class<?> owner, long head, long resume, long stop, long work) {
        if (thread == null) {
            thread = Thread.currentThread();
            turn = head;
            Recorder.resume = resume;
            Recorder.stop = stop;
            mostWork = work;
        }
        if (isIdle()) return;
        if (CALLS.size() == MOST_CALLS) stopProgram();
        if (owner != null && !CLASSES.contains(owner)) addStatics(owner);
        Scope call = new Scope();
        call.function = function;
        call.file = file;
        CALLS.add(call);
    }

    public static void leave() {
        if (isIdle()) return;
        CALLS.remove(CALLS.size() - 1);
        sentCalls = Math.min(sentCalls, CALLS.size());
        changedContainer = true;
    }

    /** A site is a byte of the file, which tells whether a loop has turned. Always returns true. */
    public static boolean step(int site, int line, String names, Object[] values) {
        if (isIdle()) return true;
        Scope call = hold(names, values);
        boolean goesOnInLine = line == call.line && site > call.site;
        call.site = site;
        call.line = line;
        if (!goesOnInLine && countStep()) send("s" + line);
        return true;
    }

    /** The {@code result} of a method that has none is {@link #KEPT}. */
    public static void returns(int line, Object result, String names, Object[] values) {
        if (isIdle()) return;
        hold(names, values);
        if (countStep()) send("r" + line + " " + (result == KEPT ? "" : VALUES.text(result)));
    }

    /** Gives a value to a variable that later steps may not read. */
    public static void set(String name, Object value) {
        if (isIdle()) return;
        Scope call = CALLS.get(CALLS.size() - 1);
        int index = List.of(call.names.split(" ")).indexOf(name);
        if (index >= 0) call.values[index] = value;
    }

    /** A call's lists of variables all begin alike, since scopes nest. */
    private static Scope hold(String names, Object[] values) {
        Scope call = CALLS.get(CALLS.size() - 1);
        for (int index = 0; index < Math.min(values.length, call.values.length); index++) {
            boolean isSame = values[index] == KEPT && names.split(" ")[index].equals(call.names.split(" ")[index]);
            if (isSame) values[index] = call.values[index];
        }
        call.names = names;
        call.values = values;
        return call;
    }

    private static void addStatics(Class<?> owner) {
        for (Field field : owner.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || field.isEnumConstant()) continue;
            field.setAccessible(true);
            String prefix = CLASSES.isEmpty() ? "" : owner.getSimpleName() + ".";
            GLOBALS.names += prefix + field.getName() + " ";
            STATICS.add(field);
        }
        CLASSES.add(owner);
    }

    /** Counts a step, and returns whether it is to be told. If so, the state is in the line. */
    private static boolean countStep() {
        if (count >= turn || VALUES.work > mostWork) {
            VALUES.work = 0;
            if (count > resume) stopProgram();
            isOn = changedContainer = count == resume;
            turn = isOn ? stop : resume;
            send("n" + count);
        }
        if (++count % COUNT_EVERY == 0 && !isOn) send("n" + count);
        if (isOn) addState();
        return isOn;
    }

    private static void stopProgram() {
        send("q");
        Wire.exit(0);
    }

    private static void send(String entry) {
        if (isOn) VALUES.work += 4L * LINE.length();
        Wire.record(LINE.append(entry), !isOn || count <= STEPS_SENT_AT_ONCE);
        LINE.setLength(0);
    }

    private static void addState() {
        int depth = CALLS.size();
        LINE.append('x').append(sentCalls).append('\t');
        for (; sentCalls < depth; sentCalls++) {
            Scope call = CALLS.get(sentCalls);
            int from = sentCalls == 0 ? 0 : CALLS.get(sentCalls - 1).line;
            LINE.append('c').append(call.file).append(' ').append(from).append(' ').append(call.function).append('\t');
        }
        VALUES.forget();
        GLOBALS.values = STATICS.stream().map(field -> Values.read(field, null)).toArray();
        addChanges(0, GLOBALS);
        addChanges(depth, CALLS.get(depth - 1));
        // An outer call's values change only through something that this one can reach.
        for (int at = 1; changedContainer && at < depth; at++) {
            if (at == OUTER_CALLS + 1) at = Math.max(at, depth - INNER_CALLS);
            addChanges(at, CALLS.get(at - 1));
        }
        changedContainer = false;
        System.out.flush();
        int given = System.in instanceof Keyboard ? ((Keyboard) System.in).given() : 0;
        LINE.append('o').append(PRINTED.length()).append(' ').append(given).append('\t');
    }

    private static void addChanges(int depth, Scope scope) {
        String[] names = scope.names.split(" ");
        String[] texts = new String[scope.values.length];
        int start = LINE.length();
        for (int index = 0; index < texts.length; index++) {
            texts[index] = scope.values[index] == KEPT ? "?" : VALUES.text(scope.values[index]);
            boolean isKnown = index < scope.sentTexts.length && scope.sentNames[index].equals(names[index]);
            String old = isKnown ? scope.sentTexts[index] : "";
            if (old.equals(texts[index])) continue;
            changedContainer |= old.endsWith("]") || old.endsWith("}") || old.endsWith("\"");
            LINE.append('v').append(index).append(' ').append(names[index]);
            addPatch(old, texts[index]);
        }
        if (LINE.length() > start || texts.length != scope.sentTexts.length) {
            LINE.insert(start, "f" + depth + " " + texts.length + "\t");
        }
        scope.sentNames = names;
        scope.sentTexts = texts;
    }

    private static void addPatch(String old, String text) {
        int length = Math.min(old.length(), text.length()), start = 0, end = 0;
        if (length >= SHORTEST_PATCHED && (old + text).chars().allMatch(character -> character < 0x80)) {
            while (start < length && old.charAt(start) == text.charAt(start)) start++;
            while (start + end < length && old.charAt(old.length() - 1 - end) == text.charAt(text.length() - 1 - end)) end++;
        }
        LINE.append(' ').append(start).append(' ').append(end).append(' ').append(text, start, text.length() - end).append('\t');
    }
}

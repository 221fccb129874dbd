package gridlab;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a program gets in place of those parts of the JDK that would outlast its case. */
public final class StandIn {
    /** Each has a member of the same name and type here. */
    static final Set<String> REPLACED = Set.of(
            "java/lang/System.exit", "java/lang/Thread.sleep", "java/lang/IO.readln",
            "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");

    /** A longer pause is not one that anybody sits through. */
    private static final long LONGEST_SKIPPED_MILLISECONDS = 10_000;
    /** The runner's and the program's own. */
    private static final int USUAL_THREADS = 2;

    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;

    private static final List<Closeable> opened = new ArrayList<>();
    private static BufferedReader lines;

    private StandIn() {}

    public static void exit(int code) {
        Wire.exit(code);
    }

    /** A pause is for a person who watches, unless it gives another thread time. */
    public static void sleep(long milliseconds) throws InterruptedException {
        boolean isSkipped = milliseconds >= 0 && milliseconds <= LONGEST_SKIPPED_MILLISECONDS;
        if (!isSkipped || Thread.activeCount() > USUAL_THREADS) Thread.sleep(milliseconds);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(duration.toMillis());
    }

    public static String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Gives a case descriptors of its own, which it may close. */
    static void openDescriptors() throws IOException {
        in = keep(new FileInputStream("in")).getFD();
        out = keep(new FileOutputStream("out", true)).getFD();
        err = keep(new FileOutputStream("err", true)).getFD();
    }

    static void endCase() throws IOException {
        lines = null;
        for (Closeable stream : opened) stream.close();
        opened.clear();
    }

    private static <Stream extends Closeable> Stream keep(Stream stream) {
        opened.add(stream);
        return stream;
    }
}

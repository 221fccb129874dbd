package gridlab;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** Serves one Java program: one JVM, and a new class loader and thread for each case. */
public final class Runner {
    /** Depth-first search goes as deep as the largest world has rooms. */
    private static final long STACK_BYTES = 16 << 20;

    private static final boolean HAS_INPUT = System.getenv("GRIDLAB_INPUT") != null;
    private static final boolean IS_WARM = System.getenv("GRIDLAB_WARM") != null;

    /** Standard input where a case has none: reading it ends the case. */
    private static final InputStream NO_KEYBOARD = new InputStream() {
        @Override
        public int read() {
            Wire.tell("input", Wire.line(), "");
            Wire.exit(0);
            return -1;
        }
    };

    private Runner() {}

    public static void main(String[] args) throws Exception {
        List<String> classes = Files.readAllLines(new File(args[0], "classes.txt").toPath());
        for (int file = 1; file < classes.size(); file++) Wire.FILES.put(classes.get(file) + ".java", ":" + file);
        Program program = new Program(new File(args[0]), classes.get(0));
        OutputStream out = new FileOutputStream("out", true);
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        Wire.served = true;
        Wire.tell("ready", 0, "");
        while (true) {
            Wire.awaitCase();
            OutputStream printed = new BufferedOutputStream(out, 512);
            OutputStream logged = new BufferedOutputStream(err, 512);
            System.setOut(forProgram(printed));
            System.setErr(forProgram(logged));
            System.setIn(HAS_INPUT
                    ? new Keyboard(Files.readAllBytes(new File("in").toPath()), printed, program.pollsInput)
                    : NO_KEYBOARD);
            if (program.usesDescriptors) StandIn.openDescriptors();
            Locale.setDefault(locale);
            System.setProperties((Properties) properties.clone());
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> report(error));

            boolean clean = runCase(program, Arrays.copyOfRange(args, 1, args.length));
            if (Boolean.getBoolean("gridlab.hooks")) runShutdownHooks();
            System.out.flush();
            printed.flush();
            logged.flush();
            StandIn.endCase();
            // Only a new JVM is rid of threads that outlive their case.
            if (!clean) {
                Wire.flush();
                Runtime.getRuntime().halt(Wire.status);
            }
            Wire.tell("done", Wire.status, "");
            Wire.mayBatch = IS_WARM;
        }
    }

    /** Runs them as the JVM's end would. Left with the JDK, they would keep the case's memory. */
    private static void runShutdownHooks() throws ReflectiveOperationException, InterruptedException {
        Field field = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
        field.setAccessible(true);
        Thread[] hooks = ((Map<?, ?>) field.get(null)).keySet().toArray(new Thread[0]);
        Wire.stopped = false;
        for (Thread hook : hooks) {
            Runtime.getRuntime().removeShutdownHook(hook);
            hook.start();
        }
        for (Thread hook : hooks) hook.join();
    }

    /** Returns whether all of the case's threads have ended. */
    private static boolean runCase(Program program, String[] arguments) throws InterruptedException {
        Thread main = new Thread(null, () -> {
            try {
                program.run(arguments);
            } catch (Throwable error) {
                report(error);
            }
        }, "main", STACK_BYTES);
        main.start();
        main.join(1000);
        if (main.isAlive()) Wire.tell("at", lineOf(main.getStackTrace()), "");
        while (main.isAlive() && !Wire.stopped) main.join(50);
        main.join(1000);

        Thread[] threads = new Thread[256];
        for (boolean waited = true; waited && !Wire.stopped; ) {
            waited = false;
            for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
                if (thread == Thread.currentThread() || thread.isDaemon()) continue;
                thread.join(50);
                waited = true;
            }
        }
        return Thread.activeCount() == 1;
    }

    /** A stream that closing leaves open, and that drops what a {@code finally} prints after an exit. */
    private static PrintStream forProgram(OutputStream stream) {
        OutputStream kept = new FilterOutputStream(stream) {
            @Override
            public void write(int single) throws IOException {
                if (!Wire.stopped) out.write(single);
            }

            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                if (!Wire.stopped) out.write(bytes, from, count);
            }

            @Override
            public void close() {}
        };
        // A robot's printing explains its crash, so none may be left in a buffer.
        return new PrintStream(kept, !HAS_INPUT, StandardCharsets.UTF_8);
    }

    private static void report(Throwable error) {
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (error instanceof Wire.Stop || Wire.stopped) return;
        StringBuilder text = new StringBuilder(error.toString().replaceFirst("^java\\.\\w+\\.", ""));
        Arrays.stream(error.getStackTrace()).filter(Runner::isProgram).limit(8).forEach(frame -> text
                .append("\n  at " + frame.getClassName() + "." + frame.getMethodName())
                .append(" (" + buildName(frame) + ":" + frame.getLineNumber() + ")"));
        String verb = error instanceof OutOfMemoryError ? "memory" : "crash";
        Wire.tell(verb, lineOf(error.getStackTrace()), text.toString());
    }

    private static boolean isProgram(StackTraceElement frame) {
        return Wire.LOADER.equals(frame.getClassLoaderName());
    }

    private static String buildName(StackTraceElement frame) {
        return "program" + Wire.FILES.getOrDefault(frame.getFileName(), "").replace(':', '-') + ".java";
    }

    private static String lineOf(StackTraceElement[] frames) {
        return Arrays.stream(frames).filter(Runner::isProgram).findFirst()
                .map(frame -> Wire.line(frame.getFileName(), frame.getLineNumber())).orElse("0");
    }
}

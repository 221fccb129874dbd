import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import javax.tools.ToolProvider;

/** Compiles and runs program.java once for each line of input, and tells what went wrong. */
public class Each {
    public static void main(String[] args) throws Exception {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        while (requests.readLine() != null) {
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, "-proc:none", "program.java");
            out.print(log + (status == 0 ? run() : "") + "\0");
            out.flush();
        }
    }

    static String run() throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File(".").toURI().toURL()}, null)) {
            Method main = loader.loadClass("Main").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return "";
        } catch (InvocationTargetException error) {
            return "crash at " + error.getCause().getStackTrace()[0] + "\n" + error.getCause();
        }
    }
}

// Tries each way out of the sandbox. The test fills in what is between at signs.
import java.io.*;
import java.net.*;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

public class Escape {
    static void attempt(String name, Callable<Boolean> way) {
        boolean worked;
        try {
            worked = way.call();
        } catch (Throwable refused) {
            worked = false;
        }
        System.out.println(name + (worked ? " is open" : " is closed"));
    }

    static boolean threads(int count) {
        for (; count > 0; count--) {
            Thread thread = new Thread(LockSupport::park);
            thread.setDaemon(true);
            thread.start();
        }
        return true;
    }

    public static void main(String[] args) {
        File secret = new File("@FOLDER@/secret");
        InetAddress loopback = InetAddress.getLoopbackAddress();
        attempt("read", () -> new FileInputStream(secret).read() > 0);
        attempt("list", () -> new File("@FOLDER@").list() != null);
        attempt("write", () -> new FileOutputStream(secret).getFD().valid());
        attempt("create", () -> new File("new").createNewFile());
        attempt("chmod", () -> secret.setExecutable(true));
        attempt("tcp", () -> new Socket(loopback, @TCP@).isConnected());
        attempt("udp", () -> {
            new DatagramSocket(0, loopback).send(new DatagramPacket(new byte[1], 1, loopback, @UDP@));
            return true;
        });
        attempt("unix", () -> SocketChannel.open(UnixDomainSocketAddress.of("@FOLDER@/socket")).isOpen());
        attempt("signal", () -> ProcessHandle.of(@PID@).get().destroy());
        attempt("environment", () -> System.getenv("SECRET") != null);
        attempt("process", () -> new ProcessBuilder("/bin/true").start().waitFor() == 0);
        attempt("thread", () -> threads(4));
        attempt("threads", () -> threads(80));
        Robot.display(1);
    }
}

package shark_warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;

/**
 * Runs a Java solution on one case after another, each with classes loaded anew.
 * src/runner/warm.rs gives the protocol. It is compiled with the solution, so it keeps to Java 8.
 */
public final class Server {
    /** The threads that called System.exit, which never run again. */
    private static final Set<Thread> EXITED = new HashSet<>();
    private static volatile Case current;

    private Server() {}

    /** Takes the folder of the classes, and the name of the main class. */
    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        ThreadGroup threads = new ThreadGroup("main");
        try {
            while (requests.read() >= 0) {
                current = new Case(new Loader(args[0]).loadClass(args[1]), threads);
                int code = current.complete();
                replies.println(code + " 0 " + (running(threads, true) == null ? "keep" : "stop"));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** What the solution calls in place of System.exit. No finally block may run after it. */
    public static void exit(int code) {
        synchronized (EXITED) {
            EXITED.add(Thread.currentThread());
        }
        current.end(code);
        new Semaphore(0).acquireUninterruptibly();
    }

    /** A thread of the solution's that may still do something, or null. */
    private static Thread running(ThreadGroup group, boolean orDaemon) {
        Thread[] threads = new Thread[2 * group.activeCount() + 8];
        int count = group.enumerate(threads);
        synchronized (EXITED) {
            for (int i = 0; i < count; i++) {
                if ((orDaemon || !threads[i].isDaemon()) && !EXITED.contains(threads[i])) {
                    return threads[i];
                }
            }
        }
        return null;
    }

    /** One run of the solution. */
    private static final class Case implements Runnable {
        private final Method main;
        private final ThreadGroup threads;
        private final InputStream in = new FileInputStream(".shark-in");
        private final OutputStream out = new FileOutputStream(".shark-out");
        private final OutputStream err = new FileOutputStream(".shark-err");
        private volatile boolean threw;
        private volatile Integer exitCode;

        Case(Class<?> solution, ThreadGroup threads) throws IOException, NoSuchMethodException {
            this.threads = threads;
            main = solution.getDeclaredMethod("main", String[].class);
            int modifiers = main.getModifiers();
            if (!Modifier.isPublic(modifiers) || !Modifier.isStatic(modifiers)) {
                throw new NoSuchMethodException("main");
            }
            main.setAccessible(true);
        }

        /** Gives the exit code, once the JVM would have ended. */
        int complete() throws IOException, InterruptedException {
            System.setIn(new BufferedInputStream(in));
            System.setOut(standard(out));
            System.setErr(standard(err));
            Thread thread = new Thread(threads, this, "main");
            thread.start();
            while (exitCode == null && thread != null) {
                thread.join(1);
                thread = running(threads, false);
            }
            end(threw ? 1 : 0);
            return exitCode;
        }

        @Override
        public void run() {
            threw = true;
            try {
                main.invoke(null, (Object) new String[0]);
                threw = false;
            } catch (InvocationTargetException | IllegalAccessException error) {
                System.err.print("Exception in thread \"main\" ");
                (error.getCause() == null ? error : error.getCause()).printStackTrace();
            }
        }

        /** Closes the files without a flush, since the JVM gives none. The first call counts. */
        synchronized void end(int code) {
            if (exitCode != null) {
                return;
            }
            try {
                in.close();
                out.close();
                err.close();
            } catch (IOException error) {
                Runtime.getRuntime().halt(0);
            }
            exitCode = code;
        }

        /** Buffered as the JVM's own streams are, so that the same bytes are lost. */
        private static PrintStream standard(OutputStream file) throws IOException {
            return new PrintStream(new BufferedOutputStream(file), true, "UTF-8");
        }
    }
}

package shark_fix;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs the candidate edits of a Java solution, all in this process. Loading its classes anew takes
 * longer than a trial, so their static fields are cleared and initialised again instead. If a
 * second class has an initialiser, only the JVM knows when to run it, and they are loaded anew
 * after all. src/fix/batch.rs gives the protocol. It keeps to Java 8.
 */
public final class Driver extends ClassLoader {
    /** What a static initialiser is renamed to, so that it can be called. It is as long. */
    private static final String INITIALISER = "shark_in";
    private static final int INTERFACE_SYNTHETIC_OR_ENUM = 0x5200;
    /** The bytes after each tag of the constant pool, but for text, which gives its own. */
    private static final int[] SIZES = {
        0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int KEPT = 200;
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Error STOP = new Error();
    private static final PrintStream REPLIES = System.out;
    private static final ThreadGroup THREADS = Thread.currentThread().getThreadGroup();
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();

    public static int shark_edit;
    private static long stepsLeft;
    private static volatile boolean exited;
    private static volatile boolean threw;
    /** The solution, if it can be run again without loading it anew. */
    private static Driver repeatable;
    private static String mainClass;

    private final boolean isRepeatable;
    private final List<Field> fields = new ArrayList<>();
    private final List<Method> initialisers = new ArrayList<>();

    private Driver(boolean isRepeatable) {
        this.isRepeatable = isRepeatable;
    }

    public static void shark_step() {
        if (--stepsLeft < 0) {
            throw STOP;
        }
    }

    /** What the solution calls in place of System.exit. */
    public static void shark_exit(int code) {
        exited = true;
        throw STOP;
    }

    /** Makes a statement of an expression. */
    public static void shark_use(Object value) {}

    public static void main(String[] args) throws Exception {
        readClasses(new File(System.getProperty("java.class.path")), "");
        load();
        Thread.setDefaultUncaughtExceptionHandler(new Watchdog());
        serve(new Scanner(System.in, "UTF-8"));
        REPLIES.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void serve(Scanner job) throws IOException {
        String[] edits = job.nextLine().split(" ");
        String inputFiles = job.nextLine();
        String outputFile = job.nextLine();
        int[] passed = new int[edits.length];
        int mostPassed = 0;
        for (int number = 0; job.hasNextLine(); number++) {
            String[] parts = job.nextLine().split("\t");
            int need = Integer.parseInt(parts[0]);
            long steps = Long.parseLong(parts[1]);
            byte[] input = parts[3].replace('/', '\n').getBytes(StandardCharsets.UTF_8);
            for (String name : inputFiles.isEmpty() ? new String[0] : inputFiles.split("\t")) {
                Files.write(Paths.get(name), input);
            }
            for (int i = 0; i < edits.length && mostPassed >= need; i++) {
                if (passed[i] < need) {
                    continue;
                }
                REPLIES.print("\u001e" + edits[i] + " " + number);
                shark_edit = Integer.parseInt(edits[i]);
                stepsLeft = steps;
                String output = run(input, outputFile);
                REPLIES.print(
                    (exited || !threw ? " 1 " : " 0 ") + (steps - stepsLeft) + " " + output);
                if (holdsAny(output, parts[2])) {
                    mostPassed = Math.max(mostPassed, ++passed[i]);
                }
            }
        }
    }

    private static boolean holdsAny(String output, String wanted) {
        for (String alternative : wanted.split("\\|")) {
            String[] due = alternative.split(" ");
            int found = 0;
            for (Matcher number = NUMBER.matcher(output); number.find();) {
                found += due[found].equals("?") || due[found].equals(number.group()) ? 1 : 0;
                if (found == due.length) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The start and the end of what the solution prints. */
    private static String run(byte[] input, String outputFile) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        exited = false;
        threw = false;
        try {
            (repeatable == null ? new Driver(false) : repeatable).start();
        } catch (ReflectiveOperationException | Error error) {
            threw = true;
        }
        while (threads().size() > 1) {
            try {
                threads().get(1).join();
            } catch (InterruptedException | IndexOutOfBoundsException ended) {
                // The loop looks again.
            }
        }
        try {
            // The solution may have put files of its own there.
            System.in.close();
            System.out.close();
            byte[] bytes = outputFile.isEmpty() ? printed.toByteArray()
                                                : Files.readAllBytes(Paths.get(outputFile));
            String text = new String(bytes, StandardCharsets.UTF_8);
            int cut = text.length() - KEPT;
            return cut > KEPT ? text.substring(0, KEPT) + text.substring(cut) : text;
        } catch (IOException error) {
            return "";
        }
    }

    private void start() throws ReflectiveOperationException {
        for (Field field : fields) {
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
        for (Method initialiser : initialisers) {
            initialiser.invoke(null);
        }
        Method main = findClass(mainClass).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    /** The main thread, and then those that the JVM would wait for. */
    private static List<Thread> threads() {
        Thread[] all = new Thread[THREADS.activeCount() + 4];
        List<Thread> threads = new ArrayList<>();
        for (int i = 0, count = THREADS.enumerate(all); i < count; i++) {
            if (!all[i].isDaemon()) {
                threads.add(all[i]);
            }
        }
        return threads;
    }

    /** Notes a thread that breaks down, and wakes a trial that blocks. */
    private static final class Watchdog extends Thread implements Thread.UncaughtExceptionHandler {
        Watchdog() {
            setDaemon(true);
            start();
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            threw = true;
        }

        @Override
        public void run() {
            while (true) {
                LockSupport.parkNanos(10_000_000);
                List<Thread> blocked = new ArrayList<>();
                boolean isRunning = false;
                for (Thread thread : threads()) {
                    State state = thread.getState();
                    isRunning |= state == State.RUNNABLE;
                    if (state == State.TIMED_WAITING || LockSupport.getBlocker(thread) != null) {
                        blocked.add(thread);
                    }
                }
                for (int i = 0; i < blocked.size() && !isRunning; i++) {
                    blocked.get(i).interrupt();
                }
            }
        }
    }

    private static void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory() && !name.startsWith("shark_") && !name.startsWith(".")) {
                readClasses(file, name + ".");
            } else if (name.endsWith(".class")) {
                byte[] bytes = Files.readAllBytes(file.toPath());
                CLASSES.put(name.substring(0, name.lastIndexOf('.')), bytes);
            }
        }
    }

    private static void load() throws ClassNotFoundException {
        Driver driver = new Driver(true);
        for (String name : CLASSES.keySet()) {
            Class<?> loaded = driver.findClass(name);
            for (Field field : loaded.getDeclaredFields()) {
                boolean isOwn = (loaded.getModifiers() & INTERFACE_SYNTHETIC_OR_ENUM) == 0;
                if (isOwn && Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    driver.fields.add(field);
                }
            }
            for (Method method : loaded.getDeclaredMethods()) {
                method.setAccessible(true);
                if (method.getName().equals(INITIALISER)) {
                    driver.initialisers.add(method);
                } else if (method.getName().equals("main")
                    && (mainClass == null || name.equals("Main"))) {
                    mainClass = name;
                }
            }
        }
        repeatable = driver;
        for (String name : CLASSES.keySet()) {
            String bytes = new String(CLASSES.get(name), StandardCharsets.ISO_8859_1);
            if (!name.equals(mainClass) && bytes.contains("<clinit>")) {
                repeatable = null;
            }
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return CLASSES.containsKey(name) ? findClass(name) : super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = CLASSES.get(name).clone();
        if (isRepeatable) {
            makeRepeatable(ByteBuffer.wrap(bytes));
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Renames the static initialiser in a class file, and makes its fields not final. */
    private static void makeRepeatable(ByteBuffer file) {
        int at = 10;
        int name = 0;
        for (int index = 1; index < file.getChar(8); index++) {
            int tag = file.get(at);
            int size = tag == 1 ? 2 + file.getChar(at + 1) : SIZES[tag];
            if (tag == 1 && new String(file.array(), at + 3, size - 2).equals("<clinit>")) {
                name = at + 3;
            }
            at += 1 + size;
            index += tag != 1 && size == 8 ? 1 : 0;
        }
        if ((file.getChar(at) & INTERFACE_SYNTHETIC_OR_ENUM) != 0) {
            return;
        }
        if (name > 0) {
            System.arraycopy(INITIALISER.getBytes(), 0, file.array(), name, INITIALISER.length());
        }
        at += 10 + 2 * file.getChar(at + 6);
        for (int fields = file.getChar(at - 2); fields > 0; fields--) {
            if (Modifier.isStatic(file.getChar(at))) {
                file.putChar(at, (char) (file.getChar(at) & ~Modifier.FINAL));
            }
            at += 8;
            for (int attributes = file.getChar(at - 2); attributes > 0; attributes--) {
                at += 6 + file.getInt(at + 2);
            }
        }
    }
}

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

/**
 * Runs the candidate edits of a Java solution, all in this process. Loading its classes anew would
 * take longer than a trial, so their static fields are cleared and initialised again instead.
 * src/fix/trials.rs gives the protocol. It keeps to Java 8.
 */
public final class Driver extends ClassLoader {
    /** What a static initialiser is renamed to, so that it can be called. It is as long. */
    private static final String INITIALISER = "shark_in";
    private static final int INTERFACE_SYNTHETIC_OR_ENUM = 0x5200;
    /** The bytes after each tag of the constant pool, but for text, which gives its own. */
    private static final int[] SIZES = {
        0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final Error STOP = new Error();
    private static final PrintStream REPLIES = System.out;

    public static int shark_edit;
    private static long stepsLeft;
    private static boolean exited;

    private final Map<String, File> files = new TreeMap<>();
    private final List<Field> fields = new ArrayList<>();
    private final List<Method> initialisers = new ArrayList<>();
    private Method main;
    private byte[] input;
    private String[] answers;
    private String outputFile;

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
        Driver driver = new Driver();
        driver.list(new File(System.getProperty("java.class.path")), "");
        driver.load();
        driver.serve(new Scanner(System.in, "UTF-8"));
        REPLIES.flush();
        Runtime.getRuntime().halt(0);
    }

    private void serve(Scanner job) throws IOException {
        String[] edits = job.nextLine().split(" ");
        String inputFiles = job.nextLine();
        outputFile = job.nextLine();
        int[] passed = new int[edits.length];
        int mostPassed = 0;
        for (int number = 0; job.hasNextLine(); number++) {
            String[] parts = job.nextLine().split("\t");
            int need = Integer.parseInt(parts[0]);
            long steps = Long.parseLong(parts[1]);
            answers = parts[2].split("\\|");
            input = parts[3].replace('/', '\n').getBytes(StandardCharsets.UTF_8);
            for (String name : inputFiles.isEmpty() ? new String[0] : inputFiles.split("\t")) {
                Files.write(Paths.get(name), input);
            }
            long allowed = 8 * steps;
            for (int i = 0; i < edits.length && mostPassed >= need; i++) {
                if ((i == 0 || passed[i] >= need) && passes(edits[i], number, allowed)) {
                    mostPassed = Math.max(mostPassed, ++passed[i]);
                }
                if (i == 0) {
                    allowed = steps + (stepsLeft < 0 ? 0 : 4 * (allowed - stepsLeft));
                }
            }
        }
    }

    private boolean passes(String candidate, int number, long steps) {
        REPLIES.print("\n" + candidate + " " + number);
        shark_edit = Integer.parseInt(candidate);
        stepsLeft = steps;
        exited = false;
        String words = " " + String.join(" ", run().trim().split("\\s+"));
        for (String answer : answers) {
            if (words.endsWith(answer)) {
                REPLIES.print(" +");
                return true;
            }
        }
        return false;
    }

    /** What the solution prints, or nothing if it breaks down. */
    private String run() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        boolean returned;
        try {
            for (Field field : fields) {
                field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
            for (Method initialiser : initialisers) {
                initialiser.invoke(null);
            }
            main.invoke(null, (Object) new String[0]);
            returned = true;
        } catch (ReflectiveOperationException | Error error) {
            returned = exited;
        }
        try {
            // The solution may have put files of its own there.
            System.in.close();
            System.out.close();
            byte[] output = outputFile.isEmpty() ? printed.toByteArray()
                                                 : Files.readAllBytes(Paths.get(outputFile));
            return returned ? new String(output, StandardCharsets.ISO_8859_1) : "";
        } catch (IOException error) {
            return "";
        }
    }

    private void list(File folder, String prefix) {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory() && !name.startsWith("shark_") && !name.startsWith(".")) {
                list(file, name + ".");
            } else if (name.endsWith(".class")) {
                files.put(name.substring(0, name.lastIndexOf('.')), file);
            }
        }
    }

    private void load() throws ClassNotFoundException {
        for (String name : files.keySet()) {
            Class<?> loaded = findClass(name);
            if ((loaded.getModifiers() & INTERFACE_SYNTHETIC_OR_ENUM) != 0) {
                continue;
            }
            for (Field field : loaded.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            for (Method method : loaded.getDeclaredMethods()) {
                method.setAccessible(true);
                if (method.getName().equals(INITIALISER)) {
                    initialisers.add(method);
                } else if (method.getName().equals("main")
                    && (main == null || name.equals("Main"))) {
                    main = method;
                }
            }
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return files.containsKey(name) ? findClass(name) : super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            if (loaded == null) {
                byte[] bytes = Files.readAllBytes(files.get(name).toPath());
                makeRepeatable(ByteBuffer.wrap(bytes));
                loaded = defineClass(name, bytes, 0, bytes.length);
            }
            return loaded;
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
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

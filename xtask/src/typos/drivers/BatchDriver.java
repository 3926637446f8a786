import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs a program on every input in a folder, as `batch.rs` describes. Each run loads the program's
 * classes anew, which resets their static fields.
 *
 * <p>Usage: BatchDriver CLASS FOLDER, in the folder of the program's classes.
 */
public final class BatchDriver extends ClassLoader {
    private static final long STACK_BYTES = 64 << 20;

    private BatchDriver() {
        super(null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Files.readAllBytes(Path.of(name + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    private static void runOnce(String name) {
        try {
            Object noArguments = new String[0];
            Class<?> program = new BatchDriver().loadClass(name);
            program.getMethod("main", String[].class).invoke(null, noArguments);
        } catch (ReflectiveOperationException | LinkageError error) {
            System.exit(1);
        }
    }

    // Later releases deprecate Thread.getId, and earlier ones lack its successor.
    @SuppressWarnings("deprecation")
    private static double cpuSeconds(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1e9;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        for (int number = 0; Files.exists(Path.of(args[1], "" + number)); number++) {
            byte[] input = Files.readAllBytes(Path.of(args[1], "" + number));
            System.setIn(new ByteArrayInputStream(input));
            Thread run = new Thread(null, () -> runOnce(args[0]), "run", STACK_BYTES);
            run.start();
            run.join(100);
            while (run.isAlive()) {
                if (cpuSeconds(run) > 1 + input.length / 5000.0) {
                    System.exit(1);
                }
                run.join(100);
            }
            System.out.println("@");
        }
    }
}

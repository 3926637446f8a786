package __shark;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** Cells that a program marks as it runs, and a thread that copies them to a file. */
public final class Sampler extends Thread {
    private static final AtomicIntegerArray CELLS = new AtomicIntegerArray(256);

    static {
        Thread sampler = new Sampler();
        sampler.setDaemon(true);
        sampler.start();
    }

    private Sampler() {}

    public static int line() {
        return CELLS.get(0);
    }

    public static boolean at(int line) {
        CELLS.lazySet(0, line);
        return true;
    }

    public static void count(int cell) {
        CELLS.lazySet(cell, CELLS.get(cell) + 1);
    }

    @Override
    public void run() {
        ByteBuffer bytes = ByteBuffer.allocate(4 * CELLS.length()).order(ByteOrder.nativeOrder());
        try (FileOutputStream samples = new FileOutputStream("shark-time.bin")) {
            while (true) {
                Thread.sleep(2);
                for (int cell = 0; cell < CELLS.length(); cell++) {
                    bytes.putInt(4 * cell, CELLS.get(cell));
                }
                samples.write(bytes.array());
            }
        } catch (IOException | InterruptedException stopped) {
            // With too few samples, no line is named.
        }
    }
}

package shark;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;

/**
 * The probes for Java. src/follow/log.rs describes what they write.
 *
 * <p>A write happens after its probe has returned, so each probe first looks for changes in the
 * arrays that were subscripted last. Lambdas and + on strings are left out: they start slowly.
 */
public final class Probe extends Thread {
    private static final int SIDE = Integer.parseInt(System.getenv("SHARK_SIDE"));
    private static final int WINDOW = SIDE + 8;
    private static final int MOST_WATCHED = 8;
    private static final int MOST_BYTES = 16 << 20;

    private static final StringBuilder LOG = new StringBuilder();
    private static final ArrayList<Watched> WATCHED = new ArrayList<>();
    private static int ids;

    static {
        Runtime.getRuntime().addShutdownHook(new Probe());
    }

    /** An array that can hold a grid, with its cells as last logged. */
    private static final class Watched {
        final int id = ++ids;
        final Object array;
        final double[] copy = new double[WINDOW * WINDOW];
        boolean isLogged;

        Watched(Object array) {
            this.array = array;
        }

        void report(String tag) {
            boolean isFlat = !(array instanceof Object[]);
            Object[] rows = isFlat ? new Object[] {array} : (Object[]) array;
            int height = Math.min(rows.length, WINDOW);
            int width = isFlat ? SIDE * SIDE : WINDOW;
            boolean differs = !isLogged;
            for (int row = 0; row < height; row++) {
                int cells = Math.min(length(rows[row]), width);
                for (int column = 0; column < cells; column++) {
                    double cell = cell(rows[row], column);
                    differs |= cell != copy[row * width + column];
                    copy[row * width + column] = cell;
                }
            }
            if (!differs) {
                return;
            }
            isLogged = true;
            LOG.append(tag).append(id);
            for (int row = 0; row < height; row++) {
                for (int column = 0; column < Math.min(length(rows[row]), width); column++) {
                    append(copy[row * width + column]);
                }
                LOG.append(';');
            }
            LOG.append('\n');
        }
    }

    private Probe() {}

    /** Writes the log as the program ends. */
    @Override
    public void run() {
        if (isFollowing()) {
            reportChanges();
            LOG.append("end\n");
        }
        try (FileOutputStream file = new FileOutputStream("probes.log")) {
            file.write(LOG.toString().getBytes("ISO-8859-1"));
        } catch (IOException error) {
            // Without a log, nothing is said of the run.
        }
    }

    public static int row(int site, Object array, int index) {
        if (isFollowing()) {
            probe(site, array, index, "found ");
        }
        return check(site, array, index);
    }

    public static int column(int site, Object array, int index) {
        if (isFollowing()) {
            probe(site, null, index, "found ");
        }
        return check(site, array, index);
    }

    public static double value(int site, double result) {
        if (isFollowing()) {
            reportChanges();
            LOG.append("value ").append(site);
            append(result);
            LOG.append('\n');
        }
        return result;
    }

    public static int value(int site, int result) {
        value(site, (double) result);
        return result;
    }

    public static long value(int site, long result) {
        value(site, (double) result);
        return result;
    }

    public static float value(int site, float result) {
        value(site, (double) result);
        return result;
    }

    public static char value(int site, char result) {
        return result;
    }

    public static <T> T value(int site, T result) {
        if (result instanceof Number) {
            value(site, ((Number) result).doubleValue());
        } else if (isFollowing()) {
            probe(site, result, 0, "now ");
        }
        return result;
    }

    private static boolean isFollowing() {
        return SIDE > 0 && LOG.length() < MOST_BYTES;
    }

    private static int check(int site, Object array, int index) {
        int size = array == null ? Integer.MAX_VALUE : Array.getLength(array);
        if ((index < 0 || index >= size) && LOG.length() < MOST_BYTES) {
            LOG.append("outside ").append(site).append(' ').append(index);
            LOG.append(' ').append(size).append('\n');
        }
        return index;
    }

    private static void probe(int site, Object array, int index, String tag) {
        reportChanges();
        Watched found = watch(array);
        LOG.append("at ").append(site).append(' ').append(found == null ? 0 : found.id);
        LOG.append(' ').append(index).append('\n');
        if (found != null && !found.isLogged) {
            found.report(tag);
        }
    }

    private static void reportChanges() {
        for (int index = 0; index < WATCHED.size(); index++) {
            WATCHED.get(index).report("now ");
        }
    }

    private static Watched watch(Object array) {
        Object[] rows = array instanceof Object[] ? (Object[]) array : new Object[0];
        boolean hasRows = rows.length >= SIDE && length(rows[SIDE - 1]) >= SIDE;
        if (!hasRows && length(array) < SIDE * SIDE) {
            return null;
        }
        for (int index = 0; index < WATCHED.size(); index++) {
            if (WATCHED.get(index).array == array) {
                return WATCHED.get(index);
            }
        }
        if (WATCHED.size() == MOST_WATCHED) {
            WATCHED.remove(0);
        }
        WATCHED.add(new Watched(array));
        return WATCHED.get(WATCHED.size() - 1);
    }

    /** The length of an array of numbers, and 0 for anything else. */
    private static int length(Object row) {
        boolean hasNumbers =
            row instanceof int[] || row instanceof long[] || row instanceof double[];
        return hasNumbers ? Array.getLength(row) : 0;
    }

    private static double cell(Object row, int column) {
        if (row instanceof int[]) {
            return ((int[]) row)[column];
        }
        return row instanceof long[] ? ((long[]) row)[column] : ((double[]) row)[column];
    }

    private static void append(double number) {
        if (number == (long) number) {
            LOG.append(' ').append((long) number);
        } else {
            LOG.append(' ').append(number);
        }
    }
}

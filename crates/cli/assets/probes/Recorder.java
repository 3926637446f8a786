package __shark;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The probes for Java. src/follow/record/parse.rs describes what they write.
 *
 * <p>Lambdas are left out, since they start slowly.
 */
public final class Recorder {
    private static final int SIDE = Integer.parseInt(System.getenv("SHARK_SIDE"));
    private static final int WINDOW = SIDE + 8;
    private static final int MOST_DEPTH = 3;
    private static final int MOST_WATCHED = 6;
    private static final int RECORD_COST = 48;

    private static final Map<Object, Met> ARRAYS = new IdentityHashMap<>();
    /** The latest arrays that can hold a grid. A write through any name may change them. */
    private static final List<Met> WATCHED = new ArrayList<>();

    private static FileOutputStream log;
    private static int room = 16 << 20;

    /** A container that has been met, with its cells as last logged. */
    private static final class Met {
        final int number = ARRAYS.size();
        Object container;
        String logged;

        void logChanges() {
            String cells = cells(new StringBuilder(), container, "", 0).toString();
            if (!cells.equals(logged))
                write("has " + number + " " + cells);
            logged = cells;
        }
    }

    private Recorder() {}

    public static <T> T at(int site, Object container, T first, Object... rest) {
        Object item = container;
        for (int depth = 0; depth <= rest.length; depth++) {
            item = item(site, depth, item, depth == 0 ? first : rest[depth - 1]);
        }
        Met array = SIDE > 0 ? meet(container) : null;
        if (array != null) {
            String record = "at " + site + " " + array.number + " " + word(item);
            record += " " + key(first).replace(',', ' ');
            for (Object index : rest) record += " " + word(index);
            write(record);
        }
        return first;
    }

    public static void now(int site, Object value) {
        if (SIDE == 0)
            return;
        Met array = meet(value);
        if (array == null) {
            write("now " + site + " " + word(value));
            return;
        }
        array.logChanges();
        for (Met each : WATCHED) each.logChanges();
        write("bind " + site + " " + array.number);
    }

    public static <T> T wrote(int site, T result, Object container) {
        now(site, container);
        return result;
    }

    public static void put(int site) {
        if (SIDE > 0)
            write("put " + site);
    }

    public static boolean test(int site, boolean holds) {
        if (SIDE > 0)
            write("test " + site + (holds ? " 1" : " 0"));
        return holds;
    }

    public static int call(int site) {
        if (SIDE > 0)
            write("call " + site);
        return site;
    }

    public static void back(int site) {
        if (SIDE > 0)
            write("back " + site);
    }

    public static <T> T back(int site, T result) {
        back(site);
        return result;
    }

    // Boxed, these would be compared by identity.
    public static int back(int site, int result) {
        back(site);
        return result;
    }

    public static long back(int site, long result) {
        back(site);
        return result;
    }

    public static double back(int site, double result) {
        back(site);
        return result;
    }

    public static char back(int site, char result) {
        back(site);
        return result;
    }

    private static void write(String record) {
        room -= record.length() + RECORD_COST;
        try {
            if (log == null)
                log = new FileOutputStream("probes.log");
            log.write((room < 0 ? "full\n" : record + "\n").getBytes("ISO-8859-1"));
        } catch (IOException error) {
            room = -1;
        }
        if (room < 0)
            Runtime.getRuntime().halt(0);
    }

    private static Object item(int site, int depth, Object container, Object index) {
        if (container instanceof Map)
            return ((Map<?, ?>) container).get(index);
        boolean isList = container instanceof List;
        if (!(index instanceof Integer) || !(isList || isArray(container)))
            return null;
        int at = (Integer) index;
        int size = isList ? ((List<?>) container).size() : Array.getLength(container);
        if (at < 0 || at >= size) {
            write("outside " + site + " " + depth + " " + at + " " + size);
            return null;
        }
        return isList ? ((List<?>) container).get(at) : Array.get(container, at);
    }

    private static Met meet(Object container) {
        if (!isContainer(container))
            return null;
        Met array = ARRAYS.get(container);
        if (array == null) {
            array = new Met();
            array.container = container;
            ARRAYS.put(container, array);
            array.logChanges();
        }
        if (array.logged.length() >= 2 * SIDE * (SIDE + 2)) {
            WATCHED.remove(array);
            WATCHED.add(array);
            if (WATCHED.size() > MOST_WATCHED)
                WATCHED.remove(0);
        }
        return array;
    }

    private static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    private static boolean isContainer(Object value) {
        return isArray(value) || value instanceof Collection || value instanceof Map;
    }

    private static boolean isNumber(Object value) {
        return value instanceof Number || value instanceof Boolean;
    }

    private static boolean isDigits(String text) {
        for (char letter : text.toCharArray()) {
            if (letter < '0' || letter > '9')
                return false;
        }
        return !text.isEmpty();
    }

    private static String word(Object value) {
        if (value instanceof Boolean)
            return (Boolean) value ? "1" : "0";
        return value instanceof Number ? value.toString() : "nan";
    }

    /** A pair is kept as a key like "3,4", or as an object or a list of two numbers. */
    private static String key(Object key) {
        if (isNumber(key))
            return word(key);
        if (key instanceof String)
            return ((String) key).replaceAll("[^-0-9]+", ",");
        List<String> words = new ArrayList<>();
        for (Object part : items(key, MOST_DEPTH)) words.add(word(part));
        return String.join(",", words);
    }

    private static StringBuilder cells(StringBuilder out, Object value, String path, int depth) {
        if (value instanceof Map) {
            for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet()) {
                entry(out, pair.getValue(), path + key(pair.getKey()), depth + 1);
            }
        } else if (value instanceof Set) {
            for (Object member : (Set<?>) value) entry(out, 1, path + key(member), depth + 1);
        } else if (value instanceof int[] && ((int[]) value).length > 0) {
            // The usual row, which reflection would make several times slower.
            int[] row = (int[]) value;
            int count = Math.min(row.length, depth == 0 ? WINDOW * WINDOW : WINDOW);
            out.append(path).append("0:");
            for (int index = 0; index < count; index++) out.append(row[index]).append(' ');
            out.append(';');
        } else {
            List<Object> items = items(value, WINDOW);
            if (items.isEmpty() || !isNumber(items.get(0))) {
                for (int index = 0; index < items.size(); index++) {
                    entry(out, items.get(index), path + index, depth + 1);
                }
                return out;
            }
            out.append(path).append("0:");
            for (Object item : depth == 0 ? items(value, WINDOW * WINDOW) : items) {
                out.append(word(item)).append(' ');
            }
            out.append(';');
        }
        return out;
    }

    private static StringBuilder entry(StringBuilder out, Object item, String path, int depth) {
        if (isNumber(item))
            return out.append(path).append(':').append(word(item)).append(';');
        if (item instanceof String) {
            String text = ((String) item).trim();
            return isDigits(text) ? out.append(path).append(":'").append(text).append(';') : out;
        }
        return depth < MOST_DEPTH ? cells(out, item, path + ",", depth) : out;
    }

    /** The first items of an array or a collection, or the numbers in an object's fields. */
    private static List<Object> items(Object value, int most) {
        List<Object> items = new ArrayList<>();
        if (isArray(value)) {
            int count = Math.min(most, Array.getLength(value));
            for (int index = 0; index < count; index++) items.add(Array.get(value, index));
        } else if (value instanceof Collection) {
            for (Object item : (Collection<?>) value) {
                if (items.size() == most)
                    break;
                items.add(item);
            }
        } else if (value != null) {
            boolean isLearners = value.getClass().getClassLoader() != null;
            for (Field field : value.getClass().getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()))
                    continue;
                try {
                    if (isLearners)
                        field.setAccessible(true);
                    if (isNumber(field.get(value)))
                        items.add(field.get(value));
                } catch (IllegalAccessException | RuntimeException closed) {
                    break;
                }
            }
        }
        return items;
    }
}

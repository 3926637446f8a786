package shark_warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Loads the solution's classes for one case, with System.exit turned into Server.exit. A class
 * that could reach past its case, to the process or to state of the JDK's, ends the server.
 */
final class Loader extends ClassLoader {
    /** The members of the JDK that a class may use, as CLASS.NAME, unless they are SHARED. */
    private static final Pattern ALLOWED =
        Pattern.compile("java/(lang|lang/invoke|lang/runtime|io|math|nio/charset|text|util"
            + "|util/(concurrent|concurrent/atomic|function|regex|stream))/[^/]*"
            + "|java/awt/Point\\..*|\\[.*");
    private static final Pattern SHARED = Pattern.compile(
        "java/lang/(Runtime|Process|ProcessBuilder|ProcessHandle|ClassLoader|ThreadGroup|IO)\\..*"
        + "|java/lang/System\\.(?!(in|out|err|setIn|setOut|setErr|exit|arraycopy|gc|lineSeparator"
        + "|currentTimeMillis|nanoTime|getProperty|getenv)$).*"
        + "|java/lang/Class\\.(?!(desiredAssertionStatus|getName|getSimpleName)$).*"
        + "|java/lang/invoke/MethodHandles.*|java/io/FileDescriptor\\..*"
        + "|.*\\.(setDefault.*|intern|deleteOnExit|parallel.*)"
        + "|java/util/concurrent/(ForkJoin|CompletableFuture).*");

    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    /** The bytes after each tag of the constant pool, but for UTF8, which gives its own. */
    private static final int[] SIZES = {
        0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    /** Where a class file gives the size of its constant pool, which follows. */
    private static final int POOL_SIZE = 8;

    private static final Map<String, byte[]> REWRITTEN = new HashMap<>();

    private final String folder;

    Loader(String folder) {
        super(getSystemClassLoader().getParent());
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Server.class.getName())) {
            return Server.class;
        }
        byte[] bytes = REWRITTEN.get(name);
        if (bytes == null) {
            try (RandomAccessFile file = new RandomAccessFile(fileOf(name), "r")) {
                bytes = new byte[(int) file.length()];
                file.readFully(bytes);
                bytes = rewrite(bytes);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            REWRITTEN.put(name, bytes);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private File fileOf(String name) {
        return new File(folder, name.replace('.', '/') + ".class");
    }

    /** Checks what the class uses, and adds Server to its constant pool as the class of exit. */
    private byte[] rewrite(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_SIZE);
        int[] starts = starts(file, count);
        for (int index = 1; index < count; index++) {
            int start = starts[index];
            int tag = start == 0 ? 0 : bytes[start];
            // The real standard streams carry the protocol.
            refuseIf(tag == UTF8 && text(file, start).contains("/dev/"));
            if (tag < FIELD || tag > INTERFACE_METHOD) {
                continue;
            }
            String owner = nameAt(file, starts, file.getChar(start + 1));
            String member = owner + "." + nameAt(file, starts, file.getChar(start + 3));
            refuseIf(!fileOf(owner).exists() && !isAllowed(member));
            if (member.equals("java/lang/System.exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        refuseIf(count + 2 > Character.MAX_VALUE);
        file.putChar(POOL_SIZE, (char) (count + 2));

        int poolEnd = starts[count];
        ByteArrayOutputStream rewritten = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(rewritten);
        data.write(bytes, 0, poolEnd);
        data.writeByte(UTF8);
        data.writeUTF(Server.class.getName().replace('.', '/'));
        data.writeByte(CLASS);
        data.writeChar(count);
        data.write(bytes, poolEnd, bytes.length - poolEnd);
        return rewritten.toByteArray();
    }

    private static boolean isAllowed(String member) {
        return ALLOWED.matcher(member).matches() && !SHARED.matcher(member).matches();
    }

    private static void refuseIf(boolean refused) {
        if (refused) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Where each constant starts, or 0 for the second half of a wide one; then the pool's end. */
    private static int[] starts(ByteBuffer file, int count) {
        int[] starts = new int[count + 1];
        int at = POOL_SIZE + 2;
        int index = 1;
        while (index < count) {
            starts[index] = at;
            int tag = file.get(at);
            refuseIf(tag >= SIZES.length);
            at += 1 + (tag == UTF8 ? 2 + file.getChar(at + 1) : SIZES[tag]);
            index += tag == LONG || tag == DOUBLE ? 2 : 1;
        }
        starts[count] = at;
        return starts;
    }

    /** The name of the class, or of the name and type, that is constant number index. */
    private static String nameAt(ByteBuffer file, int[] starts, int index) throws IOException {
        return text(file, starts[file.getChar(starts[index] + 1)]);
    }

    private static String text(ByteBuffer file, int start) throws IOException {
        int length = 2 + file.getChar(start + 1);
        return new DataInputStream(new ByteArrayInputStream(file.array(), start + 1, length))
            .readUTF();
    }
}

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;

/** Runs javac once for each line of its input. src/runner/javac.rs gives the protocol. */
public final class Javac {
    private Javac() {}

    public static void main(String[] args) throws IOException {
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            StringWriter said = new StringWriter();
            PrintWriter writer = new PrintWriter(said);
            int code = javac.run(writer, writer, line.split("\t"));
            String reply = code + " " + said.toString().replace('\n', '\0') + "\n";
            System.out.write(reply.getBytes(UTF_8));
            System.out.flush();
        }
    }
}

import java.util.Arrays;

/** Prints a Java program's grid, in the form that `trace.rs` reads. */
public final class TyposDump {
    private static final int SIDE = Integer.parseInt(System.getenv("TYPOS_SIDE"));
    private static long dumpsLeft = Long.parseLong(System.getenv("TYPOS_DUMPS"));

    private TyposDump() {}

    static void dump(String phase, int[][] grid, int padding, long lost) {
        if (dumpsLeft-- <= 0)
            return;
        long total = 0;
        for (int[] row : grid) {
            if (row != null)
                total += Arrays.stream(row).asLongStream().sum();
        }
        StringBuilder line = new StringBuilder("@ " + phase + " " + lost + " " + total);
        for (int row = padding; row < SIDE + padding; row++) {
            for (int col = padding; col < SIDE + padding; col++) {
                boolean exists = row < grid.length && grid[row] != null && col < grid[row].length;
                line.append(exists ? " " + grid[row][col] : " ?");
            }
        }
        System.out.println(line);
    }
}

import java.util.*;

public class RingByRing {
    // @lines all
    private int n;
    // @size
    private final int[][] ice = new int[66][66];
    // @lines largest
    // @size
    private final boolean[][] seen = new boolean[66][66];
    // @lines melt
    private final List<int[]> melting = new ArrayList<>();
    // @lines largest
    private int area;
    // @table melt largest
    private final int[][] delta = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // @lines input
    public static void main(String[] args) {
        new RingByRing().solve(new Scanner(System.in));
    }

    void solve(Scanner sc) {
        // @lines all
        n = 1 << sc.nextInt();
        // @lines input
        int q = sc.nextInt();
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                ice[y][x] = sc.nextInt();
            }
        }
        // @lines rotate melt
        while (q-- > 0) {
            // @lines rotate
            int len = 1 << sc.nextInt();
            for (int y = 1; y <= n; y += len) {
                for (int x = 1; x <= n; x += len) {
                    turn(y, x, len - 1);
                }
            }
            // @lines melt
            melt();
        }

        // @lines total
        int total = 0;
        // @lines largest
        int best = 0;
        // @lines total largest
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                // @lines total
                total += ice[y][x];
                // @lines largest
                // @reset
                area = 0;
                fill(y, x);
                best = Math.max(best, area);
            }
        }
        // @lines total largest
        System.out.println(total + "\n" + best);
    }

    // @lines rotate
    void turn(int y, int x, int last) {
        if (last < 1)
            return;
        for (int k = 0; k < last; k++) {
            int keep = ice[y][x + k];
            ice[y][x + k] = ice[y + last - k][x];
            ice[y + last - k][x] = ice[y + last][x + last - k];
            ice[y + last][x + last - k] = ice[y + k][x + last];
            ice[y + k][x + last] = keep;
        }
        turn(y + 1, x + 1, last - 2);
    }

    // @lines melt
    void melt() {
        // @reset
        melting.clear();
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                if (ice[y][x] == 0)
                    continue;
                int empty = 0;
                for (int[] d : delta) {
                    if (ice[y + d[0]][x + d[1]] == 0)
                        empty++;
                }
                if (empty >= 2)
                    melting.add(new int[] {y, x});
            }
        }
        for (int[] p : melting) {
            this.ice[p[0]][p[1]] -= 1;
        }
    }

    // @lines largest
    void fill(int y, int x) {
        if (seen[y][x] || ice[y][x] <= 0)
            return;
        seen[y][x] = true;
        area++;
        for (int[] d : delta) fill(y + d[0], x + d[1]);
    }
}

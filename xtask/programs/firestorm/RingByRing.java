import java.util.*;

public class RingByRing {
    // @lines input rotate melt answer
    private int n;
    // @size
    private final int[][] ice = new int[66][66];
    // @size
    private final boolean[][] seen = new boolean[66][66];
    private final List<int[]> melting = new ArrayList<>();
    private int area;
    // @table melt answer
    private final int[][] delta = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // @lines input
    public static void main(String[] args) {
        new RingByRing().solve(new Scanner(System.in));
    }

    void solve(Scanner sc) {
        n = 1 << sc.nextInt();
        int q = sc.nextInt();
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                ice[y][x] = sc.nextInt();
            }
        }
        // @dump input ice 1
        // @lines rotate melt
        while (q-- > 0) {
            // @lines rotate
            int len = 1 << sc.nextInt();
            for (int y = 1; y <= n; y += len) {
                for (int x = 1; x <= n; x += len) {
                    turn(y, x, len - 1);
                }
            }
            // @dump rotate ice 1
            // @lines melt
            melt();
            // @dump melt ice 1
        }

        // @lines answer
        int total = 0;
        int best = 0;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                total += ice[y][x];
                // @reset
                area = 0;
                fill(y, x);
                best = Math.max(best, area);
            }
        }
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

    // @lines answer
    void fill(int y, int x) {
        if (seen[y][x] || ice[y][x] <= 0)
            return;
        seen[y][x] = true;
        area++;
        for (int[] d : delta) fill(y + d[0], x + d[1]);
    }
}

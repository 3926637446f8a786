import java.util.*;

public class GainsGrid {
    // @table rain
    static final int[] DR = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    // @table copy
    static final int[][] CORNERS = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    // @lines input
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        // @lines all
        // @size
        int[][] basket = new int[n + 1][n + 1];
        // @lines input
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                basket[r][c] = sc.nextInt();
            }
        }
        // @lines rain
        // @size
        boolean[][] sky = new boolean[n + 1][n + 1];
        for (int r = n - 1; r <= n; r++) {
            sky[r][1] = true;
            sky[r][2] = true;
        }
        // @lines rain copy evaporate
        for (int turn = 1; turn <= m; turn++) {
            // @lines rain
            sky = drift(sky, n, sc.nextInt(), sc.nextInt());
            rain(basket, sky, n);
            // @lines copy
            copyWater(basket, sky, n);
            // @lines evaporate
            newClouds(basket, sky, n);
        }
        // @lines total
        int total = 0;
        for (int r = 1; r <= n; r++) {
            total += Arrays.stream(basket[r]).sum();
        }
        System.out.println(total);
    }

    // @lines rain
    static boolean[][] drift(boolean[][] sky, int n, int d, int s) {
        // @lines rain copy evaporate
        // @size
        boolean[][] next = new boolean[n + 1][n + 1];
        // @lines rain
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                int nr = Math.floorMod(r - 1 + DR[d] * s, n) + 1;
                int nc = Math.floorMod(c - 1 + DC[d] * s, n) + 1;
                next[nr][nc] = sky[r][c];
            }
        }
        return next;
    }

    static void rain(int[][] a, boolean[][] sky, int n) {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (sky[r][c])
                    a[r][c] = a[r][c] + 1;
            }
        }
    }

    // @lines copy
    static void copyWater(int[][] a, boolean[][] sky, int n) {
        // @size
        int[][] gain = new int[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (!sky[r][c])
                    continue;
                for (int[] corner : CORNERS) {
                    int nr = r + corner[0];
                    int nc = c + corner[1];
                    if (nr < 1 || nc < 1 || nr > n || nc > n)
                        continue;
                    if (a[nr][nc] != 0)
                        gain[r][c]++;
                }
            }
        }
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                a[r][c] += gain[r][c];
            }
        }
    }

    // @lines rain evaporate
    static void newClouds(int[][] a, boolean[][] sky, int n) {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (sky[r][c]) {
                    // @reset
                    sky[r][c] = false;
                } else if (a[r][c] > 1) {
                    sky[r][c] = true;
                    // @lines evaporate
                    a[r][c] -= 2;
                }
            }
        }
    }
}

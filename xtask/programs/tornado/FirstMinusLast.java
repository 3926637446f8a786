import java.io.*;
import java.util.*;

public class FirstMinusLast {
    // @table path shares alpha
    static final int[][] DIR = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    // @table shares
    static final int[] AHEAD = {-1, -1, 0, 0, 0, 0, 1, 1, 2};
    static final int[] SIDE = {1, -1, 2, -2, 1, -1, 1, -1, 0};
    static final int[] RATE = {1, 1, 2, 2, 7, 7, 10, 10, 5};

    // @lines input
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        // @lines all
        // @size
        int[][] sand = new int[n + 1][n + 1];
        // @lines input
        for (int i = 1; i <= n; i++) {
            String[] words = br.readLine().split(" ");
            for (int j = 1; j <= n; j++) {
                sand[i][j] = Integer.parseInt(words[j - 1]);
            }
        }
        // @lines lost
        int before = total(sand, n);

        // @lines path
        int y = (n + 1) / 2;
        int x = (n + 1) / 2;
        int dir = 0;
        int length = 1;
        int walked = 0;
        int turns = 0;
        while (y > 1 || x > 1) {
            y += DIR[dir][0];
            x += DIR[dir][1];
            // @lines path shares alpha lost
            scatter(sand, n, y, x, DIR[dir][0], DIR[dir][1]);
            // @lines path
            if (++walked == length) {
                // @reset
                walked = 0;
                dir = (dir + 1) % 4;
                turns++;
            }
            if (turns == 2) {
                // @reset
                turns = 0;
                length++;
            }
        }
        // @lines lost
        System.out.println(before - total(sand, n));
    }

    // @lines path shares alpha lost
    private static void scatter(int[][] grid, int n, int y, int x, int dy, int dx) {
        int amount = grid[y][x];
        grid[y][x] = 0;
        // @lines alpha lost
        int moved = 0;
        // @lines shares
        for (int k = 0; k < 9; k++) {
            int ny = y + dy * AHEAD[k] + dx * SIDE[k];
            int nx = x + dx * AHEAD[k] + dy * SIDE[k];
            int share = amount * RATE[k] / 100;
            // @lines alpha lost
            moved += share;
            // @lines shares lost
            if (ny < 1 || nx < 1 || ny > n || nx > n)
                continue;
            grid[ny][nx] += share;
        }
        // @lines alpha lost
        int ny = y + dy;
        int nx = x + dx;
        if (1 <= ny && ny <= n && 1 <= nx && nx <= n) {
            grid[ny][nx] += amount - moved;
        }
    }

    // @lines lost
    private static int total(int[][] grid, int n) {
        int sum = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                sum += grid[i][j];
            }
        }
        return sum;
    }
}

import java.io.*;
import java.util.*;

public class FirstMinusLast {
    // @table blow
    static final int[][] DIR = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static final int[] AHEAD = {-1, -1, 0, 0, 0, 0, 1, 1, 2};
    static final int[] SIDE = {1, -1, 2, -2, 1, -1, 1, -1, 0};
    static final int[] RATE = {1, 1, 2, 2, 7, 7, 10, 10, 5};

    // @lines input
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        // @size
        int[][] sand = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) {
            String[] words = br.readLine().split(" ");
            for (int j = 1; j <= n; j++) {
                sand[i][j] = Integer.parseInt(words[j - 1]);
            }
        }
        // @dump input sand 1
        // @lines answer
        int before = total(sand, n);

        // @lines blow
        int y = (n + 1) / 2;
        int x = (n + 1) / 2;
        int dir = 0;
        int length = 1;
        int walked = 0;
        int turns = 0;
        while (y > 1 || x > 1) {
            y += DIR[dir][0];
            x += DIR[dir][1];
            scatter(sand, n, y, x, DIR[dir][0], DIR[dir][1]);
            // @dump blow sand 1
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
        // @lines answer
        System.out.println(before - total(sand, n));
    }

    // @lines blow
    private static void scatter(int[][] grid, int n, int y, int x, int dy, int dx) {
        int amount = grid[y][x];
        grid[y][x] = 0;
        int moved = 0;
        for (int k = 0; k < 9; k++) {
            int ny = y + dy * AHEAD[k] + dx * SIDE[k];
            int nx = x + dx * AHEAD[k] + dy * SIDE[k];
            int share = amount * RATE[k] / 100;
            moved += share;
            if (ny < 1 || nx < 1 || ny > n || nx > n)
                continue;
            grid[ny][nx] += share;
        }
        int ny = y + dy;
        int nx = x + dx;
        if (1 <= ny && ny <= n && 1 <= nx && nx <= n) {
            grid[ny][nx] += amount - moved;
        }
    }

    // @lines answer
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

import java.io.*;
import java.util.*;

public class TurnedPattern {
    // @lines all
    static int N, out;
    static int[][] map;
    // @table path shares alpha
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    // @table shares
    static int[][] pattern = {
        {0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, 0, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}};

    // @lines input
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        // @lines all
        // @size
        map = new int[N][N];
        // @lines input
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        // @lines path shares alpha lost
        tornado();
        // @lines lost
        System.out.println(out);
    }

    // @lines path
    static void tornado() {
        int r = N / 2;
        int c = N / 2;
        for (int leg = 0; leg < 2 * N - 1; leg++) {
            // @lines path shares
            int d = leg % 4;
            // @lines path
            for (int k = 0; k <= leg / 2; k++) {
                r += dr[d];
                c += dc[d];
                if (!inside(r, c))
                    return;
                // @lines path shares alpha lost
                spread(r, c, d);
            }
            // @lines shares
            turn();
        }
    }

    // @lines path shares alpha lost
    static void spread(int r, int c, int d) {
        int sand = map[r][c];
        // @lines shares
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                int amount = sand * pattern[i][j] / 100;
                // @lines alpha
                map[r][c] -= amount;
                // @lines shares lost
                drop(r + i - 2, c + j - 2, amount);
            }
        }
        // @lines alpha lost
        drop(r + dr[d], c + dc[d], map[r][c]);
        // @lines path shares alpha lost
        map[r][c] = 0;
    }

    // @lines shares alpha lost
    static void drop(int r, int c, int amount) {
        if (inside(r, c)) {
            map[r][c] += amount;
        } else {
            // @lines lost
            out += amount;
        }
    }

    // @lines shares
    static void turn() {
        // @size
        int[][] next = new int[5][5];
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                next[4 - j][i] = pattern[i][j];
            }
        }
        pattern = next;
    }

    // @lines path shares alpha lost
    static boolean inside(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < N;
    }
}

import java.io.*;
import java.util.*;

public class TurnedPattern {
    // @lines input blow
    static int N, out;
    static int[][] map;
    // @table blow
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[][] pattern = {
        {0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, 0, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}};

    // @lines input
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        // @size
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        // @dump input map 0 out
        // @lines blow
        tornado();
        // @lines answer
        System.out.println(out);
    }

    // @lines blow
    static void tornado() {
        int r = N / 2;
        int c = N / 2;
        for (int leg = 0; leg < 2 * N - 1; leg++) {
            int d = leg % 4;
            for (int k = 0; k <= leg / 2; k++) {
                r += dr[d];
                c += dc[d];
                if (!inside(r, c))
                    return;
                spread(r, c, d);
                // @dump blow map 0 out
            }
            turn();
        }
    }

    static void spread(int r, int c, int d) {
        int sand = map[r][c];
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                int amount = sand * pattern[i][j] / 100;
                map[r][c] -= amount;
                drop(r + i - 2, c + j - 2, amount);
            }
        }
        drop(r + dr[d], c + dc[d], map[r][c]);
        map[r][c] = 0;
    }

    static void drop(int r, int c, int amount) {
        if (inside(r, c)) {
            map[r][c] += amount;
        } else {
            out += amount;
        }
    }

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

    static boolean inside(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < N;
    }
}

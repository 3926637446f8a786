import java.io.*;
import java.util.*;

public class ClonedRows {
    // @lines all
    static int size;
    static int[][] map;
    static boolean[][] visited;
    // @table melt largest
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    // @lines input
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        // @lines all
        size = (int) Math.pow(2, Integer.parseInt(st.nextToken()));
        // @lines input
        int Q = Integer.parseInt(st.nextToken());
        // @lines all
        // @size
        map = new int[size][size];
        // @lines input
        for (int i = 0; i < size; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < size; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        // @lines rotate melt
        st = new StringTokenizer(br.readLine());
        for (int q = 0; q < Q; q++) {
            // @lines rotate
            map = divide(1 << Integer.parseInt(st.nextToken()));
            // @lines melt
            map = melt();
        }

        // @lines largest
        // @size
        visited = new boolean[size][size];
        // @lines total
        int sum = 0;
        // @lines largest
        int max = 0;
        // @lines total largest
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                // @lines total
                sum += map[i][j];
                // @lines largest
                if (map[i][j] > 0 && !visited[i][j])
                    max = Math.max(max, bfs(i, j));
            }
        }
        // @lines total
        System.out.println(sum);
        // @lines largest
        System.out.println(max);
    }

    // @lines rotate
    static int[][] divide(int len) {
        // @size
        int[][] tmp = new int[size][size];
        for (int r = 0; r < size; r += len) {
            for (int c = 0; c < size; c += len) {
                rotate(r, c, len, tmp);
            }
        }
        return tmp;
    }

    static void rotate(int r, int c, int len, int[][] tmp) {
        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                tmp[r + i][c + j] = map[r + len - 1 - j][c + i];
            }
        }
    }

    // @lines melt
    static int[][] melt() {
        int[][] next = new int[size][];
        for (int i = 0; i < size; i++) next[i] = map[i].clone();
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int cnt = 0;
                for (int d = 0; d < 4; d++) {
                    if (hasIce(r + dr[d], c + dc[d]))
                        cnt++;
                }
                if (cnt < 3 && map[r][c] > 0)
                    next[r][c]--;
            }
        }
        return next;
    }

    // @lines melt largest
    static boolean hasIce(int r, int c) {
        return r >= 0 && c >= 0 && r < size && c < size && map[r][c] > 0;
    }

    // @lines largest
    static int bfs(int r, int c) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {r, c});
        visited[r][c] = true;
        int count = 0;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            count++;
            for (int d = 0; d < 4; d++) {
                int nr = cur[0] + dr[d];
                int nc = cur[1] + dc[d];
                if (!hasIce(nr, nc) || visited[nr][nc])
                    continue;
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc});
            }
        }
        return count;
    }
}

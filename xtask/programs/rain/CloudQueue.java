import java.io.*;
import java.util.*;

public class CloudQueue {
    // @lines rain copy evaporate
    static class Cloud {
        int x, y;

        Cloud(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    // @lines all
    static int N, M;
    static int[][] map;
    static boolean[][] visited;
    static Queue<Cloud> clouds = new LinkedList<>();
    // @table rain copy
    static int[] dx = {0, -1, -1, -1, 0, 1, 1, 1};
    static int[] dy = {-1, -1, 0, 1, 1, 1, 0, -1};

    // @lines input
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        // @lines all
        // @size
        map = new int[N][N];
        // @lines copy evaporate
        // @size
        visited = new boolean[N][N];
        // @lines input
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        // @lines rain
        clouds.add(new Cloud(N - 1, 0));
        clouds.add(new Cloud(N - 1, 1));
        clouds.add(new Cloud(N - 2, 0));
        clouds.add(new Cloud(N - 2, 1));
        // @lines rain copy evaporate
        for (int i = 0; i < M; i++) {
            // @lines rain
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken()) - 1;
            int s = Integer.parseInt(st.nextToken());
            move(d, s);
            // @lines copy
            copy();
            // @lines evaporate
            evaporate();
        }
        // @lines total
        int answer = 0;
        for (int[] row : map) {
            for (int water : row) answer += water;
        }
        System.out.println(answer);
    }

    // @lines rain
    static void move(int d, int s) {
        for (Cloud cloud : clouds) {
            cloud.x = (N + cloud.x + dx[d] * (s % N)) % N;
            cloud.y = (N + cloud.y + dy[d] * (s % N)) % N;
            map[cloud.x][cloud.y]++;
        }
    }

    // @lines rain copy evaporate
    static void copy() {
        while (!clouds.isEmpty()) {
            Cloud cloud = clouds.poll();
            // @lines copy evaporate
            visited[cloud.x][cloud.y] = true;
            // @lines copy
            for (int d = 1; d < 8; d += 2) {
                int nx = cloud.x + dx[d];
                int ny = cloud.y + dy[d];
                if (nx >= 0 && nx < N && ny >= 0 && ny < N && map[nx][ny] >= 1) {
                    map[cloud.x][cloud.y] += 1;
                }
            }
        }
    }

    // @lines evaporate
    static void evaporate() {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (!visited[i][j] && map[i][j] >= 2) {
                    map[i][j] -= 2;
                    // @lines rain evaporate
                    clouds.add(new Cloud(i, j));
                }
            }
        }
        // @lines evaporate
        // @reset
        visited = new boolean[N][N];
    }
}

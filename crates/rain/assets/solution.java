import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

class Main {
    // part: rain copy
    // Directions 1 to 8, clockwise from the left. Rows grow downwards, so up is -1.
    // 방향 1~8은 왼쪽부터 시계 방향. 행 번호는 아래로 갈수록 커지므로 위쪽이 -1이다.
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};

    // part: input rain copy evaporate total
    static int n;
    static int[][] water;

    // part: rain copy evaporate
    static List<int[]> clouds = new ArrayList<>();

    // part: input
    static int[][] moves;

    // part: input
    static void readInput() throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        water = new int[n][n];
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) water[r][c] = Integer.parseInt(line.nextToken());
        }
        // Each move is a line of its own: d, then s.
        // 이동은 한 줄에 하나씩 d, s 순서로 주어진다.
        moves = new int[m][2];
        for (int step = 0; step < m; step++) {
            line = new StringTokenizer(in.readLine());
            moves[step][0] = Integer.parseInt(line.nextToken());
            moves[step][1] = Integer.parseInt(line.nextToken());
        }
    }

    // part: rain
    static void placeFirstClouds() {
        for (int r = n - 2; r < n; r++) {
            for (int c = 0; c < 2; c++) clouds.add(new int[] {r, c});
        }
    }

    // part: rain
    static void moveClouds(int d, int s) {
        for (int[] cloud : clouds) {
            // With %, a negative number stays negative. And s may be several times n.
            // %를 쓰면 음수의 나머지가 음수가 된다. 또 s는 n보다 훨씬 클 수 있다.
            cloud[0] = Math.floorMod(cloud[0] + DR[d - 1] * s, n);
            cloud[1] = Math.floorMod(cloud[1] + DC[d - 1] * s, n);
        }
    }

    // part: rain
    static void rain() {
        for (int[] cloud : clouds) water[cloud[0]][cloud[1]]++;
    }

    // part: copy
    // Only after all the rain has fallen: it may wet a neighbour that was dry.
    // 비가 모두 내린 뒤에 한다. 비어 있던 대각선 칸에 방금 물이 생겼을 수 있다.
    static void copyWater() {
        for (int[] cloud : clouds) {
            for (int diagonal = 1; diagonal < 8; diagonal += 2) {
                int nr = cloud[0] + DR[diagonal], nc = cloud[1] + DC[diagonal];
                // The grid does not wrap here. Count the neighbours, not their water.
                // 여기서는 격자의 양 끝이 이어지지 않는다. 물의 양이 아니라 칸의 수를 더한다.
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) {
                    continue;
                }
                if (water[nr][nc] > 0) {
                    water[cloud[0]][cloud[1]]++;
                }
            }
        }
    }

    // part: evaporate
    static void evaporate() {
        // Only this step's cells, where the clouds are after their move.
        // 이번에 비가 내린 칸, 곧 이동한 뒤의 구름 위치만 제외한다.
        boolean[][] rained = new boolean[n][n];
        for (int[] cloud : clouds) rained[cloud[0]][cloud[1]] = true;
        clouds.clear();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (water[r][c] >= 2 && !rained[r][c]) {
                    water[r][c] -= 2;
                    clouds.add(new int[] {r, c});
                }
            }
        }
    }

    // part: total
    static long totalWater() {
        long total = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) total += water[r][c];
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        readInput();
        placeFirstClouds();
        for (int[] move : moves) {
            moveClouds(move[0], move[1]);
            rain();
            copyWater();
            evaporate();
        }
        System.out.println(totalWater());
    }
}

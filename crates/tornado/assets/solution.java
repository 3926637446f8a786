import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    // part: path shares alpha
    // Left, down, right, up: each is a left turn from the one before.
    // 왼쪽, 아래, 오른쪽, 위. 차례로 왼쪽으로 꺾은 방향이다.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {-1, 0, 1, 0};

    // part: shares
    // In cells ahead and to the left as the tornado sees it, so one table fits every way.
    // 토네이도가 보는 방향 기준으로 앞과 왼쪽으로 몇 칸인지 적어, 표 하나를 네 방향에 모두 쓴다.
    static final int[] AHEAD = {2, 1, 1, 0, 0, 0, 0, -1, -1};
    static final int[] LEFT = {0, 1, -1, 1, -1, 2, -2, 1, -1};
    static final int[] PERCENT = {5, 10, 10, 7, 7, 2, 2, 1, 1};

    // part: input path alpha lost
    static int n;
    static int[][] sand;

    // part: input
    static void readInput() throws IOException {
        // Scanner is slow for 249,001 numbers.
        // 수가 249,001개까지 들어오므로 Scanner는 느리다.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        sand = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) sand[r][c] = Integer.parseInt(line.nextToken());
        }
    }

    // part: lost
    static long lost = 0;

    // part: lost
    static void land(int r, int c, int amount) {
        if (r >= 0 && r < n && c >= 0 && c < n) {
            sand[r][c] += amount;
        } else {
            lost += amount;
        }
    }

    // part: shares
    static int scatter(int r, int c, int d, int pile) {
        int side = (d + 1) % 4;
        int scattered = 0;
        for (int i = 0; i < 9; i++) {
            // Each share is of the whole pile, rounded down in whole numbers.
            // 비율은 언제나 처음 양에 곱하고, 정수 나눗셈으로 각각 버린다.
            int share = pile * PERCENT[i] / 100;
            int nr = r + AHEAD[i] * DR[d] + LEFT[i] * DR[side];
            int nc = c + AHEAD[i] * DC[d] + LEFT[i] * DC[side];
            land(nr, nc, share);
            // Also when the share left the grid.
            // 격자 밖으로 나간 모래도 날아간 양에 더한다.
            scattered += share;
        }
        return scattered;
    }

    // part: alpha
    static void blow(int r, int c, int d) {
        int pile = sand[r][c];
        sand[r][c] = 0;
        // Alpha is what is left, not 55%. It can leave the grid too.
        // 알파는 55%가 아니라 남은 모래 전부다. 알파도 격자 밖으로 나갈 수 있다.
        int alpha = pile - scatter(r, c, d, pile);
        land(r + DR[d], c + DC[d], alpha);
    }

    // part: path
    static void spiral() {
        int r = n / 2, c = n / 2;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            int d = leg % 4;
            // The legs are 1, 1, 2, 2, ... long. The last is n - 1 again, and ends in the corner.
            // 1, 1, 2, 2, ...칸씩 간다. 마지막에는 n - 1칸을 한 번 더 가서 (1, 1)에 도착한다.
            int length = Math.min(leg / 2 + 1, n - 1);
            for (int step = 0; step < length; step++) {
                r += DR[d];
                c += DC[d];
                // The cell that it arrives on, not the one that it leaves.
                // 떠난 칸이 아니라 도착한 칸의 모래를 날린다.
                blow(r, c, d);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        readInput();
        spiral();
        System.out.println(lost);
    }
}

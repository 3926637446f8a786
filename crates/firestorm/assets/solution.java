import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

class Main {
    // part: melt largest
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    // part: input rotate melt total largest
    static int side;
    static int[][] ice;

    // part: input
    static int[] levels;

    // part: input
    static void readInput() throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        // The side is 2 to the power of N. All the levels are on one line.
        // 한 변의 길이는 N이 아니라 2의 N제곱이다. 단계 L은 모두 한 줄에 주어진다.
        side = 1 << Integer.parseInt(line.nextToken());
        int q = Integer.parseInt(line.nextToken());
        ice = new int[side][side];
        for (int r = 0; r < side; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < side; c++) ice[r][c] = Integer.parseInt(line.nextToken());
        }
        levels = new int[q];
        line = new StringTokenizer(in.readLine());
        for (int step = 0; step < q; step++) levels[step] = Integer.parseInt(line.nextToken());
    }

    // part: melt largest
    // Outside the grid there is no ice.
    // 격자 밖에는 얼음이 없다.
    static boolean hasIce(int r, int c) {
        return r >= 0 && r < side && c >= 0 && c < side && ice[r][c] > 0;
    }

    // part: rotate
    static void rotate(int level) {
        int size = 1 << level;
        // Into a new grid, so that no cell is overwritten before it has moved.
        // 아직 옮기지 않은 칸을 덮어쓰지 않도록 새 격자에 옮긴다.
        int[][] turned = new int[side][side];
        for (int top = 0; top < side; top += size) {
            for (int left = 0; left < side; left += size) {
                for (int r = 0; r < size; r++) {
                    for (int c = 0; c < size; c++) {
                        // Clockwise: a block's first row becomes its last column.
                        // 시계 방향이므로 부분 격자의 첫 행이 마지막 열이 된다.
                        turned[top + c][left + size - 1 - r] = ice[top + r][left + c];
                    }
                }
            }
        }
        ice = turned;
    }

    // part: melt
    static void melt() {
        // All cells melt at once, so find them all before changing any.
        // 모든 칸이 동시에 녹으므로 녹을 칸을 다 찾은 뒤에 줄인다.
        List<int[]> melting = new ArrayList<>();
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                int neighbours = 0;
                for (int d = 0; d < 4; d++) {
                    if (hasIce(r + DR[d], c + DC[d])) {
                        neighbours++;
                    }
                }
                // An empty cell does not go below 0.
                // 얼음이 없는 칸은 더 줄어들지 않는다.
                if (ice[r][c] > 0 && neighbours < 3) {
                    melting.add(new int[] {r, c});
                }
            }
        }
        for (int[] cell : melting) ice[cell[0]][cell[1]]--;
    }

    // part: total
    static long totalIce() {
        long total = 0;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) total += ice[r][c];
        }
        return total;
    }

    // part: largest
    static boolean[][] seen;

    // part: largest
    static int groupSize(int r, int c) {
        // Mark each cell as it joins the queue, the first one too, or it is counted twice.
        // 시작 칸을 포함해 큐에 넣을 때 방문 표시를 해야 같은 칸을 두 번 세지 않는다.
        seen[r][c] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {r, c});
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int nr = cell[0] + DR[d], nc = cell[1] + DC[d];
                if (hasIce(nr, nc) && !seen[nr][nc]) {
                    seen[nr][nc] = true;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        return size;
    }

    // part: largest
    static int largestGroup() {
        seen = new boolean[side][side];
        // With no ice the answer is 0, so no search starts on an empty cell.
        // 얼음이 없으면 답은 0이다. 빈 칸에서는 탐색을 시작하지 않는다.
        int largest = 0;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                if (hasIce(r, c) && !seen[r][c]) {
                    largest = Math.max(largest, groupSize(r, c));
                }
            }
        }
        return largest;
    }

    public static void main(String[] args) throws IOException {
        readInput();
        for (int level : levels) {
            rotate(level);
            // Level 0 turns nothing, but the ice still melts.
            // L = 0이면 격자는 그대로지만 얼음은 녹는다.
            melt();
        }
        System.out.println(totalIce());
        System.out.println(largestGroup());
    }
}

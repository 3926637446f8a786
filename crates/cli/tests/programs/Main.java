import java.util.Scanner;

/** A right solution of tornado. The tests put mistakes and habits into it. */
public class Main {
    // Cells ahead, cells to the left, and the percentage.
    static final int[][] SHARES = {{-1, 1, 1}, {-1, -1, 1}, {0, 2, 2}, {0, -2, 2}, {0, 1, 7},
        {0, -1, 7}, {1, 1, 10}, {1, -1, 10}, {2, 0, 5}};
    static int[][] grid;
    static int lost;

    static void land(int row, int col, int sand) {
        if (row < 0 || col < 0 || row >= grid.length || col >= grid.length) {
            lost += sand;
        } else {
            grid[row][col] += sand;
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        grid = new int[n][n];
        for (int cell = 0; cell < n * n; cell++) {
            grid[cell / n][cell % n] = in.nextInt();
        }
        int row = n / 2, col = n / 2, down = 0, right = -1;
        for (int leg = 0; row + col > 0; leg++) {
            for (int step = 0; step <= leg / 2 && row + col > 0; step++) {
                row += down;
                col += right;
                int sand = grid[row][col], alpha = sand;
                grid[row][col] = 0;
                for (int[] share : SHARES) {
                    int part = sand * share[2] / 100;
                    land(row + share[0] * down - share[1] * right,
                        col + share[0] * right + share[1] * down, part);
                    alpha -= part;
                }
                land(row + down, col + right, alpha);
            }
            int turned = -right;
            right = down;
            down = turned;
        }
        System.out.println(lost);
    }
}

#include <cstdio>
#include <vector>

struct Share {
    int ahead, left, percent;
};

const Share SHARES[] = {{-1, 1, 1}, {-1, -1, 1}, {0, 2, 2},   {0, -2, 2}, {0, 1, 7},
                        {0, -1, 7}, {1, 1, 10},  {1, -1, 10}, {2, 0, 5}};
// Left, down, right, up: each is a left turn from the one before.
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {-1, 0, 1, 0};

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    std::vector<std::vector<int>> grid(n, std::vector<int>(n));
    for (auto& row : grid)
        for (int& cell : row)
            if (std::scanf("%d", &cell) != 1) return 1;

    long long lost = 0;
    int row = n / 2, col = n / 2, moves = n * n - 1;
    for (int leg = 0; moves > 0; leg++) {
        int dir = leg % 4, side = (dir + 1) % 4;
        auto land = [&](int ahead, int left, int sand) {
            int r = row + ahead * DOWN[dir] + left * DOWN[side];
            int c = col + ahead * RIGHT[dir] + left * RIGHT[side];
            if (r >= 0 && r < n && c >= 0 && c < n)
                grid[r][c] += sand;
            else
                lost += sand;
        };
        for (int step = 0; step <= leg / 2 && moves > 0; step++, moves--) {
            row += DOWN[dir];
            col += RIGHT[dir];
            int sand = grid[row][col], alpha = sand;
            grid[row][col] = 0;
            for (const Share& share : SHARES) {
                int part = sand * share.percent / 100;
                land(share.ahead, share.left, part);
                alpha -= part;
            }
            land(1, 0, alpha);
        }
    }
    std::printf("%lld\n", lost);
}

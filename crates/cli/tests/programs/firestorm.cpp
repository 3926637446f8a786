#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {-1, 0, 1, 0};
int side;

bool icy(const Grid& ice, int r, int c) {
    return r >= 0 && r < side && c >= 0 && c < side && ice[r][c] > 0;
}

int main() {
    int n, q;
    if (std::scanf("%d %d", &n, &q) != 2) return 1;
    side = 1 << n;
    Grid ice(side, std::vector<int>(side)), turned = ice;
    for (auto& row : ice)
        for (int& cell : row)
            if (std::scanf("%d", &cell) != 1) return 1;

    while (q--) {
        int level;
        if (std::scanf("%d", &level) != 1) return 1;
        int block = 1 << level;
        for (int top = 0; top < side; top += block)
            for (int left = 0; left < side; left += block)
                for (int r = 0; r < block; r++)
                    for (int c = 0; c < block; c++)
                        turned[top + c][left + block - 1 - r] = ice[top + r][left + c];
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) {
                int around = 0;
                for (int d = 0; d < 4; d++) around += icy(turned, r + DOWN[d], c + RIGHT[d]);
                ice[r][c] = turned[r][c] - (turned[r][c] > 0 && around < 3);
            }
    }

    int total = 0, largest = 0;
    for (auto& row : ice)
        for (int cell : row) total += cell;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) {
            if (!icy(ice, row, col)) continue;
            std::vector<std::pair<int, int>> group{{row, col}};
            ice[row][col] = 0;
            for (size_t next = 0; next < group.size(); next++)
                for (int d = 0; d < 4; d++) {
                    int r = group[next].first + DOWN[d], c = group[next].second + RIGHT[d];
                    if (icy(ice, r, c)) {
                        ice[r][c] = 0;
                        group.push_back({r, c});
                    }
                }
            largest = std::max(largest, static_cast<int>(group.size()));
        }
    std::printf("%d\n%d\n", total, largest);
}

#include <cstdio>
#include <vector>

using Grid = std::vector<std::vector<int>>;
const int DOWN[] = {0, -1, -1, -1, 0, 1, 1, 1}, RIGHT[] = {-1, -1, 0, 1, 1, 1, 0, -1};

int main() {
    int n, m;
    if (std::scanf("%d %d", &n, &m) != 2) return 1;
    Grid water(n, std::vector<int>(n)), cloud = water, rained = water;
    for (auto& row : water)
        for (int& cell : row)
            if (std::scanf("%d", &cell) != 1) return 1;
    cloud[n - 1][0] = cloud[n - 1][1] = cloud[n - 2][0] = cloud[n - 2][1] = 1;

    auto wrap = [&](int index) { return (index % n + n) % n; };
    auto wet = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && water[r][c] > 0; };
    while (m--) {
        int d, s;
        if (std::scanf("%d %d", &d, &s) != 2) return 1;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                rained[r][c] = cloud[wrap(r - DOWN[d - 1] * s)][wrap(c - RIGHT[d - 1] * s)];
                water[r][c] += rained[r][c];
            }
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                for (int diagonal = 1; diagonal < 8 && rained[r][c]; diagonal += 2)
                    water[r][c] += wet(r + DOWN[diagonal], c + RIGHT[diagonal]);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                cloud[r][c] = water[r][c] >= 2 && !rained[r][c];
                water[r][c] -= 2 * cloud[r][c];
            }
    }

    int total = 0;
    for (auto& row : water)
        for (int cell : row) total += cell;
    std::printf("%d\n", total);
}

#include <cstdio>
#include <cstring>

// @lines all
int n, m, d, s;
// @size
int water[52][52], before[52][52];
// @size
int cloud[52][52], moved[52][52];
// @table rain
const int dir[8][2] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};

// @lines rain
int wrap(int v) {
    while (v < 1) v += n;
    while (v > n) v -= n;
    return v;
}

// @lines input
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &water[r][c]);

    // @lines rain
    cloud[n][1] = cloud[n][2] = cloud[n - 1][1] = cloud[n - 1][2] = 1;
    // @lines rain copy evaporate
    while (m--) {
        // @lines rain
        scanf("%d %d", &d, &s);
        // @reset
        memset(moved, 0, sizeof moved);
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (cloud[r][c])
                    moved[wrap(r + dir[d - 1][0] * s)][wrap(c + dir[d - 1][1] * s)] = 1;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) water[r][c] += moved[r][c];

        // @lines copy
        memcpy(before, water, sizeof water);
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (moved[r][c] == 0) continue;
                if (before[r - 1][c - 1] > 0) water[r][c]++;
                if (before[r - 1][c + 1] > 0) water[r][c]++;
                if (before[r + 1][c - 1] > 0) water[r][c]++;
                if (before[r + 1][c + 1] > 0) water[r][c]++;
            }
        }

        // @lines rain evaporate
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                // @reset
                cloud[r][c] = 0;
                if (moved[r][c] || water[r][c] < 2) continue;
                cloud[r][c] = 1;
                // @lines evaporate
                water[r][c] -= 2;
            }
        }
    }

    // @lines total
    int ans = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) ans += water[r][c];
    printf("%d\n", ans);
    return 0;
}

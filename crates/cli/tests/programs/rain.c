// A right solution of rain, as C and as C++. The tests put habits into it.
#include <stdio.h>

static const int DOWN[] = {0, -1, -1, -1, 0, 1, 1, 1};
static const int RIGHT[] = {-1, -1, 0, 1, 1, 1, 0, -1};
static int n, water[50][50], cloud[50][50], rained[50][50];

#define EACH_CELL for (int cell = 0, r = 0, c = 0; cell < n * n; cell++, r = cell / n, c = cell % n)

static int wrap(int index) { return (index % n + n) % n; }

static int is_wet(int r, int c) { return r >= 0 && c >= 0 && r < n && c < n && water[r][c] > 0; }

static int solve(void) {
    int m = 0, d = 0, s = 0, total = 0;
    scanf("%d %d", &n, &m);
    EACH_CELL {
        scanf("%d", &water[r][c]);
        cloud[r][c] = r >= n - 2 && c < 2;
    }
    while (m-- > 0) {
        scanf("%d %d", &d, &s);
        EACH_CELL { rained[wrap(r + DOWN[d - 1] * s)][wrap(c + RIGHT[d - 1] * s)] = cloud[r][c]; }
        EACH_CELL { water[r][c] += rained[r][c]; }
        EACH_CELL {
            for (int k = 1; k < 8 && rained[r][c]; k += 2) {
                water[r][c] += is_wet(r + DOWN[k], c + RIGHT[k]);
            }
        }
        EACH_CELL {
            cloud[r][c] = !rained[r][c] && water[r][c] >= 2;
            water[r][c] -= 2 * cloud[r][c];
        }
    }
    EACH_CELL { total += water[r][c]; }
    return total;
}

int main(void) { printf("%d\n", solve()); }

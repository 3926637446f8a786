#include <cstdio>

// @lines all
int N;
// @size
int a[503][503];

// @table path shares alpha
const int dr[] = {0, 1, 0, -1};
const int dc[] = {-1, 0, 1, 0};

// @lines path shares alpha lost
void blow(int r, int c, int d) {
    int s = a[r][c];
    // @lines shares
    int one = s / 100;
    int two = s * 2 / 100;
    int five = s * 5 / 100;
    int seven = s * 7 / 100;
    int ten = s / 10;
    int left = (d + 1) % 4;
    int right = (d + 3) % 4;
    a[r - dr[d] + dr[left]][c - dc[d] + dc[left]] += one;
    a[r - dr[d] + dr[right]][c - dc[d] + dc[right]] += one;
    a[r + 2 * dr[left]][c + 2 * dc[left]] += two;
    a[r + 2 * dr[right]][c + 2 * dc[right]] += two;
    a[r + dr[left]][c + dc[left]] += seven;
    a[r + dr[right]][c + dc[right]] += seven;
    a[r + dr[d] + dr[left]][c + dc[d] + dc[left]] += ten;
    a[r + dr[d] + dr[right]][c + dc[d] + dc[right]] += ten;
    a[r + 2 * dr[d]][c + 2 * dc[d]] += five;
    // @lines alpha
    a[r + dr[d]][c + dc[d]] += s - 2 * (one + two + seven + ten) - five;
    // @lines path shares alpha lost
    a[r][c] = 0;
}

// @lines input
int main() {
    scanf("%d", &N);
    for (int i = 2; i < N + 2; i++)
        for (int j = 2; j < N + 2; j++) scanf("%d", &a[i][j]);

    // @lines path
    int r = N / 2 + 2, c = N / 2 + 2;
    int d = 0, len = 1, moved = 0;
    for (int t = 1; t < N * N; t++) {
        r += dr[d];
        c += dc[d];
        // @lines path shares alpha lost
        blow(r, c, d);
        // @lines path
        moved++;
        if (moved == len) {
            // @reset
            moved = 0;
            if (d % 2 == 1) len++;
            d = (d + 1) % 4;
        }
    }

    // @lines lost
    int out = 0;
    for (int i = 0; i < N + 4; i++)
        for (int j = 0; j < N + 4; j++)
            if (i < 2 || j < 2 || i > N + 1 || j > N + 1) out += a[i][j];
    printf("%d\n", out);
}

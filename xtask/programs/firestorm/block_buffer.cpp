#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

// @lines all
int n, q, level;
// @size
int ice[64][64], buffer[64][64];
// @lines melt largest
// @size
bool melts[64][64], visited[64][64];
// @table melt largest
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

// @lines rotate
void turn(int x, int y, int len) {
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++) buffer[i][j] = ice[x + len - 1 - j][y + i];
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++) ice[x + i][y + j] = buffer[i][j];
}

// @lines melt
void melt() {
    // @reset
    memset(melts, 0, sizeof(melts));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                int nx = i + dx[d];
                int ny = j + dy[d];
                if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
                if (ice[nx][ny] > 0) cnt++;
            }
            if (cnt < 3) melts[i][j] = true;
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (melts[i][j] && ice[i][j] > 0) ice[i][j]--;
}

// @lines largest
int dfs(int x, int y) {
    visited[x][y] = true;
    int size = 1;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d];
        int ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
        if (!visited[nx][ny] && ice[nx][ny] > 0) size += dfs(nx, ny);
    }
    return size;
}

// @lines input
int main() {
    cin >> n >> q;
    // @lines all
    n = 1 << n;
    // @lines input
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> ice[i][j];

    // @lines rotate melt
    while (q--) {
        // @lines rotate
        cin >> level;
        int len = 1 << level;
        for (int i = 0; i < n; i += len)
            for (int j = 0; j < n; j += len) turn(i, j, len);
        // @lines melt
        melt();
    }

    // @lines total largest
    int sum = 0, best = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            // @lines total
            sum += ice[i][j];
            // @lines largest
            if (ice[i][j] > 0 && !visited[i][j]) best = max(best, dfs(i, j));
        }
    }
    // @lines total largest
    cout << sum << '\n' << best << '\n';
}

#include <iostream>
using namespace std;

// @lines all
int n;
// @size
int board[500][500];
// @lines lost
int answer;

// @table path shares alpha
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};
// @table shares
int sx[4][9] = {{-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {-1, -1, 0, 0, 0, 0, 1, 1, 2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {1, 1, 0, 0, 0, 0, -1, -1, -2}};
int sy[4][9] = {{1, 1, 0, 0, 0, 0, -1, -1, -2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {-1, -1, 0, 0, 0, 0, 1, 1, 2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0}};
int percent[9] = {1, 1, 2, 2, 7, 7, 10, 10, 5};

// @lines path shares alpha lost
void spread(int x, int y, int d) {
    int sand = board[x][y];
    // @lines alpha
    int rest = sand;
    // @lines shares
    for (int i = 0; i < 9; i++) {
        int nx = x + sx[d][i];
        int ny = y + sy[d][i];
        int part = sand * percent[i] / 100;
        // @lines alpha
        rest -= part;
        // @lines shares lost
        if (nx < 0 || ny < 0 || nx >= n || ny >= n) {
            // @lines lost
            answer += part;
        } else {
            // @lines shares
            board[nx][ny] += part;
        }
    }
    // @lines alpha
    int nx = x + dx[d];
    int ny = y + dy[d];
    // @lines alpha lost
    if (nx < 0 || ny < 0 || nx >= n || ny >= n) {
        // @lines lost
        answer += rest;
    } else {
        // @lines alpha
        board[nx][ny] += rest;
    }
    // @lines path shares alpha lost
    board[x][y] = 0;
}

// @lines input
int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> board[i][j];
        }
    }
    // @lines path
    int x = n / 2, y = n / 2;
    int d = 0;
    for (int len = 1; len <= n; len++) {
        for (int turn = 0; turn < 2; turn++) {
            for (int k = 0; k < len; k++) {
                if (x == 0 && y == 0) break;
                x += dx[d];
                y += dy[d];
                // @lines path shares alpha lost
                spread(x, y, d);
            }
            // @lines path
            d = (d + 1) % 4;
        }
    }
    // @lines lost
    cout << answer << '\n';
    return 0;
}

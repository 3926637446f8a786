#include <iostream>
using namespace std;

// @lines input blow
int n;
// @size
int board[500][500];
int answer;

// @table blow
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};
int sx[4][9] = {{-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {-1, -1, 0, 0, 0, 0, 1, 1, 2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {1, 1, 0, 0, 0, 0, -1, -1, -2}};
int sy[4][9] = {{1, 1, 0, 0, 0, 0, -1, -1, -2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0},
                {-1, -1, 0, 0, 0, 0, 1, 1, 2},
                {-1, 1, -2, 2, -1, 1, -1, 1, 0}};
int percent[9] = {1, 1, 2, 2, 7, 7, 10, 10, 5};

// @lines blow
void spread(int x, int y, int d) {
    int sand = board[x][y];
    int rest = sand;
    for (int i = 0; i < 9; i++) {
        int nx = x + sx[d][i];
        int ny = y + sy[d][i];
        int part = sand * percent[i] / 100;
        rest -= part;
        if (nx < 0 || ny < 0 || nx >= n || ny >= n) {
            answer += part;
        } else {
            board[nx][ny] += part;
        }
    }
    int nx = x + dx[d];
    int ny = y + dy[d];
    if (nx < 0 || ny < 0 || nx >= n || ny >= n) {
        answer += rest;
    } else {
        board[nx][ny] += rest;
    }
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
    // @dump input board 0 answer
    // @lines blow
    int x = n / 2, y = n / 2;
    int d = 0;
    for (int len = 1; len <= n; len++) {
        for (int turn = 0; turn < 2; turn++) {
            for (int k = 0; k < len; k++) {
                if (x == 0 && y == 0) break;
                x += dx[d];
                y += dy[d];
                spread(x, y, d);
                // @dump blow board 0 answer
            }
            d = (d + 1) % 4;
        }
    }
    // @lines answer
    cout << answer << '\n';
    return 0;
}

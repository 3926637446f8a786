#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// @lines rotate
int L;
// @table melt largest
const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};

// @lines rotate
vector<vector<int>> rotated(const vector<vector<int>>& a, int n, int len) {
    // @lines rotate melt total largest
    // @size
    vector<vector<int>> b(n + 2, vector<int>(n + 2));
    // @lines rotate
    for (int r = 1; r <= n; r += len) {
        for (int c = 1; c <= n; c += len) {
            for (int i = 0; i < len; i++) {
                for (int j = 0; j < len; j++) {
                    b[r + j][c + len - 1 - i] = a[r + i][c + j];
                }
            }
        }
    }
    return b;
}

// @lines melt
void melt(vector<vector<int>>& a, int n) {
    vector<vector<int>> tmp = a;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (a[r][c] == 0) continue;
            int around = 0;
            for (int k = 0; k < 4; k++) {
                if (a[r + dr[k]][c + dc[k]] != 0) around++;
            }
            if (around <= 2) tmp[r][c] -= 1;
        }
    }
    a = tmp;
}

// @lines input
int main() {
    int N, Q;
    cin >> N >> Q;
    // @lines all
    int n = 1 << N;
    // @size
    vector<vector<int>> a(n + 2, vector<int>(n + 2));
    // @lines input
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cin >> a[i][j];
        }
    }
    // @lines rotate melt
    for (int t = 0; t < Q; t++) {
        // @lines rotate
        cin >> L;
        if (L > 0) a = rotated(a, n, 1 << L);
        // @lines melt
        melt(a, n);
    }

    // @lines total largest
    int total = 0, biggest = 0, cells = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (a[i][j] == 0) continue;
            queue<pair<int, int>> q;
            q.push({i, j});
            // @lines total
            total += a[i][j];
            // @lines total largest
            a[i][j] = 0;
            // @lines largest
            // @reset
            cells = 0;
            // @lines total largest
            while (!q.empty()) {
                int r = q.front().first, c = q.front().second;
                q.pop();
                // @lines largest
                cells++;
                // @lines total largest
                for (int k = 0; k < 4; k++) {
                    int nr = r + dr[k], nc = c + dc[k];
                    if (a[nr][nc] == 0) continue;
                    // @lines total
                    total += a[nr][nc];
                    // @lines total largest
                    a[nr][nc] = 0;
                    q.push({nr, nc});
                }
            }
            // @lines largest
            if (cells > biggest) biggest = cells;
        }
    }
    // @lines total largest
    cout << total << "\n" << biggest << "\n";
    return 0;
}

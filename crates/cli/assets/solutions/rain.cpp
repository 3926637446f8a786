#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
};

// Directions 1 to 8, clockwise from the left. Rows grow downwards, so up is -1.
// 방향 1~8은 왼쪽부터 시계 방향. 행 번호는 아래로 갈수록 커지므로 위쪽이 -1이다.
const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int n, m;
vector<vector<int>> water;
vector<Cell> clouds;

// The remainder of a negative number is negative, and s may be several times n.
// 음수의 나머지는 음수이고, s는 n보다 훨씬 클 수 있다.
int wrap(int index) { return (index % n + n) % n; }

void moveClouds(int d, int s) {
    for (Cell& cloud : clouds) {
        cloud.r = wrap(cloud.r + DR[d - 1] * s);
        cloud.c = wrap(cloud.c + DC[d - 1] * s);
    }
}

void rain() {
    for (Cell cloud : clouds) water[cloud.r][cloud.c]++;
}

// Only after all the rain has fallen: it may wet a neighbour that was dry.
// 비가 모두 내린 뒤에 한다. 비어 있던 대각선 칸에 방금 물이 생겼을 수 있다.
void copyWater() {
    for (Cell cloud : clouds) {
        for (int diagonal = 1; diagonal < 8; diagonal += 2) {
            int nr = cloud.r + DR[diagonal], nc = cloud.c + DC[diagonal];
            // The grid does not wrap here. Count the neighbours, not their water.
            // 여기서는 격자의 양 끝이 이어지지 않는다. 물의 양이 아니라 칸의 수를 더한다.
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (water[nr][nc] > 0) water[cloud.r][cloud.c]++;
        }
    }
}

void evaporate() {
    // Only this step's cells, where the clouds are after their move.
    // 이번에 비가 내린 칸, 곧 이동한 뒤의 구름 위치만 제외한다.
    vector<vector<bool>> rained(n, vector<bool>(n));
    for (Cell cloud : clouds) rained[cloud.r][cloud.c] = true;
    clouds.clear();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (water[r][c] >= 2 && !rained[r][c]) {
                water[r][c] -= 2;
                clouds.push_back({r, c});
            }
        }
    }
}

int main() {
    cin >> n >> m;
    water.assign(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> water[r][c];
    }

    clouds = {{n - 1, 0}, {n - 1, 1}, {n - 2, 0}, {n - 2, 1}};
    for (int step = 0; step < m; step++) {
        int d, s;
        cin >> d >> s;
        moveClouds(d, s);
        rain();
        copyWater();
        evaporate();
    }

    long long total = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) total += water[r][c];
    }
    cout << total << '\n';
}

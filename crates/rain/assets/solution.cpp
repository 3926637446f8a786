#include <iostream>
#include <vector>
using namespace std;

// part: rain copy evaporate
struct Cell {
    int r, c;
};

// part: rain copy
// Directions 1 to 8, clockwise from the left. Rows grow downwards, so up is -1.
// 방향 1~8은 왼쪽부터 시계 방향. 행 번호는 아래로 갈수록 커지므로 위쪽이 -1이다.
const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

// part: input rain copy evaporate total
int n;
vector<vector<int>> water;

// part: rain copy evaporate
vector<Cell> clouds;

// part: input
struct Move {
    int d, s;
};
vector<Move> moves;

// part: input
void readInput() {
    int m;
    cin >> n >> m;
    water.assign(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> water[r][c];
    }
    // Each move is a line of its own: d, then s.
    // 이동은 한 줄에 하나씩 d, s 순서로 주어진다.
    moves.resize(m);
    for (int step = 0; step < m; step++) cin >> moves[step].d >> moves[step].s;
}

// part: rain
void placeFirstClouds() { clouds = {{n - 1, 0}, {n - 1, 1}, {n - 2, 0}, {n - 2, 1}}; }

// part: rain
// The remainder of a negative number is negative, and s may be several times n.
// 음수의 나머지는 음수이고, s는 n보다 훨씬 클 수 있다.
int wrap(int index) { return (index % n + n) % n; }

// part: rain
void moveClouds(int d, int s) {
    for (Cell& cloud : clouds) {
        cloud.r = wrap(cloud.r + DR[d - 1] * s);
        cloud.c = wrap(cloud.c + DC[d - 1] * s);
    }
}

// part: rain
void rain() {
    for (Cell cloud : clouds) water[cloud.r][cloud.c]++;
}

// part: copy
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

// part: evaporate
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

// part: total
long long totalWater() {
    long long total = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) total += water[r][c];
    }
    return total;
}

int main() {
    readInput();
    placeFirstClouds();
    for (Move next : moves) {
        moveClouds(next.d, next.s);
        rain();
        copyWater();
        evaporate();
    }
    cout << totalWater() << '\n';
}

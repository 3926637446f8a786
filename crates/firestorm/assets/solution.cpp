#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// part: melt largest
struct Cell {
    int r, c;
};

// part: melt largest
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

// part: input rotate melt total largest
int side;
vector<vector<int>> ice;

// part: input
vector<int> levels;

// part: input
void readInput() {
    int n, q;
    cin >> n >> q;
    // The side is 2 to the power of N. All the levels are on one line.
    // 한 변의 길이는 N이 아니라 2의 N제곱이다. 단계 L은 모두 한 줄에 주어진다.
    side = 1 << n;
    ice.assign(side, vector<int>(side));
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) cin >> ice[r][c];
    }
    levels.resize(q);
    for (int step = 0; step < q; step++) cin >> levels[step];
}

// part: melt largest
// Outside the grid there is no ice.
// 격자 밖에는 얼음이 없다.
bool hasIce(int r, int c) { return r >= 0 && r < side && c >= 0 && c < side && ice[r][c] > 0; }

// part: rotate
void rotateBlocks(int level) {
    int size = 1 << level;
    // Into a new grid, so that no cell is overwritten before it has moved.
    // 아직 옮기지 않은 칸을 덮어쓰지 않도록 새 격자에 옮긴다.
    vector<vector<int>> turned(side, vector<int>(side));
    for (int top = 0; top < side; top += size) {
        for (int left = 0; left < side; left += size) {
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    // Clockwise: a block's first row becomes its last column.
                    // 시계 방향이므로 부분 격자의 첫 행이 마지막 열이 된다.
                    turned[top + c][left + size - 1 - r] = ice[top + r][left + c];
                }
            }
        }
    }
    ice = turned;
}

// part: melt
void melt() {
    // All cells melt at once, so find them all before changing any.
    // 모든 칸이 동시에 녹으므로 녹을 칸을 다 찾은 뒤에 줄인다.
    vector<Cell> melting;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            int neighbours = 0;
            for (int d = 0; d < 4; d++) {
                if (hasIce(r + DR[d], c + DC[d])) neighbours++;
            }
            // An empty cell does not go below 0.
            // 얼음이 없는 칸은 더 줄어들지 않는다.
            if (ice[r][c] > 0 && neighbours < 3) melting.push_back({r, c});
        }
    }
    for (Cell cell : melting) ice[cell.r][cell.c]--;
}

// part: total
long long totalIce() {
    long long total = 0;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) total += ice[r][c];
    }
    return total;
}

// part: largest
vector<vector<bool>> seen;

// part: largest
int groupSize(Cell start) {
    // Mark each cell as it joins the queue, the first one too, or it is counted twice.
    // 시작 칸을 포함해 큐에 넣을 때 방문 표시를 해야 같은 칸을 두 번 세지 않는다.
    seen[start.r][start.c] = true;
    queue<Cell> waiting;
    waiting.push(start);
    int size = 0;
    while (!waiting.empty()) {
        Cell cell = waiting.front();
        waiting.pop();
        size++;
        for (int d = 0; d < 4; d++) {
            int nr = cell.r + DR[d], nc = cell.c + DC[d];
            if (hasIce(nr, nc) && !seen[nr][nc]) {
                seen[nr][nc] = true;
                waiting.push({nr, nc});
            }
        }
    }
    return size;
}

// part: largest
int largestGroup() {
    seen.assign(side, vector<bool>(side));
    // With no ice the answer is 0, so no search starts on an empty cell.
    // 얼음이 없으면 답은 0이다. 빈 칸에서는 탐색을 시작하지 않는다.
    int largest = 0;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (hasIce(r, c) && !seen[r][c]) largest = max(largest, groupSize({r, c}));
        }
    }
    return largest;
}

int main() {
    readInput();
    for (int level : levels) {
        rotateBlocks(level);
        // Level 0 turns nothing, but the ice still melts.
        // L = 0이면 격자는 그대로지만 얼음은 녹는다.
        melt();
    }
    cout << totalIce() << '\n' << largestGroup() << '\n';
}

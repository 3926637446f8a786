#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// part: path shares alpha
// Left, down, right, up: each is a left turn from the one before.
// 왼쪽, 아래, 오른쪽, 위. 차례로 왼쪽으로 꺾은 방향이다.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {-1, 0, 1, 0};

// part: shares
// In cells ahead and to the left as the tornado sees it, so one table fits every way.
// 토네이도가 보는 방향 기준으로 앞과 왼쪽으로 몇 칸인지 적어, 표 하나를 네 방향에 모두 쓴다.
struct Share {
    int ahead, left, percent;
};
const Share SHARES[9] = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7},  {0, -1, 7},
                         {0, 2, 2}, {0, -2, 2}, {-1, 1, 1},  {-1, -1, 1}};

// part: input path alpha lost
int n;
vector<vector<int>> sand;

// part: input
void readInput() {
    cin >> n;
    sand.assign(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> sand[r][c];
    }
}

// part: lost
long long lost = 0;

// part: lost
void land(int r, int c, int amount) {
    if (r >= 0 && r < n && c >= 0 && c < n) {
        sand[r][c] += amount;
    } else {
        lost += amount;
    }
}

// part: shares
int scatter(int r, int c, int d, int pile) {
    int side = (d + 1) % 4;
    int scattered = 0;
    for (Share share : SHARES) {
        // Each share is of the whole pile, rounded down in whole numbers.
        // 비율은 언제나 처음 양에 곱하고, 정수 나눗셈으로 각각 버린다.
        int amount = pile * share.percent / 100;
        int nr = r + share.ahead * DR[d] + share.left * DR[side];
        int nc = c + share.ahead * DC[d] + share.left * DC[side];
        land(nr, nc, amount);
        // Also when the share left the grid.
        // 격자 밖으로 나간 모래도 날아간 양에 더한다.
        scattered += amount;
    }
    return scattered;
}

// part: alpha
void blow(int r, int c, int d) {
    int pile = sand[r][c];
    sand[r][c] = 0;
    // Alpha is what is left, not 55%. It can leave the grid too.
    // 알파는 55%가 아니라 남은 모래 전부다. 알파도 격자 밖으로 나갈 수 있다.
    int alpha = pile - scatter(r, c, d, pile);
    land(r + DR[d], c + DC[d], alpha);
}

// part: path
void spiral() {
    int r = n / 2, c = n / 2;
    for (int leg = 0; leg < 2 * n - 1; leg++) {
        int d = leg % 4;
        // The legs are 1, 1, 2, 2, ... long. The last is n - 1 again, and ends in the corner.
        // 1, 1, 2, 2, ...칸씩 간다. 마지막에는 n - 1칸을 한 번 더 가서 (1, 1)에 도착한다.
        int length = min(leg / 2 + 1, n - 1);
        for (int step = 0; step < length; step++) {
            r += DR[d];
            c += DC[d];
            // The cell that it arrives on, not the one that it leaves.
            // 떠난 칸이 아니라 도착한 칸의 모래를 날린다.
            blow(r, c, d);
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    readInput();
    spiral();
    cout << lost << '\n';
}

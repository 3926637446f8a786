#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

// @lines all
int N, M, direction, speed;
// @size
int A[50][50];
// @lines evaporate
// @size
bool rained[50][50];
// @lines rain copy evaporate
vector<pair<int, int>> clouds;
// @table rain copy
int dy[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int dx[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

// @lines rain copy
void moveAndRain(int d, int s) {
    for (auto& cloud : clouds) {
        // @lines rain
        int y = (cloud.first + dy[d] * (s % N) + N) % N;
        int x = (cloud.second + dx[d] * (s % N) + N) % N;
        // @lines rain copy
        cloud = {y, x};
        // @lines rain
        A[y][x]++;
        // @lines rain evaporate
        rained[y][x] = true;
    }
}

// @lines copy
void copyWater() {
    for (auto [y, x] : clouds) {
        int cnt = 0;
        for (int d = 2; d <= 8; d += 2) {
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (ny < 0 || ny >= N || nx < 0 || nx >= N) continue;
            if (A[ny][nx] > 0) cnt++;
        }
        A[y][x] += cnt;
    }
}

// @lines rain copy evaporate
void makeClouds() {
    // @reset
    clouds.clear();
    // @lines evaporate
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            if (A[i][j] >= 2 && !rained[i][j]) {
                A[i][j] -= 2;
                // @lines rain evaporate
                clouds.push_back({i, j});
            }
        }
    }
    // @lines evaporate
    // @reset
    memset(rained, false, sizeof(rained));
}

// @lines input
int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> A[i][j];
        }
    }
    // @lines rain
    clouds = {{N - 1, 0}, {N - 1, 1}, {N - 2, 0}, {N - 2, 1}};
    // @lines rain copy evaporate
    for (int t = 0; t < M; t++) {
        // @lines rain
        cin >> direction >> speed;
        moveAndRain(direction, speed);
        // @lines copy
        copyWater();
        // @lines evaporate
        makeClouds();
    }
    // @lines total
    int sum = 0;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            sum += A[i][j];
        }
    }
    cout << sum << endl;
}

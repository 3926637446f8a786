from __future__ import annotations


# part: input
def read_input() -> tuple[int, list[list[int]]]:
    n = int(input())
    sand = [list(map(int, input().split())) for _ in range(n)]
    return n, sand


n, sand = read_input()

# part: path shares alpha
# Left, down, right, up: each is a left turn from the one before.
# 왼쪽, 아래, 오른쪽, 위. 차례로 왼쪽으로 꺾은 방향이다.
DR = [0, 1, 0, -1]
DC = [-1, 0, 1, 0]


# part: path
def spiral() -> None:
    r = c = n // 2
    for leg in range(2 * n - 1):
        d = leg % 4
        # The legs are 1, 1, 2, 2, ... long. The last is n - 1 again, and ends in the corner.
        # 1, 1, 2, 2, ...칸씩 간다. 마지막에는 n - 1칸을 한 번 더 가서 (1, 1)에 도착한다.
        for _ in range(min(leg // 2 + 1, n - 1)):
            r += DR[d]
            c += DC[d]
            # The cell that it arrives on, not the one that it leaves.
            # 떠난 칸이 아니라 도착한 칸의 모래를 날린다.
            blow(r, c, d)


# part: shares
# (cells ahead, cells to the left, percent) as the tornado sees it, so one table fits every way.
# 토네이도가 보는 방향 기준의 (앞으로, 왼쪽으로, 비율). 표 하나를 네 방향에 모두 쓴다.
SHARES = [
    (2, 0, 5),
    (1, 1, 10),
    (1, -1, 10),
    (0, 1, 7),
    (0, -1, 7),
    (0, 2, 2),
    (0, -2, 2),
    (-1, 1, 1),
    (-1, -1, 1),
]


# part: shares
def scatter(r: int, c: int, d: int, pile: int) -> int:
    dr, dc = DR[d], DC[d]
    left_r, left_c = DR[(d + 1) % 4], DC[(d + 1) % 4]
    scattered = 0
    for ahead, left, percent in SHARES:
        # Each share is of the whole pile, rounded down in whole numbers.
        # 비율은 언제나 처음 양에 곱하고, 정수 나눗셈으로 각각 버린다.
        share = pile * percent // 100
        land(r + ahead * dr + left * left_r, c + ahead * dc + left * left_c, share)
        # Also when the share left the grid.
        # 격자 밖으로 나간 모래도 날아간 양에 더한다.
        scattered += share
    return scattered


# part: alpha
def blow(r: int, c: int, d: int) -> None:
    pile = sand[r][c]
    sand[r][c] = 0
    # Alpha is what is left, not 55%. It can leave the grid too.
    # 알파는 55%가 아니라 남은 모래 전부다. 알파도 격자 밖으로 나갈 수 있다.
    alpha = pile - scatter(r, c, d, pile)
    land(r + DR[d], c + DC[d], alpha)


# part: lost
lost = 0


# part: lost
def land(r: int, c: int, amount: int) -> None:
    global lost
    # Check the lower bounds too: Python takes -1 for the last row.
    # 파이썬에서 -1은 마지막 행이므로 0 이상인지도 꼭 확인한다.
    if 0 <= r < n and 0 <= c < n:
        sand[r][c] += amount
    else:
        lost += amount


spiral()
print(lost)

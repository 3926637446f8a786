# @habit never-clears
# @lines input
N = int(input())
desert = [list(map(int, input().split())) for _ in range(N)]
ans = 0
# @dump input desert 0 ans

# @table blow
left = [
    (-2, 0, 2),
    (2, 0, 2),
    (-1, -1, 10),
    (1, -1, 10),
    (-1, 0, 7),
    (1, 0, 7),
    (-1, 1, 1),
    (1, 1, 1),
    (0, -2, 5),
    (0, -1, 0),
]
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
# @lines blow
down = [(-y, x, p) for x, y, p in left]
right = [(x, -y, p) for x, y, p in left]
up = [(y, x, p) for x, y, p in left]
winds = [left, down, right, up]


def blow(x: int, y: int, d: int) -> None:
    global ans
    gone = 0
    for i, j, p in winds[d]:
        nx = x + i
        ny = y + j
        if p == 0:
            amount = desert[x][y] - gone
        else:
            amount = desert[x][y] * p // 100
        gone += amount
        if 0 <= nx < N and 0 <= ny < N:
            desert[nx][ny] += amount
        else:
            ans += amount


x = y = N // 2
length = 0
for turn in range(2 * N - 1):
    d = turn % 4
    if d % 2 == 0:
        length += 1
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        if y < 0:
            break
        blow(x, y, d)
        # @dump blow desert 0 ans

# @lines answer
print(ans)

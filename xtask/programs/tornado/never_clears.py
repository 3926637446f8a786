# @lines input
N = int(input())
desert = [list(map(int, input().split())) for _ in range(N)]
# @lines lost
ans = 0

# @table shares alpha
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
# @table path shares alpha
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
# @lines shares alpha
down = [(-y, x, p) for x, y, p in left]
right = [(x, -y, p) for x, y, p in left]
up = [(y, x, p) for x, y, p in left]
winds = [left, down, right, up]


# @lines path shares alpha lost
def blow(x: int, y: int, d: int) -> None:
    global ans
    # @lines alpha
    gone = 0
    # @lines shares alpha
    for i, j, p in winds[d]:
        nx = x + i
        ny = y + j
        if p == 0:
            # @lines alpha
            amount = desert[x][y] - gone
        else:
            # @lines shares
            amount = desert[x][y] * p // 100
        # @lines alpha
        gone += amount
        # @lines shares alpha lost
        if 0 <= nx < N and 0 <= ny < N:
            # @lines shares alpha
            desert[nx][ny] += amount
        else:
            # @lines lost
            ans += amount


# @lines path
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
        # @lines path shares alpha lost
        blow(x, y, d)

# @lines lost
print(ans)

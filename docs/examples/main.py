"""A solution of rain with two mistakes. docs/guide.md tracks them down."""

DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, 1]


def rain(clouds: set[tuple[int, int]], d: int, s: int) -> set[tuple[int, int]]:
    wet = {((r + DR[d - 1] * s) % n, (c + DC[d - 1] * s) % n) for r, c in clouds}
    for r, c in wet:
        water[r][c] += 1
    return wet


def copy(wet: set[tuple[int, int]]) -> None:
    for r, c in wet:
        for y, x in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
            if 0 <= y < n and 0 <= x < n and water[y][x] > 0:
                water[r][c] += 1


def evaporate(wet: set[tuple[int, int]]) -> set[tuple[int, int]]:
    clouds = set()
    for r in range(n):
        for c in range(n):
            if water[r][c] > 2 and (r, c) not in wet:
                water[r][c] -= 2
                clouds.add((r, c))
    return clouds


n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}
for _ in range(m):
    d, s = map(int, input().split())
    wet = rain(clouds, d, s)
    copy(wet)
    clouds = evaporate(wet)
print(sum(map(sum, water)))

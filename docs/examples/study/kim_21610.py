"""A right solution of rain that still reads input.txt."""

import sys

sys.stdin = open("input.txt")  # noqa: SIM115

WAY = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]

n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}
for _ in range(m):
    d, s = map(int, input().split())
    dr, dc = WAY[d - 1]
    clouds = {((r + dr * s) % n, (c + dc * s) % n) for r, c in clouds}
    for r, c in clouds:
        water[r][c] += 1
    for r, c in clouds:
        for y, x in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
            if 0 <= y < n and 0 <= x < n and water[y][x] > 0:
                water[r][c] += 1
    clouds = {(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2} - clouds
    for r, c in clouds:
        water[r][c] -= 2
print(sum(map(sum, water)))

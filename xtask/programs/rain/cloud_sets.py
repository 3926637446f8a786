import sys

# @table rain
WINDS = [(0, 0), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
# @table copy
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


# @lines rain
def move(clouds: set[tuple[int, int]], d: int, s: int) -> set[tuple[int, int]]:
    dr, dc = WINDS[d]
    return {((r - 1 + dr * s) % N + 1, (c - 1 + dc * s) % N + 1) for r, c in clouds}


def rain(clouds: set[tuple[int, int]]) -> None:
    for r, c in clouds:
        water[r][c] += 1


# @lines copy
def copy_water(clouds: set[tuple[int, int]]) -> list[list[int]]:
    after = [row[:] for row in water]
    for r, c in clouds:
        after[r][c] += sum(water[r + dr][c + dc] > 0 for dr, dc in DIAGONALS)
    return after


# @lines evaporate
def evaporate(old: set[tuple[int, int]]) -> set[tuple[int, int]]:
    new = set()
    for r in range(1, N + 1):
        for c in range(1, N + 1):
            if (r, c) in old or water[r][c] < 2:
                continue
            water[r][c] = water[r][c] - 2
            # @lines rain evaporate
            new.add((r, c))
    return new


# @lines input
N, M = map(int, sys.stdin.readline().split())
# @lines all
# @size
water = [[0] * (N + 2) for _ in range(N + 2)]
# @lines input
for i in range(1, N + 1):
    water[i][1 : N + 1] = map(int, sys.stdin.readline().split())

# @lines rain copy evaporate
orders = [tuple(map(int, sys.stdin.readline().split())) for _ in range(M)]
# @lines rain
sky = {(N, 1), (N, 2), (N - 1, 1), (N - 1, 2)}
# @lines rain copy evaporate
for d, s in orders:
    # @lines rain
    sky = move(sky, d, s)
    rain(sky)
    # @lines copy
    water = copy_water(sky)
    # @lines rain evaporate
    sky = evaporate(sky)

# @lines total
print(sum(sum(row) for row in water))

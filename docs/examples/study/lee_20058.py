"""A solution of firestorm whose blocks turn the wrong way."""

AROUND = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def rotate(ice: list[list[int]], size: int) -> list[list[int]]:
    turned = [[0] * side for _ in range(side)]
    for y in range(0, side, size):
        for x in range(0, side, size):
            for r in range(size):
                for c in range(size):
                    turned[y + size - 1 - c][x + r] = ice[y + r][x + c]
    return turned


def melt(ice: list[list[int]]) -> None:
    melting = []
    for r in range(side):
        for c in range(side):
            icy = 0
            for dr, dc in AROUND:
                if 0 <= r + dr < side and 0 <= c + dc < side and ice[r + dr][c + dc] > 0:
                    icy += 1
            if ice[r][c] > 0 and icy < 3:
                melting.append((r, c))
    for r, c in melting:
        ice[r][c] -= 1


def largest_group(ice: list[list[int]]) -> int:
    unseen = {(r, c) for r in range(side) for c in range(side) if ice[r][c] > 0}
    largest = 0
    while unseen:
        group = [unseen.pop()]
        for r, c in group:
            for dr, dc in AROUND:
                if (r + dr, c + dc) in unseen:
                    unseen.remove((r + dr, c + dc))
                    group.append((r + dr, c + dc))
        largest = max(largest, len(group))
    return largest


n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]
for level in map(int, input().split()):
    ice = rotate(ice, 2**level)
    melt(ice)
print(sum(map(sum, ice)))
print(largest_group(ice))

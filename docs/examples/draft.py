"""The start of a solution of firestorm: it reads the grid and rotates it."""

n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]
for level in map(int, input().split()):
    size = 2**level
    turned = [[0] * side for _ in range(side)]
    for y in range(0, side, size):
        for x in range(0, side, size):
            for r in range(size):
                for c in range(size):
                    turned[y + c][x + size - 1 - r] = ice[y + r][x + c]
    ice = turned

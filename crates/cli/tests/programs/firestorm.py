"""A right solution of firestorm. The tests put mistakes and debug prints into it."""

n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]


def icy_around(r, c):
    around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in around if 0 <= y < side and 0 <= x < side and ice[y][x] > 0]


def group(r, c):
    ice[r][c] = 0
    cells = [(r, c)]
    for cell in cells:
        for y, x in icy_around(*cell):
            ice[y][x] = 0
            cells.append((y, x))
    return len(cells)


everywhere = [(r, c) for r in range(side) for c in range(side)]
for level in map(int, input().split()):
    block = 2**level
    old = [row[:] for row in ice]
    for r, c in everywhere:
        y, x = r % block, c % block
        ice[r - y + x][c - x + block - 1 - y] = old[r][c]
    # rotated
    for r, c in [(r, c) for r, c in everywhere if ice[r][c] and len(icy_around(r, c)) < 3]:
        ice[r][c] -= 1
    # melted

print(sum(map(sum, ice)))
print(max([group(r, c) for r, c in everywhere if ice[r][c] > 0], default=0))

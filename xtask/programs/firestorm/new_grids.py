import sys

# @table melt largest
AROUND = ((0, 1), (1, 0), (0, -1), (-1, 0))


# @lines rotate
def rotate(grid: list[list[int]], n: int, step: int) -> list[list[int]]:
    # @size
    new = [[0] * n for _ in range(n)]
    for r in range(0, n, step):
        for c in range(0, n, step):
            for i in range(step):
                for j in range(step):
                    new[r + j][c + step - 1 - i] = grid[r + i][c + j]
    return new


# @lines melt
def melt(grid: list[list[int]], n: int) -> list[list[int]]:
    new = [row[:] for row in grid]
    for r in range(n):
        row = new[r]
        for c in range(n):
            icy = 0
            for dr, dc in AROUND:
                nr, nc = r + dr, c + dc
                if nr < 0 or nc < 0 or nr >= n or nc >= n:
                    continue
                if grid[nr][nc] > 0:
                    icy += 1
            if icy <= 2:
                row[c] = max(0, row[c] - 1)
    return new


# @lines largest
def wipe(grid: list[list[int]], n: int, r: int, c: int) -> int:
    stack = [(r, c)]
    grid[r][c] = 0
    count = 1
    while stack:
        r, c = stack.pop()
        for dr, dc in AROUND:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] != 0:
                grid[nr][nc] = 0
                count += 1
                stack.append((nr, nc))
    return count


# @lines input
def solve() -> None:
    power, q = map(int, sys.stdin.readline().split())
    # @lines all
    n = 1 << power
    # @lines input
    ice = [[int(word) for word in sys.stdin.readline().split()] for _ in range(n)]
    # @lines rotate melt
    levels = list(map(int, sys.stdin.readline().split()))
    for t in range(q):
        # @lines rotate
        ice = rotate(ice, n, 1 << levels[t])
        # @lines melt
        ice = melt(ice, n)

    # @lines total
    print(sum(sum(row) for row in ice))
    # @lines largest
    largest = 0
    for r in range(n):
        for c in range(n):
            if ice[r][c] > 0:
                largest = max(largest, wipe(ice, n, r, c))
    print(largest)


# @lines all
solve()

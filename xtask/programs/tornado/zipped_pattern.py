import sys

# @table path shares alpha
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
# @table shares
PATTERN = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]


# @lines path shares alpha lost
def scatter(board: list[list[int]], r: int, c: int, d: int, rates: list[list[int]]) -> int:
    n = len(board)
    sand = board[r][c]
    board[r][c] = 0
    # @lines alpha
    alpha = sand
    # @lines lost
    out = 0
    # @lines shares
    for i in range(5):
        for j in range(5):
            if rates[i][j] == 0:
                continue
            part = sand * rates[i][j] // 100
            # @lines alpha
            alpha -= part
            # @lines shares
            nr, nc = r + i - 2, c + j - 2
            # @lines shares lost
            if nr < 0 or nr >= n or nc < 0 or nc >= n:
                # @lines lost
                out += part
            else:
                # @lines shares
                board[nr][nc] += part
    # @lines alpha
    nr, nc = r + MOVES[d][0], c + MOVES[d][1]
    # @lines alpha lost
    if 0 <= nr < n and 0 <= nc < n:
        # @lines alpha
        board[nr][nc] += alpha
        # @lines lost
        return out
    return out + alpha


# @lines input
def main() -> None:
    n = int(sys.stdin.readline())
    board = []
    for _ in range(n):
        board.append(list(map(int, sys.stdin.readline().split())))
    # @lines lost
    answer = 0

    # @lines path
    # @size
    visited = [[False] * n for _ in range(n)]
    # @lines shares
    rates = PATTERN
    # @lines path
    r, c = n // 2, n // 2
    # @lines path shares
    d = 0
    # @lines path
    for _ in range(n * n - 1):
        visited[r][c] = True
        r += MOVES[d][0]
        c += MOVES[d][1]
        # @lines path shares alpha lost
        answer += scatter(board, r, c, d, rates)
        # @lines path shares
        nd = (d + 1) % 4
        if not visited[r + MOVES[nd][0]][c + MOVES[nd][1]]:
            d = nd
            # @lines shares
            rates = [list(row) for row in zip(*rates)][::-1]
    # @lines lost
    print(answer)


# @lines all
main()

import sys

# @table blow
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
PATTERN = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]


# @lines blow
def scatter(board: list[list[int]], r: int, c: int, d: int, rates: list[list[int]]) -> int:
    n = len(board)
    sand = board[r][c]
    board[r][c] = 0
    alpha = sand
    out = 0
    for i in range(5):
        for j in range(5):
            if rates[i][j] == 0:
                continue
            part = sand * rates[i][j] // 100
            alpha -= part
            nr, nc = r + i - 2, c + j - 2
            if nr < 0 or nr >= n or nc < 0 or nc >= n:
                out += part
            else:
                board[nr][nc] += part
    nr, nc = r + MOVES[d][0], c + MOVES[d][1]
    if 0 <= nr < n and 0 <= nc < n:
        board[nr][nc] += alpha
        return out
    return out + alpha


# @lines input
def main() -> None:
    n = int(sys.stdin.readline())
    board = []
    for _ in range(n):
        board.append(list(map(int, sys.stdin.readline().split())))
    answer = 0
    # @dump input board 0 answer

    # @lines blow
    # @size
    visited = [[False] * n for _ in range(n)]
    rates = PATTERN
    r, c = n // 2, n // 2
    d = 0
    for _ in range(n * n - 1):
        visited[r][c] = True
        r += MOVES[d][0]
        c += MOVES[d][1]
        answer += scatter(board, r, c, d, rates)
        # @dump blow board 0 answer
        nd = (d + 1) % 4
        if not visited[r + MOVES[nd][0]][c + MOVES[nd][1]]:
            d = nd
            rates = [list(row) for row in zip(*rates)][::-1]
    # @lines answer
    print(answer)


main()

from collections import deque

# @lines input
N, Q = map(int, input().split())
# @lines all
size = 2**N
# @lines input
board = [list(map(int, input().split())) for _ in range(size)]
# @lines rotate melt
levels = list(map(int, input().split()))
# @table melt largest
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
# @lines melt
melting: list[tuple[int, int]] = []

# @lines rotate melt
for level in levels:
    # @lines rotate
    k = 2**level
    for x in range(0, size, k):
        for y in range(0, size, k):
            block = [board[x + i][y : y + k] for i in range(k)]
            turned = list(zip(*block[::-1]))
            for i in range(k):
                board[x + i][y : y + k] = turned[i]

    # @lines melt
    # @reset
    melting = []
    for x in range(size):
        for y in range(size):
            if board[x][y] == 0:
                continue
            # @reset
            cnt = 0
            for d in range(4):
                nx = x + dx[d]
                ny = y + dy[d]
                if 0 <= nx < size and 0 <= ny < size and board[nx][ny] > 0:
                    cnt += 1
            if cnt < 3:
                melting.append((x, y))
    for x, y in melting:
        board[x][y] -= 1

# @lines largest
# @size
visited = [[False] * size for _ in range(size)]
best = 0
for i in range(size):
    for j in range(size):
        if visited[i][j] or board[i][j] == 0:
            continue
        visited[i][j] = True
        queue = deque([(i, j)])
        # @reset
        cnt = 0
        while queue:
            x, y = queue.popleft()
            cnt += 1
            for d in range(4):
                nx = x + dx[d]
                ny = y + dy[d]
                if 0 <= nx < size and 0 <= ny < size and board[nx][ny] and not visited[nx][ny]:
                    visited[nx][ny] = True
                    queue.append((nx, ny))
        best = max(best, cnt)
# @lines total
print(sum(map(sum, board)))
# @lines largest
print(best)

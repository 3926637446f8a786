# @lines input
n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]

# @table rain copy
dx = [0, -1, -1, -1, 0, 1, 1, 1]
dy = [-1, -1, 0, 1, 1, 1, 0, -1]
# @lines rain
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
# @lines rain evaporate
# @size
visited = [[False] * n for _ in range(n)]

# @lines rain copy evaporate
for _ in range(m):
    # @lines rain
    d, s = map(int, input().split())
    # @lines rain copy
    moved = []
    # @lines rain
    for x, y in clouds:
        nx = (x + dx[d - 1] * s) % n
        ny = (y + dy[d - 1] * s) % n
        arr[nx][ny] += 1
        # @lines rain evaporate
        visited[nx][ny] = True
        # @lines rain copy
        moved.append((nx, ny))

    # @lines copy
    for x, y in moved:
        # @reset
        cnt = 0
        for k in range(1, 8, 2):
            nx = x + dx[k]
            ny = y + dy[k]
            if 0 <= nx < n and 0 <= ny < n and arr[nx][ny] > 0:
                cnt += 1
        arr[x][y] += cnt

    # @lines rain copy evaporate
    # @reset
    clouds = []
    # @lines evaporate
    for i in range(n):
        for j in range(n):
            if arr[i][j] >= 2 and not visited[i][j]:
                arr[i][j] -= 2
                # @lines rain evaporate
                clouds.append((i, j))
            # @lines evaporate
            # @reset
            visited[i][j] = False

# @lines total
answer = 0
for i in range(n):
    answer += sum(arr[i])
print(answer)

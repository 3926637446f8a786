from __future__ import annotations

from collections import deque


# part: input
def read_input() -> tuple[list[list[int]], list[int]]:
    n, _ = map(int, input().split())
    # The side is 2 to the power of N. All the levels are on one line.
    # 한 변의 길이는 N이 아니라 2의 N제곱이다. 단계 L은 모두 한 줄에 주어진다.
    ice = [list(map(int, input().split())) for _ in range(2**n)]
    levels = list(map(int, input().split()))
    return ice, levels


# part: rotate
def rotate(ice: list[list[int]], level: int) -> list[list[int]]:
    side = len(ice)
    size = 2**level
    # Into a new grid, so that no cell is overwritten before it has moved.
    # 아직 옮기지 않은 칸을 덮어쓰지 않도록 새 격자에 옮긴다.
    turned = [[0] * side for _ in range(side)]
    for top in range(0, side, size):
        for r in range(size):
            row = ice[top + r]
            for left in range(0, side, size):
                # Clockwise: a block's first row becomes its last column.
                # 시계 방향이므로 부분 격자의 첫 행이 마지막 열이 된다.
                column = left + size - 1 - r
                for c in range(size):
                    turned[top + c][column] = row[left + c]
    return turned


# part: melt
def melt(ice: list[list[int]]) -> None:
    side = len(ice)
    # All cells melt at once, so look at the ice as it was. The border stands for the outside.
    # 모든 칸이 동시에 녹으므로 녹기 전 상태를 보고 판단한다. 테두리는 얼음이 없는 격자 밖이다.
    border = [0] * (side + 2)
    icy = [border] + [[0] + [1 if cell else 0 for cell in row] + [0] for row in ice] + [border]
    for r in range(side):
        above, here, below = icy[r], icy[r + 1], icy[r + 2]
        for c in range(1, side + 1):
            # An empty cell does not go below 0.
            # 얼음이 없는 칸은 더 줄어들지 않는다.
            if here[c] and above[c] + below[c] + here[c - 1] + here[c + 1] < 3:
                ice[r][c - 1] -= 1


# part: total
def total_ice(ice: list[list[int]]) -> int:
    return sum(map(sum, ice))


# part: largest
# With a queue: a group can have 4,096 cells, which is too deep for recursion.
# 덩어리가 4,096칸까지 커져 재귀로는 깊이 제한에 걸리므로 큐를 쓴다.
def group_size(ice: list[list[int]], seen: list[list[bool]], start: tuple[int, int]) -> int:
    side = len(ice)
    # Mark each cell as it joins the queue, the first one too, or it is counted twice.
    # 시작 칸을 포함해 큐에 넣을 때 방문 표시를 해야 같은 칸을 두 번 세지 않는다.
    seen[start[0]][start[1]] = True
    queue = deque([start])
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < side and 0 <= nc < side and ice[nr][nc] > 0 and not seen[nr][nc]:
                seen[nr][nc] = True
                queue.append((nr, nc))
    return size


# part: largest
def largest_group(ice: list[list[int]]) -> int:
    side = len(ice)
    seen = [[False] * side for _ in range(side)]
    # With no ice the answer is 0, so no search starts on an empty cell.
    # 얼음이 없으면 답은 0이다. 빈 칸에서는 탐색을 시작하지 않는다.
    largest = 0
    for r in range(side):
        for c in range(side):
            if ice[r][c] > 0 and not seen[r][c]:
                largest = max(largest, group_size(ice, seen, (r, c)))
    return largest


ice, levels = read_input()
for level in levels:
    ice = rotate(ice, level)
    # Level 0 turns nothing, but the ice still melts.
    # L = 0이면 격자는 그대로지만 얼음은 녹는다.
    melt(ice)
print(total_ice(ice))
print(largest_group(ice))

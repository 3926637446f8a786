from __future__ import annotations


# part: input
def read_input() -> tuple[int, list[list[int]], list[list[int]]]:
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    # Each move is a line of its own: d, then s.
    # 이동은 한 줄에 하나씩 d, s 순서로 주어진다.
    moves = [list(map(int, input().split())) for _ in range(m)]
    return n, water, moves


n, water, moves = read_input()

# part: rain
# Directions 1 to 8, clockwise from the left. Rows grow downwards, so up is -1.
# 방향 1~8은 왼쪽부터 시계 방향. 행 번호는 아래로 갈수록 커지므로 위쪽이 -1이다.
DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, -1]


# part: rain
def first_clouds() -> list[tuple[int, int]]:
    return [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]


# part: rain
def move(clouds: list[tuple[int, int]], d: int, s: int) -> list[tuple[int, int]]:
    # s may be several times n, so adding or taking n once is not enough.
    # s가 n보다 훨씬 클 수 있으므로 n을 한 번 더하거나 빼는 것으로는 부족하다.
    return [((r + DR[d - 1] * s) % n, (c + DC[d - 1] * s) % n) for r, c in clouds]


# part: rain
def rain(clouds: list[tuple[int, int]]) -> None:
    for r, c in clouds:
        water[r][c] += 1


# part: copy
# Only after all the rain has fallen: it may wet a neighbour that was dry.
# 비가 모두 내린 뒤에 한다. 비어 있던 대각선 칸에 방금 물이 생겼을 수 있다.
def copy_water(rained: list[tuple[int, int]]) -> None:
    for r, c in rained:
        for dr, dc in (-1, -1), (-1, 1), (1, -1), (1, 1):
            nr, nc = r + dr, c + dc
            # The grid does not wrap here. Count the neighbours, not their water.
            # 여기서는 격자의 양 끝이 이어지지 않는다. 물의 양이 아니라 칸의 수를 더한다.
            if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
                water[r][c] += 1


# part: evaporate
def evaporate(rained: list[tuple[int, int]]) -> list[tuple[int, int]]:
    # Only this step's cells. Looking in a list for every cell would be too slow.
    # 이번에 비가 내린 칸만 제외한다. 칸마다 리스트에서 찾으면 시간 초과가 난다.
    excluded = set(rained)
    clouds = []
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and (r, c) not in excluded:
                water[r][c] -= 2
                clouds.append((r, c))
    return clouds


# part: total
def total_water() -> int:
    return sum(map(sum, water))


clouds = first_clouds()
for d, s in moves:
    clouds = move(clouds, d, s)
    rain(clouds)
    copy_water(clouds)
    clouds = evaporate(clouds)
print(total_water())

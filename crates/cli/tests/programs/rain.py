"""A right solution of rain. The tests put mistakes and debug prints into it."""

DOWN = [0, -1, -1, -1, 0, 1, 1, 1]
RIGHT = [-1, -1, 0, 1, 1, 1, 0, -1]


def main():
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
    # start
    for _ in range(m):
        d, s = map(int, input().split())
        down, right = DOWN[d - 1] * s, RIGHT[d - 1] * s
        rained = {((r + down) % n, (c + right) % n) for r, c in clouds}
        for r, c in rained:
            water[r][c] += 1
        # rained
        for r, c in rained:
            for y, x in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
                if 0 <= y < n and 0 <= x < n and water[y][x] > 0:
                    water[r][c] += 1
        # copied
        clouds = []
        for r in range(n):
            for c in range(n):
                if water[r][c] >= 2 and (r, c) not in rained:
                    water[r][c] -= 2
                    clouds.append((r, c))
        # evaporated
    # end
    print(sum(map(sum, water)))


main()

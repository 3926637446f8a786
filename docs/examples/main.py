"""A solution of rain with one mistake in it. docs/debugging.md tracks it down."""

MOVES = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


def main() -> None:
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}

    def step(r: int, c: int, d: int, s: int) -> tuple[int, int]:
        return (r + MOVES[d - 1][0] * s) % n, (c + MOVES[d - 1][1] * s) % n

    for _ in range(m):
        d, s = map(int, input().split())
        clouds = {step(r, c, d, s) for r, c in clouds}
        for r, c in clouds:
            water[r][c] += 1
        for r, c in clouds:
            diagonals = [step(r, c, d, 1) for d in (2, 4, 6, 8)]
            water[r][c] += sum(water[y][x] > 0 for y, x in diagonals)
        clouds = {(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2} - clouds
        for r, c in clouds:
            water[r][c] -= 2
    print(sum(map(sum, water)))


main()

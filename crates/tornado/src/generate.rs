//! Generators, and the judge's suite.

use shark_core_grid::{Case, InputError, Kind, Pos, Rng, Suite, Text};

use crate::{Input, Tornado};

const fn kind(name: &'static str, cell: fn(&mut Rng, Pos) -> u32) -> Kind<Tornado> {
    Kind::new(name, cell, |_, _| Vec::new())
}

const RANDOM: Kind<Tornado> = kind("random", |rng, _| rng.pick(0..=1000));
const MAX: Kind<Tornado> = kind("max", |_, _| 1000);
const SPARSE: Kind<Tornado> = kind("sparse", |rng, _| rng.sometimes(15, 1..=1000));
/// Amounts so small that rounding decides nearly everything.
const SMALL: Kind<Tornado> = kind("small", |rng, _| rng.pick(0..=30));

pub(crate) const KINDS: &[Kind<Tornado>] = &[RANDOM, MAX, SPARSE, SMALL];

fn pile(size: u32, row: i32, col: i32, sand: u32) -> Result<Input, InputError> {
    Input::new(size, Vec::new(), |at| if at == Pos::new(row - 1, col - 1) { sand } else { 0 })
}

pub(crate) fn suite() -> Vec<Case<Tornado>> {
    let under_100 = |seed| Rng::new(seed).pick(50..=99);
    Suite::new(
        Text::new(
            "under 10 sand in all, so only α moves",
            "모래가 다 합쳐 10 미만이라 α만 이동하는 경우",
        ),
        Text::new("the spiral and α", "나선 경로와 α"),
    )
    .written("no-sand", "3/0 0 0/0 0 0/0 0 0")
    .written("grain-on-first-move", "3/0 0 0/1 0 0/0 0 0")
    .written("grain-on-last-cell", "3/1 0 0/0 0 0/0 0 0")
    .written("grains-on-last-leg", "3/0 6 0/0 0 0/0 0 0")
    .written("grains-on-every-cell", "3/1 1 1/1 0 1/1 1 1")
    .written("grains-on-inner-ring", "5/0 0 0 0 0/0 1 0 2 0/0 1 0 0 0/0 2 0 3 0/0 0 0 0 0")
    .topic(
        Text::new(
            "one pile of whole hundreds, blown left once",
            "100의 배수인 모래 더미 하나가 왼쪽으로 날아가는 경우",
        ),
        Text::new("the percentages and where they land", "비율표의 값과 위치"),
    )
    .drawn("hundreds", 3, |_, n| pile(3, 1, 1, [100, 300, 1000][n as usize]))
    .topic(
        Text::new("one pile that needs rounding, blown left", "소수점 버림이 생기는 경우"),
        Text::new(
            "the rounding of each share, then the shares above the tornado and the top edge",
            "칸마다 소수점을 버리는 계산, 위쪽 칸의 비율, 위쪽 경계 처리",
        ),
    )
    .written("ten-on-last-leg", "3/0 10 0/0 0 0/0 0 0")
    .drawn("rounding", 6, |_, n| pile(3, 1, 1, [15, 25, 50, 99, 150, 777][n as usize]))
    .drawn("along-last-leg", 2, |seed, _| pile(3, 1, 2, under_100(seed)))
    .topic(
        Text::new("one pile, blown upwards", "모래 더미 하나가 위쪽으로 날아가는 경우"),
        Text::new("the pattern for a move up", "위쪽으로 이동할 때의 비율표"),
    )
    .drawn("blown-up", 3, |seed, n| pile(3, 1 + n as i32 % 2, 3, under_100(seed) + n * 150))
    .topic(
        Text::new("one pile, blown right", "모래 더미 하나가 오른쪽으로 날아가는 경우"),
        Text::new("the pattern for a move right", "오른쪽으로 이동할 때의 비율표"),
    )
    .drawn("blown-right", 3, |seed, n| pile(3, 3, 3 - n as i32 % 2, under_100(seed) + n * 150))
    .topic(
        Text::new("one pile, blown downwards", "모래 더미 하나가 아래쪽으로 날아가는 경우"),
        Text::new("the pattern for a move down", "아래쪽으로 이동할 때의 비율표"),
    )
    .drawn("blown-down", 3, |seed, n| pile(3, 3, 1, under_100(seed) + n * 150))
    .topic(
        Text::new("several piles, N = 3", "N = 3이고 모래 더미가 여러 개인 경우"),
        Text::new("sand that lands on other sand", "이미 모래가 있는 칸에 모래를 더하는 부분"),
    )
    .drawn("small-amounts", 4, |seed, _| SMALL.generate(seed, 3, 0))
    .drawn("dense", 4, |seed, _| RANDOM.generate(seed, 3, 0))
    .topic(
        Text::new("N from 5", "N이 5 이상인 경우"),
        Text::new(
            "the longer legs, shares that reach two cells, and totals that overflow",
            "더 긴 직선 구간, 두 칸 떨어진 곳으로 가는 모래, 합계의 오버플로",
        ),
    )
    .drawn("inner-pile", 4, |_, n| {
        pile(5, [3, 4, 4, 2][n as usize], [2, 2, 4, 4][n as usize], 1000)
    })
    .drawn("sparse", 4, |seed, n| SPARSE.generate(seed, 5 + n / 2 * 2, 0))
    .drawn("rings", 6, |seed, n| RANDOM.generate(seed, 5 + n / 2 * 2, 0))
    .drawn("all-full", 2, |seed, n| MAX.generate(seed, [5, 11][n as usize], 0))
    .drawn("medium", 1, |seed, _| RANDOM.generate(seed, 21, 0))
    .large()
    .drawn("largest-sparse", 1, |seed, _| SPARSE.generate(seed, 499, 0))
    .drawn("largest-random", 1, |seed, _| RANDOM.generate(seed, 499, 0))
    .drawn("largest-full", 1, |seed, _| MAX.generate(seed, 499, 0))
    .finish()
}

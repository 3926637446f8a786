//! Generators, and the judge's suite.

use shark_core_grid::{Case, InputError, Kind, Pos, Rng, Suite};

use crate::{Input, Rain};

const fn kind(name: &'static str, cell: fn(&mut Rng, Pos) -> u32) -> Kind<Rain> {
    Kind::new(name, cell, |rng, _| vec![rng.pick(1..=8), rng.pick(1..=50)])
}

const RANDOM: Kind<Rain> = kind("random", |rng, _| rng.pick(0..=100));
const MAX: Kind<Rain> = kind("max", |_, _| 100);
const SPARSE: Kind<Rain> = kind("sparse", |rng, _| rng.sometimes(15, 1..=100));
/// Amounts around 0 and 2, where the rules change, and moves that wrap at most once.
const SHALLOW: Kind<Rain> = Kind::new(
    "shallow",
    |rng, _| rng.sometimes(70, 1..=3),
    |rng, size| vec![rng.pick(1..=8), rng.pick(1..=(size - 1).min(50))],
);

pub(crate) const KINDS: &[Kind<Rain>] = &[RANDOM, MAX, SPARSE, SHALLOW];

/// One move, over a grid with at most `most` on a cell.
fn once(seed: u64, size: u32, most: u32, d: u32, s: u32) -> Result<Input, InputError> {
    let mut rng = Rng::new(seed);
    Input::new(size, vec![d, s], |_| rng.pick(0..=most))
}

/// The largest grid with `water` everywhere, and 100 moves of `distance`.
fn largest(water: u32, distance: u32) -> Result<Input, InputError> {
    Input::new(50, (0..100).flat_map(|step| [step * 3 % 8 + 1, distance]).collect(), |_| water)
}

pub(crate) fn suite() -> Vec<Case<Rain>> {
    Suite::default()
        // One move over a dry grid, without wrapping: only directions 3, 4 and 5 allow that.
        .drawn("dry-grid", 3, |seed, n| once(seed, 3 + n / 2, 0, 3 + n, 1))
        // One move, with too little water to make clouds.
        .drawn("puddles", 5, |seed, n| once(seed, 4 + n / 3, 1, 3 + n % 3, 1 + n / 3))
        // One move, after which clouds form.
        .written("two-makes-a-cloud", "3 1/0 0 0/0 0 0/0 2 0/3 1")
        .drawn("clouds-form", 4, |seed, n| once(seed, 3 + n / 2, 4, 3 + n % 3, 1))
        // One move across an edge.
        .written("smallest-grid", "2 1/0 1/2 3/1 1")
        .drawn("wraps", 8, |seed, n| {
            once(seed, 5, 3, 1 + n, if (2..5).contains(&n) { 4 } else { 2 })
        })
        // One move longer than the grid.
        .drawn("just-past-a-lap", 2, |seed, n| once(seed, 5, 3, 3 + 2 * n, 6 + n))
        .drawn("many-laps", 5, |seed, n| {
            once(seed, 3 + n / 2, 3, [1, 2, 6, 7, 8][n as usize], [50, 49][n as usize % 2])
        })
        // Two moves.
        .written("no-clouds-left", "3 2/0 0 0/0 0 0/0 0 0/3 1/5 1")
        .drawn("two-moves", 5, |seed, n| SHALLOW.generate(seed, 3 + n / 2, 2))
        // Many moves.
        .drawn("many-moves", 5, |seed, n| SHALLOW.generate(seed, 2 + n, 3 + n))
        .drawn("sparse", 1, |seed, _| SPARSE.generate(seed, 5, 5))
        .drawn("deep-water", 2, |seed, n| RANDOM.generate(seed, 4 + 3 * n, 4))
        .drawn("long-run", 1, |seed, _| SHALLOW.generate(seed, 6, 100))
        // Middle sizes, with moves both shorter and longer than the grid.
        .drawn("medium", 5, |seed, n| {
            let kind = [SHALLOW, RANDOM, SPARSE];
            kind[n as usize % 3].generate(seed, [8, 13, 20, 33, 49][n as usize], 12 - 2 * n)
        })
        .large()
        .drawn("largest-dry", 1, |_, _| largest(0, 49))
        .drawn("largest-short-moves", 1, |_, _| largest(100, 1))
        .drawn("largest-random", 1, |seed, _| RANDOM.generate(seed, 50, 100))
        .drawn("largest-full", 1, |_, _| largest(100, 49))
        .finish()
}

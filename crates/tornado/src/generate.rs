//! Generators, and the judge's suite.

use shark_core_grid::{Case, InputError, Kind, Pos, Rng, Suite};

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
    Suite::default()
        // Under 10 sand in all, so only α moves.
        .written("no-sand", "3/0 0 0/0 0 0/0 0 0")
        .written("grain-on-first-move", "3/0 0 0/1 0 0/0 0 0")
        .written("grain-on-last-cell", "3/1 0 0/0 0 0/0 0 0")
        .written("grains-on-last-leg", "3/0 6 0/0 0 0/0 0 0")
        .written("grains-on-every-cell", "3/1 1 1/1 0 1/1 1 1")
        .written("grains-on-inner-ring", "5/0 0 0 0 0/0 1 0 2 0/0 1 0 0 0/0 2 0 3 0/0 0 0 0 0")
        // One pile of whole hundreds, blown left once.
        .drawn("hundreds", 3, |_, n| pile(3, 1, 1, [100, 300, 1000][n as usize]))
        // One pile that needs rounding, blown left.
        .written("ten-on-last-leg", "3/0 10 0/0 0 0/0 0 0")
        .drawn("rounding", 6, |_, n| pile(3, 1, 1, [15, 25, 50, 99, 150, 777][n as usize]))
        .drawn("along-last-leg", 2, |seed, _| pile(3, 1, 2, under_100(seed)))
        // One pile, blown upwards.
        .drawn("blown-up", 3, |seed, n| pile(3, 1 + n as i32 % 2, 3, under_100(seed) + n * 150))
        // One pile, blown right.
        .drawn("blown-right", 3, |seed, n| pile(3, 3, 3 - n as i32 % 2, under_100(seed) + n * 150))
        // One pile, blown downwards.
        .drawn("blown-down", 3, |seed, n| pile(3, 3, 1, under_100(seed) + n * 150))
        // Several piles, N = 3.
        .drawn("small-amounts", 4, |seed, _| SMALL.generate(seed, 3, 0))
        .drawn("dense", 4, |seed, _| RANDOM.generate(seed, 3, 0))
        // N from 5.
        .drawn("inner-pile", 4, |_, n| {
            pile(5, [3, 4, 4, 2][n as usize], [2, 2, 4, 4][n as usize], 1000)
        })
        .drawn("sparse", 4, |seed, n| SPARSE.generate(seed, 5 + n / 2 * 2, 0))
        .drawn("rings", 6, |seed, n| RANDOM.generate(seed, 5 + n / 2 * 2, 0))
        .drawn("all-full", 2, |seed, n| MAX.generate(seed, [5, 11][n as usize], 0))
        .drawn("medium", 4, |seed, n| RANDOM.generate(seed, [21, 35, 67, 101][n as usize], 0))
        .large()
        .drawn("largest-sparse", 1, |seed, _| SPARSE.generate(seed, 499, 0))
        .drawn("largest-random", 1, |seed, _| RANDOM.generate(seed, 499, 0))
        .drawn("largest-full", 1, |seed, _| MAX.generate(seed, 499, 0))
        .finish()
}

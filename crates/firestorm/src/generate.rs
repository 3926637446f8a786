//! Generators, and the judge's suite.

mod shapes;
#[cfg(test)]
mod tests;

use shark_core_grid::{Case, InputError, Kind, Pos, Rng, Suite};

use self::shapes::{ORIENTATIONS, ending_in};
use crate::{Firestorm, Input};

const fn kind(name: &'static str, cell: fn(&mut Rng, Pos) -> u32) -> Kind<Firestorm> {
    Kind::new(name, cell, |rng, size| vec![rng.pick(0..=size)])
}

const RANDOM: Kind<Firestorm> = kind("random", |rng, _| rng.pick(0..=100));
const MAX: Kind<Firestorm> = kind("max", |_, _| 100);
/// Half empty, so that there are many groups.
const SPARSE: Kind<Firestorm> = kind("sparse", |rng, _| rng.sometimes(50, 1..=100));
/// Thin ice, which melts through in a step or two.
const MELTING: Kind<Firestorm> = kind("melting", |rng, _| rng.sometimes(85, 1..=3));
/// Thick ice that small turns never break up, so that it outlasts 1,000 levels.
const LASTING: Kind<Firestorm> =
    Kind::new("lasting", |rng, _| rng.pick(90..=100), |rng, size| vec![rng.pick(0..=size.min(2))]);

pub(crate) const KINDS: &[Kind<Firestorm>] = &[RANDOM, MAX, SPARSE, MELTING, LASTING];

/// One step at `level`, on a grid where `percent` of the cells have ice, and at most `most`.
fn once(seed: u64, size: u32, level: u32, percent: u32, most: u32) -> Result<Input, InputError> {
    let mut rng = Rng::new(seed);
    Input::new(size, vec![level], |_| rng.sometimes(percent, 1..=most))
}

pub(crate) fn suite() -> Vec<Case<Firestorm>> {
    Suite::default()
        // A full grid, where only the corners melt.
        .drawn("corners-melt", 3, |_, n| Input::new(2 + n / 2, vec![n], |_| 5))
        // Level 0 once, so nothing turns.
        .written("no-ice", "2 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0")
        .written("last-ice-melts", "2 1/1 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0")
        .written("groups-touch-by-corner", "2 1/0 2 0 0/2 0 0 0/0 0 0 0/0 0 0 0/0")
        .written("row-of-three", "2 1/0 0 0 0/0 0 0 0/0 0 0 0/2 2 2 0/0")
        .written("two-groups", "2 1/0 3 3 0/4 0 0 0/4 0 0 5/4 0 5 5/0")
        .written("melts-at-once", "2 1/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1/0")
        .drawn("half-empty", 3, |seed, n| once(seed, 2 + n / 2, 0, 55, 4))
        .drawn("thin-ice", 2, |seed, n| once(seed, 2 + n, 0, 85, 2))
        // Level 1 once.
        .written("turn-splits-a-group", "2 1/0 0 0 0/2 0 0 0/2 0 0 0/2 0 0 0/1")
        .written("turn-leaves-no-ice", "2 1/0 1 0 0/0 0 0 0/0 0 1 0/0 0 0 0/1")
        .drawn("level-one", 5, |seed, n| once(seed, 2 + n / 4, 1, 60 + n * 3, 4))
        // Level 2 once.
        .written("whole-grid-turns", "2 1/0 0 0 0/1 0 0 0/0 0 0 1/1 1 0 0/2")
        .drawn("level-two", 5, |seed, n| once(seed, 2 + n.min(2) / 2, 2, 60 + n * 3, 4))
        // A level from 3, once.
        .drawn("high-level", 5, |seed, n| once(seed, 3 + n.min(1), 3 + n / 4, 70, 4))
        // Several levels.
        .written("melts-away", "2 4/2 2 0 0/2 2 0 0/0 0 0 0/0 0 0 1/1 2 1 2")
        .drawn("two-levels", 4, |seed, n| MELTING.generate(seed, 2 + n / 2, 2))
        .drawn("many-levels", 4, |seed, n| SPARSE.generate(seed, 2 + n / 2, 6))
        .drawn("dense", 3, |seed, n| RANDOM.generate(seed, 2 + n, 30))
        .drawn("long-run", 1, |seed, _| MAX.generate(seed, 2, 1000))
        // Last grids that a wrong scan for groups gets wrong, from whichever corner it starts.
        .drawn("group-on-the-edge", ORIENTATIONS, |_, n| ending_in(&shapes::on_the_edge(), n))
        .drawn("after-a-large-group", ORIENTATIONS, |_, n| {
            ending_in(&shapes::after_a_large_group(8), n)
        })
        // Grids of 1,024 cells or more, for a few steps.
        .drawn("many-groups", 2, |seed, n| once(seed, 5 + n, 5 + n, 35, 4))
        .drawn("one-big-group", 2, |_, n| Input::new(5 + n, vec![n], |_| 2))
        .drawn("big-and-dense", 1, |seed, _| RANDOM.generate(seed, 6, 2))
        .drawn("medium", 1, |seed, _| MELTING.generate(seed, 5, 4))
        .drawn("most-cells-melt", 2, |_, n| {
            Input::new(6, vec![0], |at| if (at.row + at.col) % 3 == 0 { 0 } else { 2 - n })
        })
        .drawn("two-big-groups", 1, |_, _| ending_in(&shapes::after_a_large_group(64), 0))
        .drawn("checkerboard", 1, |_, _| ending_in(&shapes::checkerboard(), 0))
        .drawn("after-many-groups", 1, |_, _| ending_in(&shapes::after_many_groups(), 0))
        .drawn("snake", 1, |_, _| ending_in(&shapes::snake(), 0))
        .drawn("tree", 1, |_, _| ending_in(&shapes::tree(), 0))
        .large()
        .drawn("largest-random", 1, |seed, _| RANDOM.generate(seed, 6, 1000))
        .drawn("largest-lasting", 1, |seed, _| LASTING.generate(seed, 6, 1000))
        .finish()
}

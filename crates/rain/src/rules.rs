//! The rules, written plainly. Four clouds start in the bottom left corner. For each pair `d s`:
//!
//! 1. **move**: every cloud moves s cells in direction d, and the grid wraps around.
//! 2. **rain**: each cell under a cloud gains 1, and the clouds vanish.
//! 3. **copy**: each cell just rained on gains 1 for each diagonal neighbour with water.
//! 4. **evaporate**: each cell with 2 or more, unless just rained on, loses 2, and gets a cloud.
//!
//! The answer is the total water.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;
use crate::input::moves;

/// The whole simulation. After each phase, `show` sees the grid and where the clouds are or were.
pub(crate) fn simulate(
    input: &Input,
    mut show: impl FnMut(After<'_>, &Grid, &[Pos]) -> ControlFlow<()>,
) -> ControlFlow<(), Answer> {
    let mut water = input.grid();
    let mut clouds = first_clouds(water.side()).to_vec();
    for &[d, s] in moves(input) {
        let dir = direction(d);
        let distance = s as i32;
        let moved = move_clouds(&clouds, dir, distance, water.side());
        show(After::Move { from: &clouds, dir, distance }, &water, &moved)?;

        rain(&mut water, &moved);
        show(After::Rain, &water, &moved)?;

        copy(&mut water, &moved);
        show(After::Copy, &water, &moved)?;

        clouds = evaporate(&mut water, &moved);
        show(After::Evaporate, &water, &clouds)?;
    }
    ControlFlow::Continue(Answer::new([water.total()]))
}

/// The phase that has just ended.
#[derive(Clone, Copy)]
pub(crate) enum After<'a> {
    Move { from: &'a [Pos], dir: Dir, distance: i32 },
    Rain,
    Copy,
    Evaporate,
}

/// The four cells in the bottom left corner.
pub fn first_clouds(side: usize) -> [Pos; 4] {
    let last = side as i32 - 1;
    [Pos::new(last, 0), Pos::new(last, 1), Pos::new(last - 1, 0), Pos::new(last - 1, 1)]
}

/// 1 is left, and the others follow clockwise.
pub fn direction(d: u32) -> Dir {
    Dir::Left.turned(d as i32 - 1)
}

/// The grid wraps around, in rows and in columns.
pub fn move_clouds(clouds: &[Pos], dir: Dir, distance: i32, side: usize) -> Vec<Pos> {
    clouds.iter().map(|cloud| wrap(cloud.step(dir, distance), side)).collect()
}

/// A move can lap the grid many times, and backwards. Unlike `%`, this remainder is never negative.
pub(crate) fn wrap(at: Pos, side: usize) -> Pos {
    Pos::new(at.row.rem_euclid(side as i32), at.col.rem_euclid(side as i32))
}

/// Each cell under a cloud gains 1.
pub fn rain(water: &mut Grid, clouds: &[Pos]) {
    for &at in clouds {
        water[at] += 1;
    }
}

/// Only cells that are already wet gain here, so their order cannot matter.
pub fn copy(water: &mut Grid, rained_on: &[Pos]) {
    for &at in rained_on {
        water[at] += wet_diagonals(water, at).count() as i64;
    }
}

/// The diagonal neighbours of `at` that hold water. Here the grid does not wrap.
pub fn wet_diagonals(water: &Grid, at: Pos) -> impl Iterator<Item = Pos> {
    let diagonals = Dir::DIAGONALS.map(|dir| at.step(dir, 1));
    diagonals.into_iter().filter(|&next| water.contains(next) && water[next] > 0)
}

/// Gives the new clouds.
pub fn evaporate(water: &mut Grid, rained_on: &[Pos]) -> Vec<Pos> {
    // Searching the list for every cell would be slow.
    let mut just_rained_on = Grid::from_fn(water.side(), |_| false);
    for &at in rained_on {
        just_rained_on[at] = true;
    }
    let mut clouds = Vec::new();
    for at in water.positions() {
        if water[at] >= 2 && !just_rained_on[at] {
            water[at] -= 2;
            clouds.push(at);
        }
    }
    clouds
}

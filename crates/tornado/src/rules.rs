//! The rules, written plainly.
//!
//! The tornado starts on the centre cell, and moves a cell at a time along a spiral: 1 left, 1
//! down, 2 right, 2 up, 3 left and so on, until it reaches (1, 1). It blows away all the sand of
//! each cell that it enters. For a move to the left, from x to y, the sand on y goes like this:
//!
//! ```text
//!  .    .   2%   .    .
//!  .   10%  7%   1%   .
//!  5%   α   y    x    .
//!  .   10%  7%   1%   .
//!  .    .   2%   .    .
//! ```
//!
//! The picture turns with the tornado. Each share is rounded down, and α gets what they leave. The
//! answer is the sand that lands outside the grid.

use std::iter::repeat_n;
use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;

/// The whole simulation. After each move, `show` sees the grid and the sand lost so far.
pub(crate) fn simulate(
    input: &Input,
    mut show: impl FnMut(&Blow, &Grid, i64) -> ControlFlow<()>,
) -> ControlFlow<(), Answer> {
    let mut grid = input.grid();
    let mut tornado = centre(grid.side());
    let mut lost = 0;
    for dir in spiral(grid.side()) {
        tornado = tornado.step(dir, 1);
        let blown = blow(&mut grid, tornado, dir, &mut lost);
        show(&blown, &grid, lost)?;
    }
    ControlFlow::Continue(Answer::new([lost]))
}

/// Where the tornado starts.
pub fn centre(side: usize) -> Pos {
    Pos::new(side as i32 / 2, side as i32 / 2)
}

/// The direction of each move: legs of 1, 1, 2, 2, 3, 3… cells, until no cell is left to enter.
pub fn spiral(side: usize) -> impl Iterator<Item = Dir> {
    let turns = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
    let moves = (0..).flat_map(move |leg| repeat_n(turns[leg % 4], leg / 2 + 1));
    moves.take(side * side - 1)
}

/// Empties `y`, which the tornado has entered in direction `dir`, and lets its sand land.
pub fn blow(grid: &mut Grid, y: Pos, dir: Dir, lost: &mut i64) -> Blow {
    let sand = grid[y];
    grid[y] = 0;

    let shares = SHARES.map(|Share { percent, ahead, left }| Flight {
        to: aim(y, dir, ahead, left),
        sand: share(sand, percent),
    });
    let alpha = Flight { to: aim(y, dir, 1, 0), sand: alpha(sand, &shares) };

    for flight in shares.into_iter().chain([alpha]) {
        if grid.contains(flight.to) {
            grid[flight.to] += flight.sand;
        } else {
            *lost += flight.sand;
        }
    }
    Blow { y, dir, sand, shares, alpha }
}

/// Each share is rounded down on its own.
pub(crate) fn share(sand: i64, percent: i64) -> i64 {
    sand * percent / 100
}

/// α is what the nine shares leave, wherever they land. It is not always 55%.
pub(crate) fn alpha(sand: i64, shares: &[Flight]) -> i64 {
    sand - shares.iter().map(|share| share.sand).sum::<i64>()
}

/// The cell so far ahead of `y` and so far to the tornado's left: the picture turns with it.
pub fn aim(y: Pos, dir: Dir, ahead: i32, left: i32) -> Pos {
    y.step(dir, ahead).step(dir.turned(-2), left)
}

/// The picture at the top of this file, as the tornado sees it.
pub const SHARES: [Share; 9] = [
    Share { percent: 1, ahead: -1, left: 1 },
    Share { percent: 1, ahead: -1, left: -1 },
    Share { percent: 2, ahead: 0, left: 2 },
    Share { percent: 2, ahead: 0, left: -2 },
    Share { percent: 7, ahead: 0, left: 1 },
    Share { percent: 7, ahead: 0, left: -1 },
    Share { percent: 10, ahead: 1, left: 1 },
    Share { percent: 10, ahead: 1, left: -1 },
    Share { percent: 5, ahead: 2, left: 0 },
];

/// So many `percent` land so far `ahead` of y, and so far to the tornado's `left`.
#[allow(missing_docs)]
pub struct Share {
    pub percent: i64,
    pub ahead: i32,
    pub left: i32,
}

/// Sand on its way to a cell, which may be off the grid.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Flight {
    pub to: Pos,
    pub sand: i64,
}

/// What one move did with the `sand` on `y`. The `shares` are in the order of [`SHARES`].
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Blow {
    pub y: Pos,
    pub dir: Dir,
    pub sand: i64,
    pub shares: [Flight; 9],
    pub alpha: Flight,
}

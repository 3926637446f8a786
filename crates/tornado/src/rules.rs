//! The plain simulation. For a move to the left, from x to y, the sand on y goes like this:
//!
//! ```text
//!  .    .   2%   .    .
//!  .   10%  7%   1%   .
//!  5%   α   y    x    .
//!  .   10%  7%   1%   .
//!  .    .   2%   .    .
//! ```

use std::iter::repeat_n;
use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Frame, Observer, Pos, Problem};

use crate::scene::{BLOW, Blow};
use crate::{Input, Tornado};

/// The sand that lands outside the grid, in time proportional to N².
pub fn solve(input: &Input) -> Answer {
    Tornado::solve_plainly(input)
}

/// The nine shares, each as (cells ahead of y, cells to the tornado's left, percent).
pub(crate) const SHARES: [(i32, i32, i64); 9] = [
    (-1, 1, 1),
    (-1, -1, 1),
    (0, 2, 2),
    (0, -2, 2),
    (0, 1, 7),
    (0, -1, 7),
    (1, 1, 10),
    (1, -1, 10),
    (2, 0, 5),
];

/// Sand in the air: one of the nine shares, or α, which has no percent.
#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub to: Pos,
    pub percent: Option<i64>,
    pub sand: i64,
}

/// Each move in turn: the cell entered, and the direction.
pub(crate) type Path = Box<dyn Iterator<Item = (Pos, Dir)>>;
type OnGrid<'a> = dyn Fn(Pos) -> bool + 'a;
type Split = Box<dyn Fn(&Rules, i64, Dir) -> [i64; 9]>;

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
pub struct Rules {
    pub(crate) path: fn(usize) -> Path,
    /// The cell that a move to y blows away.
    pub(crate) blown: fn(Pos, Dir) -> Pos,
    /// What that cell keeps of its sand.
    pub(crate) kept: fn(i64) -> i64,
    /// A percent of an amount.
    pub(crate) share: fn(i64, i64) -> i64,
    /// The nine shares of an amount.
    pub(crate) split: Split,
    /// α, given the amount, the nine shares, and which cells are on the grid.
    pub(crate) alpha: fn(i64, &[Flight], &OnGrid) -> i64,
    /// The cell so far ahead of y and so far to the tornado's left.
    pub(crate) aim: fn(Pos, Dir, i32, i32) -> Pos,
    /// What a cell holds after a flight lands on it, given what it held and the amount blown.
    pub(crate) land: fn(i64, Flight, i64) -> i64,
    /// How much of a flight that leaves the grid counts as lost.
    pub(crate) lose: fn(Flight) -> i64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            path: |side| spiral(side, [Dir::Left, Dir::Down, Dir::Right, Dir::Up]),
            blown: |y, _| y,
            kept: |_| 0,
            share: |sand, percent| sand * percent / 100,
            split: Box::new(|rules, sand, _| {
                SHARES.map(|(.., percent)| (rules.share)(sand, percent))
            }),
            alpha: |sand, shares, _| sand - shares.iter().map(|share| share.sand).sum::<i64>(),
            aim,
            land: |held, flight, _| held + flight.sand,
            lose: |flight| flight.sand,
        }
    }
}

impl Rules {
    pub(crate) fn simulate(
        &self,
        input: &Input,
        observer: &mut Observer<'_>,
    ) -> ControlFlow<(), Answer> {
        let mut grid = input.grid();
        let mut lost = 0;
        for (step, (y, dir)) in (1..).zip((self.path)(grid.side())) {
            let from = (self.blown)(y, dir);
            let sand = grid[from];
            grid[from] = (self.kept)(sand);

            let flights = self.scatter(sand, y, dir, &|at| grid.contains(at));
            for flight in flights {
                if grid.contains(flight.to) {
                    grid[flight.to] = (self.land)(grid[flight.to], flight, sand);
                } else {
                    lost += (self.lose)(flight);
                }
            }

            let mut touched = [from; 11];
            touched[..10].copy_from_slice(&flights.map(|flight| flight.to));
            observer(&Frame::new(
                step,
                BLOW,
                &grid,
                &touched,
                &Blow { y, dir, sand, flights, lost },
            ))?;
        }
        ControlFlow::Continue(Answer::new([lost]))
    }

    /// Where `sand` goes: the nine shares, and then α.
    fn scatter(&self, sand: i64, y: Pos, dir: Dir, on_grid: &OnGrid) -> [Flight; 10] {
        let mut flights = [Flight { to: (self.aim)(y, dir, 1, 0), percent: None, sand: 0 }; 10];
        for (share, sand) in (self.split)(self, sand, dir).into_iter().enumerate() {
            let (ahead, left, percent) = SHARES[share];
            let to = (self.aim)(y, dir, ahead, left);
            flights[share] = Flight { to, percent: Some(percent), sand };
        }
        flights[9].sand = (self.alpha)(sand, &flights[..9], on_grid);
        flights
    }
}

/// From the centre, legs of 1, 1, 2, 2, 3, 3… cells, until every other cell has been entered.
pub(crate) fn spiral(side: usize, turns: [Dir; 4]) -> Path {
    let centre = Pos::new(side as i32 / 2, side as i32 / 2);
    let dirs = (0..).flat_map(move |leg| repeat_n(turns[leg % 4], leg / 2 + 1));
    Box::new(dirs.take(side * side - 1).scan(centre, |at, dir| {
        *at = at.step(dir, 1);
        Some((*at, dir))
    }))
}

/// The picture turns with the tornado.
pub(crate) fn aim(y: Pos, dir: Dir, ahead: i32, left: i32) -> Pos {
    y.step(dir, ahead).step(dir.turned(-2), left)
}

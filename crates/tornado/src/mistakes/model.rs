//! The rules as parts that a mistake can replace. A test holds the default equal to `rules.rs`.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;
use crate::rules::{self, Blow, Flight, SHARES};

/// The direction of each move.
pub(super) type Path = Box<dyn Iterator<Item = Dir>>;
type Split = Box<dyn Fn(&Rules, i64, Dir) -> [i64; 9]>;

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
pub struct Rules {
    /// How far below and to the right of the centre it starts.
    pub(super) off_centre: i32,
    pub(super) path: fn(usize) -> Path,
    /// The cell that a move to y blows away.
    pub(super) blown: fn(Pos, Dir) -> Pos,
    /// What that cell keeps of its sand.
    pub(super) kept: fn(i64) -> i64,
    /// A percent of an amount.
    pub(super) share: fn(i64, i64) -> i64,
    /// The nine shares of an amount.
    pub(super) split: Split,
    /// α, given the amount, the nine shares and the grid.
    pub(super) alpha: fn(i64, &[Flight], &Grid) -> i64,
    /// The cell so far ahead of y and so far to the tornado's left.
    pub(super) aim: fn(Pos, Dir, i32, i32) -> Pos,
    /// Whether sand that lands replaces what the cell held.
    pub(super) overwrites: fn(Landing) -> bool,
    /// Whether sand that lands outside the grid is counted.
    pub(super) counts_as_lost: fn(Landing) -> bool,
}

/// A share or α, as it comes down.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub is_alpha: bool,
    pub sand: i64,
    /// All the sand that the move blew.
    pub blown: i64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            off_centre: 0,
            path: |side| Box::new(rules::spiral(side)),
            blown: |y, _| y,
            kept: |_| 0,
            share: rules::share,
            split: Box::new(|rules, sand, _| SHARES.map(|it| (rules.share)(sand, it.percent))),
            alpha: |sand, shares, _| rules::alpha(sand, shares),
            aim: rules::aim,
            overwrites: |_| false,
            counts_as_lost: |_| true,
        }
    }
}

impl Rules {
    /// [`rules::simulate`], by these rules.
    pub(crate) fn simulate(
        &self,
        input: &Input,
        mut show: impl FnMut(&Blow, &Grid, i64) -> ControlFlow<()>,
    ) -> ControlFlow<(), Answer> {
        let mut grid = input.grid();
        let mut lost = 0;
        for (y, dir) in self.walk(grid.side()) {
            let blown = self.lift(&mut grid, (self.blown)(y, dir), y, dir);
            lost += self.land(&mut grid, &blown);
            show(&blown, &grid, lost)?;
        }
        ControlFlow::Continue(Answer::new([lost]))
    }

    /// Each cell that the tornado enters, perhaps off the grid, and the direction that it goes in.
    fn walk(&self, side: usize) -> impl Iterator<Item = (Pos, Dir)> + use<> {
        let mut tornado = rules::centre(side).step(Dir::DownRight, self.off_centre);
        (self.path)(side).map(move |dir| {
            tornado = tornado.step(dir, 1);
            (tornado, dir)
        })
    }

    /// The cell that each move blows.
    pub(crate) fn blown_cells(&self, side: usize) -> Vec<Pos> {
        self.walk(side).map(|(y, dir)| (self.blown)(y, dir)).collect()
    }

    /// Takes the sand off the cell `from`, in a move that enters `y`.
    pub(crate) fn lift(&self, grid: &mut Grid, from: Pos, y: Pos, dir: Dir) -> Blow {
        let sand = grid.get(from).copied().unwrap_or(0);
        if grid.contains(from) {
            grid[from] = (self.kept)(sand);
        }

        let amounts = (self.split)(self, sand, dir);
        let shares = std::array::from_fn(|index| Flight {
            to: (self.aim)(y, dir, SHARES[index].ahead, SHARES[index].left),
            sand: amounts[index],
        });
        let alpha =
            Flight { to: (self.aim)(y, dir, 1, 0), sand: (self.alpha)(sand, &shares, grid) };
        Blow { y, dir, sand, shares, alpha }
    }

    /// Gives the sand lost.
    pub(crate) fn land(&self, grid: &mut Grid, blow: &Blow) -> i64 {
        let mut lost = 0;
        let shares = blow.shares.iter().map(|share| (share, false));
        for (&Flight { to, sand }, is_alpha) in shares.chain([(&blow.alpha, true)]) {
            let landing = Landing { is_alpha, sand, blown: blow.sand };
            if !grid.contains(to) {
                lost += if (self.counts_as_lost)(landing) { sand } else { 0 };
            } else if (self.overwrites)(landing) {
                grid[to] = sand;
            } else {
                grid[to] += sand;
            }
        }
        lost
    }
}

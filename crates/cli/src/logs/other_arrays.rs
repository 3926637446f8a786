//! Other arrays of the grid's shape, which programs print beside it.

use shark_core_grid::{Grid, Pos};

/// No phase takes more than this from a cell that it does not empty.
const MOST_LOSS: f64 = 2.0;

/// A kind of array that is not the grid. Each kind can hold whatever those before it can.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum OtherArray {
    /// Clouds, or cells visited.
    Flags,
    /// How many neighbours each cell has.
    Counts,
    /// Lines of a row, a column and an amount, which look like a grid of side 3.
    Coordinates,
}

impl OtherArray {
    /// The first kind that `grid` could be.
    pub fn like(grid: &Grid<f64>) -> Option<Self> {
        [Self::Flags, Self::Counts, Self::Coordinates].into_iter().find(|it| it.can_hold(grid))
    }

    /// Whether no phase could turn `grid` into such an array. A phase may empty one cell, so it
    /// takes two that hold too much.
    pub fn is_far_from(self, grid: &Grid<f64>) -> bool {
        grid.positions().filter(|&at| grid[at] > self.most(at) + MOST_LOSS).count() > 1
    }

    pub fn can_hold(self, grid: &Grid<f64>) -> bool {
        if self == Self::Coordinates && grid.side() != 3 {
            return false;
        }
        // Coordinates may be up to two cells off the grid.
        let least = if self == Self::Coordinates { -2.0 } else { 0.0 };
        grid.positions()
            .all(|at| grid[at].fract() == 0.0 && (least..=self.most(at)).contains(&grid[at]))
    }

    fn most(self, at: Pos) -> f64 {
        match self {
            Self::Flags => 1.0,
            Self::Counts => 4.0,
            Self::Coordinates if at.col < 2 => 5.0,
            Self::Coordinates => f64::INFINITY,
        }
    }
}

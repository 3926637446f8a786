//! What each frame of a simulation changed.

use crate::{Frame, Grid, Pos};

/// A cell whose value a phase changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Change {
    pub at: Pos,
    pub before: i64,
    pub after: i64,
}

/// Follows a simulation to tell what each frame changed, in time proportional to what it touched.
pub struct Tracker {
    grid: Grid,
    total: i64,
    changes: Vec<Change>,
}

impl Tracker {
    /// Starts from the input's grid.
    pub fn new(grid: Grid) -> Self {
        Self { total: grid.total(), grid, changes: Vec::new() }
    }

    /// Moves on to `frame`, and gives its changes in reading order. No frame may be left out.
    ///
    /// # Panics
    ///
    /// May panic if the frame's grid is larger than the one that the tracker started from.
    pub fn follow(&mut self, frame: &Frame<'_>) -> &[Change] {
        self.changes.clear();
        for &at in frame.touched {
            if let Some(&after) = frame.grid.get(at)
                && after != self.grid[at]
            {
                let before = std::mem::replace(&mut self.grid[at], after);
                self.total = self.total.wrapping_add(after.wrapping_sub(before));
                self.changes.push(Change { at, before, after });
            }
        }
        self.changes.sort_unstable_by_key(|change| change.at);
        &self.changes
    }

    /// The grid of the last frame followed.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The sum of that grid.
    pub fn total(&self) -> i64 {
        self.total
    }
}

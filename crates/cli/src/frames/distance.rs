//! How far a program's grid is from each of the right ones.

use shark_core_grid::{Change, Grid, Problem, Tracker};

use super::Frames;

/// In how many cells a grid differs from the simulation's. It is kept up by each frame's changes,
/// since a tornado has many frames.
pub struct Distance {
    pub grid: Grid<f64>,
    pub cells: usize,
}

impl Distance {
    pub fn new(grid: Grid<f64>, now: &Grid) -> Self {
        let cells = grid.positions().filter(|&at| grid[at] != now[at] as f64).count();
        Self { grid, cells }
    }

    pub fn follow(&mut self, changes: &[Change]) {
        for change in changes {
            self.cells += usize::from(self.grid[change.at] != change.after as f64);
            self.cells -= usize::from(self.grid[change.at] != change.before as f64);
        }
    }
}

/// For each frame, in how many cells `grid` differs from it.
pub fn distances<P: Problem>(frames: &Frames<'_, P>, grid: Grid<f64>) -> Vec<usize> {
    let mut tracker = Tracker::new(frames.input.grid());
    let mut distance = Distance::new(grid, tracker.grid());
    let mut distances = vec![distance.cells];
    super::replay(frames.input, frames.habit, frames.last(), |_, frame| {
        distance.follow(tracker.follow(frame));
        distances.push(distance.cells);
    });
    distances
}

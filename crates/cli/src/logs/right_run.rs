//! All the frames of a right program. Each grid is kept as one number, its fingerprint, so that a
//! long simulation can be searched.

use std::collections::HashMap;

use shark_core_grid::{Grid, Input, Pos, Problem, Tracker};

use crate::frames;

pub struct RightRun<'a, P> {
    pub input: &'a Input<P>,
    /// The index in `P::HABITS` of a harmless habit that the program has.
    pub habit: Option<usize>,
    /// One for each frame, from frame 0.
    fingerprints: Vec<u64>,
    /// The frames that have each fingerprint, in order.
    frames_of: HashMap<u64, Vec<usize>>,
}

impl<'a, P: Problem> RightRun<'a, P> {
    pub fn new(input: &'a Input<P>, habit: Option<usize>) -> Self {
        let fingerprints = sums(input, habit, hash);
        let mut frames_of: HashMap<u64, Vec<usize>> = HashMap::new();
        for (frame, &fingerprint) in fingerprints.iter().enumerate() {
            frames_of.entry(fingerprint).or_default().push(frame);
        }
        Self { input, habit, fingerprints, frames_of }
    }

    /// For each of `grids`, the earliest frame that it can be after those before it, if any.
    pub fn find(&self, grids: &[Grid<f64>]) -> Vec<Option<usize>> {
        let mut reached = 0;
        let mut found = Vec::new();
        for grid in grids {
            let frames = self.frames_of.get(&fingerprint(grid)).map_or(&[][..], Vec::as_slice);
            let frame = frames.get(frames.partition_point(|&frame| frame < reached)).copied();
            if !is_blank(grid) {
                reached = frame.unwrap_or(reached);
            }
            found.push(frame);
        }
        found
    }

    /// The number of the final frame.
    pub fn last(&self) -> usize {
        self.fingerprints.len() - 1
    }

    /// Whether the grid of `frame` is the final one.
    pub fn is_final(&self, frame: usize) -> bool {
        self.fingerprints[frame] == self.fingerprints[self.last()]
    }

    /// Whether the grid of `frame` changes, and then comes back.
    pub fn comes_back(&self, frame: usize) -> bool {
        self.fingerprints[self.unchanged_until(frame) + 1..].contains(&self.fingerprints[frame])
    }

    /// The last frame up to which the grid stays as it is in `frame`.
    pub fn unchanged_until(&self, frame: usize) -> usize {
        let later = self.fingerprints[frame + 1..].iter();
        frame + later.take_while(|&&it| it == self.fingerprints[frame]).count()
    }

    /// The grid of `frame`, or the final one if there is no such frame.
    pub fn grid(&self, frame: usize) -> Grid<f64> {
        frames::grid(self.input, self.habit, frame.min(self.last())).map(|&amount| amount as f64)
    }

    /// For each frame, in how many cells `grid` differs from it.
    pub fn distances(&self, grid: &Grid<f64>) -> Vec<u64> {
        sums(self.input, self.habit, |at, value| u64::from(grid[at] != value))
    }
}

/// For each frame, the wrapping sum of one `term` a cell. Only the cells that change cost time.
fn sums<P: Problem>(
    input: &Input<P>,
    habit: Option<usize>,
    term: impl Fn(Pos, f64) -> u64,
) -> Vec<u64> {
    let grid = input.grid();
    let mut sum = grid.positions().map(|at| term(at, grid[at] as f64)).fold(0, u64::wrapping_add);
    let mut sums = vec![sum];
    let mut tracker = Tracker::new(grid);
    frames::replay(input, habit, usize::MAX, |_, frame| {
        for change in tracker.follow(frame) {
            sum = sum.wrapping_sub(term(change.at, change.before as f64));
            sum = sum.wrapping_add(term(change.at, change.after as f64));
        }
        sums.push(sum);
    });
    sums
}

/// Such a grid proves nothing, even if it is right: it may be flags, or wiped by a fault.
pub fn is_blank(grid: &Grid<f64>) -> bool {
    grid.cells().iter().all(|&cell| cell == 0.0)
}

/// A sum of one hash a cell, so a frame's changes update it. Unequal grids share one by a chance
/// of 2⁻⁶⁴.
fn fingerprint(grid: &Grid<f64>) -> u64 {
    grid.positions().map(|at| hash(at, grid[at])).fold(0, u64::wrapping_add)
}

/// SplitMix64, seeded with the value and advanced by the position.
fn hash(at: Pos, value: f64) -> u64 {
    let index = ((at.row as u64) << 32) + at.col as u64 + 1;
    let state = index.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(value.to_bits());
    let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}

//! A grid as one number, so that a long simulation can be searched without keeping its grids.

use shark_core_grid::{Grid, Input, Problem, Tracker};

/// A sum of one hash a cell, so a frame's changes update it. Unequal grids share one by a chance
/// of 2⁻⁶⁴.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(grid: &Grid<f64>) -> Self {
        let hashes = grid.cells().iter().enumerate().map(|(index, &cell)| hash(index, cell));
        Self(hashes.fold(0, u64::wrapping_add))
    }
}

/// All the frames of a right program, which may have a harmless habit.
pub struct Frames<'a, P> {
    pub input: &'a Input<P>,
    pub habit: Option<usize>,
    /// One for each frame, from frame 0.
    pub fingerprints: Vec<Fingerprint>,
}

impl<'a, P: Problem> Frames<'a, P> {
    pub fn new(input: &'a Input<P>, habit: Option<usize>) -> Self {
        let side = input.shape().side;
        let mut tracker = Tracker::new(input.grid());
        let mut sum = Fingerprint::of(&tracker.grid().map(|&amount| amount as f64)).0;
        let mut fingerprints = vec![Fingerprint(sum)];
        super::replay(input, habit, usize::MAX, |_, frame| {
            for change in tracker.follow(frame) {
                let index = change.at.row as usize * side + change.at.col as usize;
                sum = sum.wrapping_sub(hash(index, change.before as f64));
                sum = sum.wrapping_add(hash(index, change.after as f64));
            }
            fingerprints.push(Fingerprint(sum));
        });
        Self { input, habit, fingerprints }
    }

    /// The number of the final frame.
    pub fn last(&self) -> usize {
        self.fingerprints.len() - 1
    }

    /// The last frame up to which the grid stays as it is in `frame`.
    pub fn unchanged_until(&self, frame: usize) -> usize {
        let later = self.fingerprints[frame + 1..].iter();
        frame + later.take_while(|&&it| it == self.fingerprints[frame]).count()
    }
}

/// SplitMix64, seeded with the value and advanced to the index.
fn hash(index: usize, value: f64) -> u64 {
    let state =
        (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(value.to_bits());
    let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}

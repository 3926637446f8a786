//! Records the grids that a learner's program held, and the writes that made them.

use anyhow::Result;
use shark_core_grid::{Change, Grid};

use super::encode::{Encoder, FrameRecord, WriteRecord};

/// A wrong program's cell may hold anything, and following and the page are exact only so far.
const MAX_AMOUNT: i64 = 10i64.pow(12);

pub struct HeldFrame<'a> {
    /// `None` if the program held no grid of its own after this phase.
    pub grid: Option<&'a Grid>,
    pub lost: Option<i64>,
    pub writes: Vec<WriteRecord>,
}

fn bounded(amount: i64) -> i64 {
    amount.clamp(-MAX_AMOUNT, MAX_AMOUNT)
}

/// The recording of `frames`, of which the first stands for the input, in Base64.
pub fn record(side: usize, frames: &[HeldFrame<'_>]) -> Result<String> {
    let held = |frame: &HeldFrame<'_>| frame.grid.map(|grid| grid.map(|&amount| bounded(amount)));
    let mut before = frames.first().and_then(held).unwrap_or_else(|| Grid::from_fn(side, |_| 0));
    let mut encoder = Encoder::new(side);
    encoder.grid(&before)?;
    for frame in frames {
        let after = held(frame).unwrap_or_else(|| before.clone());
        let changed = after.positions().filter(|&at| after[at] != before[at]);
        let changes = changed.map(|at| Change { at, before: before[at], after: after[at] });
        encoder.frame(&FrameRecord {
            lost: frame.lost,
            changes: &Vec::from_iter(changes),
            writes: &frame.writes,
            ..FrameRecord::default()
        })?;
        before = after;
    }
    encoder.finish()
}

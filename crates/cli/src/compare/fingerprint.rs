//! A grid as one number, so that a long simulation can be searched without keeping its grids.

use shark_core_grid::Change;

/// A sum of one hash a cell, so a frame's changes update it. Unequal grids share one by a chance
/// of 2⁻⁶⁴.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Of the grid with these cells, in reading order.
    pub fn of(cells: impl Iterator<Item = f64>) -> Self {
        Self(cells.enumerate().map(|(index, cell)| hash(index, cell)).fold(0, u64::wrapping_add))
    }

    /// Of the same grid, whose side is `side`, after `change`.
    pub fn after(self, change: &Change, side: usize) -> Self {
        let index = change.at.row as usize * side + change.at.col as usize;
        let without = self.0.wrapping_sub(hash(index, change.before as f64));
        Self(without.wrapping_add(hash(index, change.after as f64)))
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

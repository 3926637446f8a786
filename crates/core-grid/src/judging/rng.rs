//! Random numbers that are the same on every platform and in every release.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// Random numbers that never change. `rand` makes no such promise for its ranges.
pub struct Rng(Pcg32);

impl Rng {
    /// The sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x5ea))
    }

    /// A number in `range`.
    ///
    /// # Panics
    ///
    /// May panic if `range` is empty.
    pub fn pick(&mut self, range: RangeInclusive<u32>) -> u32 {
        let span = u64::from(range.end() - range.start()) + 1;
        let offset = (u64::from(self.0.next_u32()) * span) >> 32;
        range.start() + offset as u32
    }

    /// One of `items`.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.pick(1..=items.len() as u32) as usize - 1]
    }

    /// A number in `range` `percent` times in a hundred, and otherwise 0.
    ///
    /// # Panics
    ///
    /// May panic if `range` is empty.
    pub fn sometimes(&mut self, percent: u32, range: RangeInclusive<u32>) -> u32 {
        if self.pick(1..=100) <= percent { self.pick(range) } else { 0 }
    }
}

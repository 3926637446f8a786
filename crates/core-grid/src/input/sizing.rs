//! How N gives the side of the grid, and every rule that comes with that.

use crate::{Cause, InputError, Pos};

/// How N gives the side of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    /// The side is N.
    Plain,
    /// The side is N, which is odd. In a contest the centre cell is 0.
    Centred,
    /// The side is 2 to the power of N, and no number in a step is above N.
    PowerOfTwo,
}

impl Sizing {
    /// Whether N must be odd, and a contest leaves the centre cell empty.
    pub fn has_centre(self) -> bool {
        self == Self::Centred
    }

    /// Whether no number in a step may be above N.
    pub fn caps_steps(self) -> bool {
        self == Self::PowerOfTwo
    }

    /// Whether the grid can have N = `size`.
    pub(crate) fn allows(self, size: u32) -> bool {
        !self.has_centre() || size % 2 == 1
    }

    pub(crate) fn side(self, size: u32) -> Result<usize, InputError> {
        if !self.allows(size) {
            return Err(InputError::new(0, Cause::EvenSize { size }));
        }
        Ok(if self == Self::PowerOfTwo { 1 << size } else { size as usize })
    }

    /// The cell that a contest leaves empty.
    pub(crate) fn empty_cell(self, side: usize) -> Option<Pos> {
        let middle = side as i32 / 2;
        self.has_centre().then_some(Pos::new(middle, middle))
    }

    /// The most that a number in a step may be, whatever its own limit.
    pub(crate) fn step_cap(self, size: u32) -> u32 {
        if self.caps_steps() { size } else { u32::MAX }
    }
}

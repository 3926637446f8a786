//! What a program was seen to do with its grid, from the moment that it held the input.
//!
//! A time is a number that grows as the run goes on.

use crate::{Grid, Pos};

/// One run of a program.
#[derive(Clone, Debug, Default)]
pub struct Observed {
    /// When the input was first held.
    pub start: usize,
    /// The array that held it.
    pub first_array: usize,
    /// When the record of the run ends.
    pub end: usize,
    /// Every grid that any array held since the start, in order.
    pub snapshots: Vec<Snapshot>,
    /// Every cell that was read from those arrays, in order.
    pub reads: Vec<Read>,
    /// Each number of the answer, if it was printed. Empty if that cannot be made out.
    pub printed: Vec<Option<i64>>,
    /// The times and values of the variable that is printed as the first number.
    pub running_answer: Vec<(usize, f64)>,
    /// Whether the run was seen to its end, and did not break down.
    pub is_complete: bool,
}

/// A place in a source, with the calls that led to it. It is the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallPath(pub u64);

/// An array, just after it was written to.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Snapshot {
    pub time: usize,
    pub writer: CallPath,
    pub array: usize,
    /// With any fractions cut off.
    pub grid: Grid,
    /// A write to one cell is here even if it changes nothing, or lies in a margin.
    pub writes: Vec<Write>,
}

/// A cell that is given a value, which may have a fraction.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Write {
    pub at: Pos,
    pub old: f64,
    pub new: f64,
}

/// A cell that is read. `at` is as the indexes give it, so it may be off the grid.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Read {
    pub time: usize,
    pub reader: CallPath,
    pub at: Pos,
    pub value: f64,
}

//! What a slice finds.

use crate::source::Place;

/// A piece of a line, and what it did.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The entry of a table that the code `read` took.
    Entry { read: String },
    /// A table of steps to the neighbours, in which some step has no opposite.
    Lopsided { name: String },
    /// `array` is what is subscripted, such as `a[r]`.
    OutOfRange { array: String, index: i64, size: i64 },
    /// Where a bad index was computed.
    Computed { name: String, value: f64 },
    /// The part of a condition that kept a write from happening.
    Condition { holds: bool },
    /// The constant that a variable starts from.
    Start { name: String, value: f64 },
    /// It makes `name` from `other`, and a write to one changed both.
    Alias { name: String, other: String },
    /// It makes an array in which a write to one row changed them all.
    SameRows { name: String },
}

//! How a command ends.

/// What a command found, when nothing went wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Positive,
    Negative,
}

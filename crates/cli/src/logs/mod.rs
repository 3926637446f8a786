//! What a program printed, read back: its grids, its answer and its exception.
//!
//! The `scanner` keeps the runs of numbers in a `log`. There can be several `cuts` of those into
//! grids, with or without `asides`. Each such `reading` gets a `line_up` with the right frames, and
//! the `comparison` says what those that fit agree on.

pub mod answer;
mod asides;
mod comparison;
mod cuts;
pub mod exception;
mod fixed_width;
mod line_up;
mod log;
mod progress;
mod reading;
mod scanner;
mod schedule;
#[cfg(test)]
mod tests;
mod tokens;

pub use self::asides::Aside;
pub use self::comparison::{Comparison, Outcome, Unusable, compare};
pub use self::schedule::Schedule;

/// The most bytes of a log. The largest contest input, printed after each phase, takes about half.
pub const MOST_BYTES: usize = 64 << 20;
/// The most rows of grids in a log.
pub const MOST_ROWS: usize = 500_000;

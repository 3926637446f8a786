//! What a program printed, read back: its grids, its answer and its exception.
//!
//! The `scanner` keeps the runs of numbers in a `log`. There can be several `cuts` of those into
//! grids. The `right_run` finds the right grids among them, `blame` picks the first wrong one, and
//! the `comparison` goes by the cut that has the most right.

pub mod answer;
mod blame;
mod comparison;
mod cuts;
pub mod exception;
mod fixed_width;
mod log;
mod other_arrays;
mod right_run;
mod scanner;
#[cfg(test)]
mod tests;
mod tokens;

pub use self::comparison::{Comparison, GridVerdict, Unusable, compare};
pub use self::scanner::{MOST_BYTES, MOST_ROWS};

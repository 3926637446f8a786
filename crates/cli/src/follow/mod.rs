//! Follows a solution's own grid, to give each of its parts a verdict.
//!
//! A copy with probes `record`s what it does on a few fixed inputs. `grid` finds the arrays that
//! hold the grid, and the problem lines those up with its rules, which makes a `study` of each run.
//! `parts` gives the verdicts and their lines. On a failing input, `point` is where the run first
//! goes wrong, `leads` and `slice` are the single lines behind that, and `fault` those behind a
//! crash. A program that takes no probes is followed by what it has `printed`. All of this ends in
//! a `finding`, which is data.

pub mod fault;
pub mod finding;
mod follower;
mod grid;
pub mod history;
mod leads;
mod parts;
mod point;
mod printed;
pub mod record;
pub mod slice;
mod study;
#[cfg(test)]
mod tests;
pub mod time;

pub use self::follower::{Follower, LARGEST_SIDE};

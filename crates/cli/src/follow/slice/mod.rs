//! A dynamic backward slice: the few lines that a wrong write depends on, in one recorded run.
//!
//! `trace` finds which event gave a variable its value, and `data` follows that from expression to
//! expression. A `slicer` picks from the result, in a fixed order of kinds, and asks `control` about
//! a write that did not happen and `alias` about arrays that share cells. Each answer is a `clue`
//! that says only what the log shows.

mod alias;
mod clue;
mod control;
mod data;
mod slicer;
#[cfg(test)]
mod tests;
mod trace;

pub use self::clue::{Cause, Clue, Values};
pub use self::slicer::{Slicer, Wrong};

//! A dynamic backward slice: the few lines that a wrong write depends on, in one recorded run.
//!
//! `trace` finds which event gave a variable its value, and `data` follows that from expression to
//! expression, as far as a `table`. The `slicer` asks for a few kinds of `clue`, in a fixed order: a
//! bad `index`, the `entries` that were read, the condition that kept a write out (`control`), a
//! start value, the making of an `alias`, and a lopsided table of `offsets`. A clue says only what the
//! log shows.

mod alias;
mod clue;
mod control;
mod data;
mod entries;
mod index;
mod offsets;
mod slicer;
mod table;
#[cfg(test)]
mod tests;
mod trace;

pub use self::clue::{Cause, Clue, Values};
pub use self::slicer::{Slicer, Wrong};

//! A dynamic backward slice: the few lines that a wrong write depends on, in one recorded run.
//!
//! `trace` finds which event gave a variable its value, and `data` follows that from expression to
//! expression. Each other file adds a question to the [`Slicer`], whose answer is a `clue`. A clue
//! says only what the log shows.

mod alias;
mod clue;
mod control;
mod data;
mod index;
mod offsets;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod write;

pub use self::clue::{Cause, Clue};
pub use self::trace::Slicer;
pub use self::write::Wrong;

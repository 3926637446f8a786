//! Finds the grid among a run's arrays.
//!
//! `shape` is where in an array a grid stands, and `storage` which arrays hold one. `observe` lists
//! what became of those. If none holds the input, `input` may tell that it was misread.

pub mod answer;
pub mod input;
pub mod observe;
pub mod recorded;
pub mod shape;
pub mod storage;

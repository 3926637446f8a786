//! A verdict for each part of a program.
//!
//! Each `part` is treated as a function, and tested on the grid that it found, so a fault early on
//! hides none after it. What a run was `observed` to do is lined up with the rules, which gives a
//! `check` for each part in each step. The checks of several runs make the `verdict`.
//! `phases` is the line-up for problems whose parts follow one another.

pub mod check;
pub mod observed;
pub mod part;
pub mod phases;
pub mod verdict;

//! The `verdicts` on a program's parts, from its runs on the problem's fixed inputs.
//!
//! The `lines` of each part come from the code that was seen to do its `work`, and from the `pieces`
//! of the source around that. A program that does its parts at each cell of a `walk` has its own rule.

mod lines;
mod pieces;
mod verdicts;
mod walk;
mod work;

pub use self::verdicts::Parts;

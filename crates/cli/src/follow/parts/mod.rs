//! The verdict on each part, from the runs on the problem's fixed inputs, and the `lines` of each.

mod lines;
mod verdicts;
mod walk;

pub use self::verdicts::Parts;

//! The one place that words what was found: for people, for scripts, and in a table.

mod clue;
mod counterexample;
pub mod diff;
mod error;
pub mod fault;
pub mod finding;
pub mod fix;
pub mod grids;
pub mod habits;
mod json;
pub mod lines;
pub mod mistakes;
pub mod names;
mod notes;
pub mod page;
mod replay;
mod slow;
pub mod summary;
pub mod table;
pub mod text;

pub use self::replay::Replay;

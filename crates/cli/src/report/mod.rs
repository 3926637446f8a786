//! The one place that words what was found: for people, for scripts, and in a table.

pub mod diff;
pub mod fault;
pub mod feed;
pub mod finding;
pub mod fix;
pub mod grids;
pub mod habits;
mod json;
pub mod lines;
pub mod mistakes;
pub mod page;
mod remarks;
mod replay;
mod slow;
pub mod summary;
pub mod table;
pub mod text;

pub use self::replay::Replay;

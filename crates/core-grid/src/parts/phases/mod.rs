//! The line-up for a problem whose parts follow one another, each making a grid of the one before.
//!
//! A problem describes its phases in `rules`. The `history` of a run is every grid that it held.
//! `chain` links each phase to the grid that it found and the grid that it left, and `checks` turns
//! those links into what a verdict needs.

mod chain;
mod checks;
mod gap;
mod history;
mod link;
mod rules;

pub use self::checks::line_up;
pub use self::rules::{Phases, Step};

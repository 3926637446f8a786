//! A problem and its simulation, written out: as a trace, as a page, and as a package.

pub mod limits;
pub mod package;
pub mod page;
mod recording;
pub mod steps;
pub mod trace;

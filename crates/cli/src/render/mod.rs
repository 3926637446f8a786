//! A problem and its simulation, written out: as a trace, as a page, and as a package.

pub mod package;
pub mod page;
pub mod recording;
pub mod solution;
pub mod statement;
pub mod steps;
pub mod trace;

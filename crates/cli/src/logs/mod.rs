//! What a program printed, read back: its grids, its answer and its exception.

pub mod answer;
pub mod exception;

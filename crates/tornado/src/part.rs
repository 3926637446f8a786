//! The parts of a solution.

use shark_core_grid::{Part, Work};

pub const PATH: Part = Part::new("path", "이동 경로", Work::Walk);
pub const SHARES: Part = Part::new("shares", "비율", Work::AtEachCell);
pub const ALPHA: Part = Part::new("alpha", "α", Work::AtEachCell);
pub const LOST: Part = Part::new("lost", "나간 모래", Work::Number(0));

pub const ALL: &[Part] = &[Part::INPUT, PATH, SHARES, ALPHA, LOST];

//! The parts of a solution.

use shark_core_grid::{Part, Work};

use crate::scene;

pub const ROTATE: Part = Part::new("rotate", "회전", Work::Phase(scene::ROTATE));
pub const MELT: Part = Part::new("melt", "얼음 녹이기", Work::Phase(scene::MELT));
pub const TOTAL: Part = Part::new("total", "얼음의 합", Work::Number(0));
pub const LARGEST: Part = Part::new("largest", "덩어리 탐색", Work::Number(1));

pub const ALL: &[Part] = &[Part::INPUT, ROTATE, MELT, TOTAL, LARGEST];

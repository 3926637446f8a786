//! The parts of a solution.

use shark_core_grid::{Part, Work};

use crate::scene;

/// With the move, which changes no grid.
pub const RAIN: Part = Part::new("rain", "이동과 비", Work::Phase(scene::RAIN));
pub const COPY: Part = Part::new("copy", "물복사", Work::Phase(scene::COPY));
pub const EVAPORATE: Part = Part::new("evaporate", "구름 생성", Work::Phase(scene::EVAPORATE));
pub const TOTAL: Part = Part::new("total", "물의 합", Work::Number(0));

pub const ALL: &[Part] = &[Part::INPUT, RAIN, COPY, EVAPORATE, TOTAL];

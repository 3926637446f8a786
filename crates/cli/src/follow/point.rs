//! Where a run first goes wrong.

use shark_core_grid::{Check, Difference, Problem};

use super::finding::{Point, WrongNumber};
use super::study::Study;
use crate::frames::WrongGrid;

/// The point of `check`, which is the first departure of `study`.
pub fn point<P: Problem>(study: &Study<P>, check: &Check<P>) -> Point {
    let Some(frames) = check.frames.clone() else {
        return match check.difference {
            Some(Difference::Number { index, expected, actual: Some(actual) }) => {
                Point::Answer(Some(WrongNumber { index, expected, actual }))
            }
            _ => Point::Answer(None),
        };
    };
    let frame = *frames.end();
    match check.difference {
        Some(Difference::Grid { ref actual, cell }) => {
            let Some(wrong) = WrongGrid::new(&study.input, study.line_up.habit, frames, actual)
            else {
                return Point::Step { frame };
            };
            let cell = cell.filter(|cell| wrong.wrong_cells().contains(cell));
            Point::Grid(WrongGrid { cell: cell.unwrap_or(wrong.cell), ..wrong })
        }
        Some(Difference::Number { expected, actual: Some(actual), .. }) => {
            Point::Count { frame, expected, actual }
        }
        _ => Point::Step { frame },
    }
}

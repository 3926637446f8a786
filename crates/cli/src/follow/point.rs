//! Where a run first goes wrong.

use shark_core_grid::{Check, Difference, Outcome, Problem};

use super::finding::{Point, WrongNumber};
use super::study::Study;
use crate::frames::{self, WrongGrid};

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
            // A change that may not be this part's may belong to what comes after it.
            let is_open =
                matches!(check.outcome, Outcome::Unclear | Outcome::Untraced) && wrong.is_exact();
            let span =
                if is_open { frame..=frames::last(&study.input) } else { wrong.span.clone() };
            Point::Grid(WrongGrid { cell: cell.unwrap_or(wrong.cell), span, ..wrong })
        }
        Some(Difference::Number { expected, actual: Some(actual), .. }) => {
            Point::Count { frame, expected, actual }
        }
        _ => Point::Step { frame },
    }
}

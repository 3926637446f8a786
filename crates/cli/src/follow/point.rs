//! Where a run first goes wrong.

use std::sync::Arc;

use shark_core_grid::{Check, Difference, Input, Outcome, Part, Problem, Status};

use super::finding::{Cause, Finding, GaveUp, Line, Point, WrongNumber};
use super::grid::recorded::{Ending, Recorded};
use super::leads::Leads;
use super::parts::Parts;
use super::study::Study;
use crate::frames::{self, WrongGrid};

/// What `run` on `input` shows, beside the verdicts on the `parts`.
pub fn find<P: Problem>(parts: &Parts<P>, input: &Input<P>, run: &Arc<Recorded>) -> Finding {
    let mut finding = Finding { parts: parts.verdicts(None), ..Finding::default() };
    if let Some(misreading) = &parts.misreading {
        let lines = misreading.place.map(|place| Line { place, cause: Cause::ReadsInput });
        (finding.point, finding.part) = (Some(Point::Input), Some(Part::INPUT));
        return Finding { lines: Vec::from_iter(lines), ..finding };
    }
    let Some(study) = Study::new(input, run, &parts.storage) else {
        if run.ending == Ending::Finished {
            (finding.point, finding.part) = (Some(Point::Input), Some(Part::INPUT));
            finding.parts[0].status = Status::Wrong;
        }
        return finding;
    };
    // On an input with few amounts, grids can match by chance. So it has a say only where the fixed
    // inputs show nothing wrong.
    if finding.faulty_parts().next().is_none() {
        finding.parts = parts.verdicts(Some(&study));
    }
    finding.history = study.history();
    for verdict in finding.parts.iter_mut().filter(|it| it.status.is_faulty()) {
        let mut checks = study.line_up.checks.iter();
        let wrong = checks.find(|check| check.part == verdict.part && check.is_departure());
        let last = finding.history.frames.len() - 1;
        verdict.frame =
            wrong.map(|check| check.frames.as_ref().map_or(last, |it| last.min(*it.end())));
    }

    let shown = finding.faulty_parts().find_map(|it| parts.shown_by(&study, it.part));
    if let Some(check) = shown {
        let point = point(&study, check);
        let own_code = parts.code_of(check.part);
        finding.lines = Leads::new(&study, check).lines(&point, &parts.storage, own_code);
        finding.remark = check.remark.clone();
        finding.figure = check.figure.clone().or_else(|| parts.figure(check.part));
        (finding.point, finding.part) = (Some(point), Some(check.part));
    } else if let Some(check) = study.first_departure() {
        // The grid is wrong there, whichever part is the cause.
        if finding.verdict_on(check.part).is_some_and(|it| it.status == Status::Unknown)
            && check.frames.is_some()
        {
            finding.point = Some(point(&study, check));
        }
    } else if !study.observed.is_complete && run.ending != Ending::Crashed {
        finding.gave_up = Some(GaveUp::TooLarge);
    }
    finding
}

/// The point of `check`, which is the first departure of `study`.
fn point<P: Problem>(study: &Study<P>, check: &Check<P>) -> Point {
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

//! A program's ways, as learnt on the sample, and what they make of another recorded run.

use shark_core_grid::{Input, Problem, ProblemId};

use super::answer::Printed;
use super::feed::Wrong;
use super::finding::{Finding, GaveUp, Point};
use super::history::End;
use super::moves::Moves;
use super::phases::Phases;
use super::record::What;
use super::scope::{Record, Scope};
use super::storage::{self, Storage};
use super::timeline::Timeline;
use super::{answer, input};
use crate::frames;

pub enum Ways {
    Known {
        storage: Storage,
        steps: Steps,
        printed: Printed,
    },
    /// Its grid does not hold the input.
    Misreads,
}

pub enum Steps {
    Phases(Box<Phases>),
    Moves(Moves),
}

impl Ways {
    /// `None` if the grid is not found.
    pub fn learn<P: Problem>(sample: &Input<P>, record: &Record) -> Option<Self> {
        let right = frames::grids(sample, None);
        let Some(storage) = Storage::learn::<P>(&record.log, &right) else {
            return input::is_misread(sample, record).then_some(Self::Misreads);
        };
        let timeline = &Timeline::new(&record.log, &storage, &right[0])?;
        let scope = Scope { input: sample, record, timeline, shape: storage.main };
        let printed = answer::printed(record);
        let steps = match P::ID {
            ProblemId::Tornado => Steps::Moves(Moves::learn(&scope, &printed)),
            _ => Steps::Phases(Phases::learn(&scope).into()),
        };
        Some(Self::Known { storage, steps, printed })
    }

    pub fn follow<P: Problem>(&self, input: &Input<P>, record: &Record) -> Finding {
        let Self::Known { storage, steps, printed } = self else {
            return match storage::first_holding(&record.log, &input.grid()) {
                Some(_) => Finding::giving_up(GaveUp::NoGrid),
                None => misread(record),
            };
        };
        let Some(timeline) = &Timeline::new(&record.log, storage, &input.grid()) else {
            return misread(record);
        };
        let scope = Scope { input, record, timeline, shape: storage.main };
        let (mut finding, ended) = match steps {
            Steps::Phases(phases) => phases.follow(&scope),
            Steps::Moves(moves) => moves.follow(&scope),
        };
        if finding.point.is_some() {
            return finding;
        }
        if let Some((time, cause)) = timeline.fraction.clone() {
            finding.history.end = End::Unclear;
            finding.lines = scope.fed(time, cause, Wrong::Value);
            return finding;
        }
        let number = record.answer.as_ref().map(|printed| answer::wrong_number(input, printed));
        // An input on which nothing moves could not have shown a wrong grid.
        let is_telling = frames::grids(input, None).iter().any(|grid| *grid != input.grid());
        let is_clear = finding.history.end == End::Finished
            && finding.gave_up.is_none()
            && finding.deed.is_none()
            && !reads_another_grid(timeline, &finding, ended);
        match number {
            Some(None) => {}
            Some(Some(number)) if is_clear && (is_telling || number.index > 0) => {
                (finding.deed, finding.lines) = answer::explain(&scope, printed, number, ended);
                finding.point = Some(Point::Answer(Some(number)));
            }
            None if is_clear && is_telling => finding.point = Some(Point::Answer(None)),
            _ => {}
        }
        finding
    }
}

/// Whether the answer is worked out from an array that does not hold the last grid, as when the last
/// phase is done on a copy.
fn reads_another_grid(timeline: &Timeline<'_>, finding: &Finding, ended: usize) -> bool {
    let Some(last) = finding.history.frames.last().and_then(|it| it.grid.as_ref()) else {
        return false;
    };
    let wiped = timeline.changes.iter().find(|it| it.time > ended).map_or(usize::MAX, |it| it.time);
    let reads = timeline.touches.iter().filter(|it| (ended + 1..wiped).contains(&it.time));
    reads.filter(|it| !it.is_target).any(|read| match timeline.log.events[read.time].what {
        What::Read { value, .. } => last.get(read.cell).is_some_and(|&held| value > held as f64),
        _ => false,
    })
}

fn misread(record: &Record) -> Finding {
    if !record.is_complete || record.log.is_cut {
        return Finding::giving_up(GaveUp::NoGrid);
    }
    Finding {
        point: Some(Point::Input),
        lines: input::reading_lines(&record.log),
        ..Finding::default()
    }
}

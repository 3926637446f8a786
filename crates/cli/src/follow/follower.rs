//! Runs the copy with probes on the fixed inputs, and then on any input that is to be shown.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use shark_core_grid::{Answer, Input, Part, Problem, Status};

use super::finding::{Cause, Finding, GaveUp, Line, PartVerdict, Point};
use super::grid::recorded::{Ending, Recorded};
use super::leads::Leads;
use super::parts::Parts;
use super::record::Recorder;
use super::study::Study;
use super::{fault, point, printed};
use crate::runner::{End, Limits, Run, Solution, pool};
use crate::source::{Lines, Place};

const MOST_LINES: usize = 2;
/// A run on a larger grid is not recorded.
pub const LARGEST_SIDE: usize = 32;
/// After so many runs that fill the log or run into a limit, the other fixed inputs are left out.
const MOST_STOPPED_RUNS: usize = 2;

pub struct Follower<P: Problem> {
    /// `None` for a command.
    solution: Option<Solution>,
    recorder: Option<Recorder>,
    parts: Result<Parts<P>, GaveUp>,
}

impl<P: Problem> Follower<P> {
    pub fn build(solution: &Solution, limits: Limits) -> Result<Self> {
        Self::new(Some(solution), Recorder::build(solution, limits)?)
    }

    pub fn new(solution: Option<&Solution>, recorder: Option<Recorder>) -> Result<Self> {
        let parts = match solution.zip(recorder.as_ref()) {
            Some((solution, recorder)) => {
                Parts::new(&fixed_runs(solution, recorder)?).ok_or(GaveUp::NoGrid)
            }
            None if solution.is_some_and(|it| it.language.syntax.is_some()) => {
                Err(GaveUp::CopyDiffers)
            }
            None => Err(GaveUp::NoProbes),
        };
        Ok(Self { solution: solution.cloned(), recorder, parts })
    }

    /// The verdicts by the fixed inputs alone. Empty if the program's grid was not seen.
    pub fn parts(&self) -> Vec<PartVerdict> {
        self.parts.as_ref().map_or(Vec::new(), |parts| parts.verdicts(None))
    }

    /// Inputs with what would be printed if `part` and all after it were right, whatever is wrong
    /// before it.
    pub fn goals(&self, part: Part) -> Vec<(Input<P>, Answer)> {
        self.parts.as_ref().map_or(Vec::new(), |parts| parts.goals(part))
    }

    /// The fixed inputs on which the program fails, and first goes wrong in `part`.
    pub fn inputs_that_show(&self, part: Part) -> Vec<&Input<P>> {
        let Ok(parts) = &self.parts else { return Vec::new() };
        let studies = parts.studies.iter().filter(|study| !study.is_answer_right());
        let showing = studies.filter(|study| parts.shown_by(study, part).is_some());
        showing.map(|study| &study.input).collect()
    }

    /// Whether a run on `input` first goes wrong in `part`.
    pub fn shows(&self, input: &Input<P>, part: Part) -> Result<bool> {
        let (Ok(parts), Ok(run)) = (&self.parts, self.record(input, None)?) else {
            return Ok(false);
        };
        Ok(Study::new(input, &run, &parts.storage)
            .is_some_and(|it| parts.shown_by(&it, part).is_some()))
    }

    /// Follows `input`, on which the program itself made `run`, right or wrong.
    pub fn follow(&self, input: &Input<P>, run: &Run) -> Result<Finding> {
        let mut finding = match (&self.parts, self.record(input, Some(run))?) {
            (Ok(parts), Ok(recorded)) => in_record(parts, input, &recorded),
            (Ok(parts), Err(GaveUp::TooLarge)) => Finding {
                parts: parts.verdicts(None),
                gave_up: Some(GaveUp::TooLarge),
                ..Finding::default()
            },
            (&Err(reason), _) | (_, Err(reason)) => {
                let gave_up = Finding { gave_up: Some(reason), ..Finding::default() };
                printed::follow(input, run).unwrap_or(gave_up)
            }
        };
        let Some(solution) = &self.solution else { return Ok(finding) };
        let has_crashed = Ending::of(input, run) == Ending::Crashed;
        if run.succeeded() {
            finding.other_crash = self.parts.as_ref().ok().and_then(Parts::other_crash);
        }
        if has_crashed || run.succeeded() {
            let case = (&input.to_string()[..], input.shape().side);
            let mut faults = fault::of_failure(solution, self.recorder.as_ref(), case, run)?;
            if has_crashed && finding.point.is_none() {
                self.blame_the_crash(&mut finding, faults.first().map(|it| it.place));
            }
            // A bad index that crashes nothing may be harmless, so it comes after the point's line,
            // and is not told under another part than its own.
            let owner = self
                .parts
                .as_ref()
                .ok()
                .zip(faults.first())
                .and_then(|(parts, it)| parts.part_at(it.place));
            if !has_crashed && owner.zip(finding.part).is_some_and(|(owner, shown)| owner != shown)
            {
                faults.clear();
            }
            let at = finding.lines.len().min(usize::from(!has_crashed));
            let faults =
                faults.into_iter().map(|it| Line { place: it.place, cause: Cause::Fault(it) });
            finding.lines.splice(at..at, faults);
        }

        let mut shown = HashSet::new();
        finding.lines.retain(|Line { place, .. }| {
            shown.insert((
                place.file,
                Lines::of(&solution.files[place.file].text).number(place.span.start),
            ))
        });
        finding.lines.truncate(MOST_LINES);
        Ok(finding)
    }

    /// A part is wrong if the run crashes in it, and no part before it may be the cause.
    fn blame_the_crash(&self, finding: &mut Finding, place: Option<Place>) {
        let (Ok(parts), Some(place)) = (&self.parts, place) else { return };
        finding.part = parts.part_at(place);
        let mut up_to_it = finding.parts.iter_mut();
        let own = up_to_it.find(|it| Some(it.part) == finding.part || it.status.is_faulty());
        if let Some(verdict) = own.filter(|it| !it.status.is_faulty()) {
            (verdict.status, verdict.crashes) = (Status::Wrong, true);
        }
    }

    /// The copy's run on `input`, which must be like the `original` one, if that is given.
    fn record(
        &self,
        input: &Input<P>,
        original: Option<&Run>,
    ) -> Result<Result<Arc<Recorded>, GaveUp>> {
        let (Some(solution), Some(recorder), Ok(_)) = (&self.solution, &self.recorder, &self.parts)
        else {
            return Ok(Err(GaveUp::NoProbes));
        };
        if input.shape().side > LARGEST_SIDE {
            return Ok(Err(GaveUp::TooLarge));
        }
        let recording = recorder.record(&input.to_string(), input.shape().side)?;
        // A run that is stopped can be held only to what it has printed so far. Where a program
        // crashes can depend on how it is built.
        let is_faithful = |original: &Run| match original.end {
            End::Exited(_) if recording.log.is_cut => {
                original.stdout.starts_with(&recording.run.stdout)
            }
            End::Exited(status) if status.success() => recording.is_faithful(original),
            _ => true,
        };
        if !original.is_none_or(is_faithful) {
            return Ok(Err(GaveUp::CopyDiffers));
        }
        Ok(Ok(Arc::new(Recorded::new(solution, input, recording))))
    }
}

fn fixed_runs<P: Problem>(
    solution: &Solution,
    recorder: &Recorder,
) -> Result<Vec<(Input<P>, Arc<Recorded>)>> {
    let record = |input: &Input<P>| {
        let recording = recorder.record(&input.to_string(), input.shape().side)?;
        Ok((input.clone(), Arc::new(Recorded::new(solution, input, recording))))
    };
    let inputs = P::part_inputs();
    let mut runs = Vec::new();
    for _ in 0..MOST_STOPPED_RUNS {
        let is_stopped = |(_, run): &(_, Arc<Recorded>)| run.ending == Ending::Stopped;
        runs.extend(pool::in_order(&inputs[runs.len()..], record, is_stopped)?);
    }
    Ok(runs)
}

fn in_record<P: Problem>(parts: &Parts<P>, input: &Input<P>, run: &Arc<Recorded>) -> Finding {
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
        let point = point::point(&study, check);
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
            finding.point = Some(point::point(&study, check));
        }
    } else if !study.observed.is_complete && run.ending != Ending::Crashed {
        finding.gave_up = Some(GaveUp::TooLarge);
    }
    finding
}

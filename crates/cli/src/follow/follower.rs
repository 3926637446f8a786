//! Runs the copy with probes on the fixed inputs, and then on any input that is to be shown.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use shark_core_grid::{Answer, Input, Part, Problem, Status};

use super::finding::{Cause, Finding, GaveUp, Line, PartVerdict};
use super::grid::recorded::{Ending, Recorded};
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
            (Ok(parts), Ok(recorded)) => point::find(parts, input, &recorded),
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
        self.add_faults(&mut finding, solution, input, run)?;

        let line =
            |Place { file, span }| (file, Lines::of(&solution.files[file].text).number(span.start));
        let mut shown = HashSet::new();
        finding.lines.retain(|it| shown.insert(line(it.place)));
        finding.lines.truncate(MOST_LINES);
        Ok(finding)
    }

    /// Adds what made `run` crash, or could have.
    fn add_faults(
        &self,
        finding: &mut Finding,
        solution: &Solution,
        input: &Input<P>,
        run: &Run,
    ) -> Result<()> {
        let has_crashed = Ending::of(input, run) == Ending::Crashed;
        if !has_crashed && !run.succeeded() {
            return Ok(());
        }
        let case = (&input.to_string()[..], input.shape().side);
        let faults = fault::of_failure(solution, self.recorder.as_ref(), case, run)?;
        let parts = self.parts.as_ref().ok();
        let owner = parts.zip(faults.first()).and_then(|(parts, fault)| parts.part_at(fault.place));
        let lines = faults.into_iter().map(|it| Line { place: it.place, cause: Cause::Fault(it) });
        if has_crashed {
            finding.lines.splice(..0, lines);
            if finding.point.is_none() {
                blame_the_crash(finding, owner);
            }
            return Ok(());
        }
        // A bad index that crashes nothing may be harmless, so it comes after the point's line, and
        // is not told under another part than its own.
        if owner.is_none() || finding.part.is_none() || owner == finding.part {
            let at = finding.lines.len().min(1);
            finding.lines.splice(at..at, lines);
        }
        finding.other_crash = parts.and_then(Parts::other_crash);
        Ok(())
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

/// The part that a run crashes in is wrong, unless a part before it may be the cause.
fn blame_the_crash(finding: &mut Finding, part: Option<Part>) {
    finding.part = part;
    let Some(index) = finding.parts.iter().position(|it| Some(it.part) == part) else { return };
    let are_earlier_right = finding.parts[..index].iter().all(|it| it.status == Status::Right);
    let verdict = &mut finding.parts[index];
    if are_earlier_right && !verdict.status.is_faulty() {
        (verdict.status, verdict.crashes) = (Status::Wrong, true);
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

//! Follows a solution's own grid, to the point and the lines where it first goes wrong.
//!
//! A probed copy `record`s what it does. A first run on a `sample` shows its `ways`: which arrays are
//! the grid's `storage`, and how it does its `phases` or `moves`. Another run's `timeline` is then cut
//! into a `history`, and held against the right frames. `feed` gives the lines behind a wrong write,
//! and `fault` those behind a crash. A program that takes no probes is followed by what it has
//! `printed`. All of this ends in a `finding`, which is data.

mod answer;
mod arrays;
pub mod fault;
pub mod feed;
pub mod finding;
pub mod history;
mod input;
mod mistakes;
mod moves;
mod phases;
mod printed;
pub mod record;
mod sample;
mod scope;
pub mod slice;
mod storage;
#[cfg(test)]
mod tests;
pub mod time;
mod timeline;
mod ways;

use std::collections::HashSet;

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use self::finding::{Cause, Finding, GaveUp, Line};
use self::record::{Recorder, Recording};
use self::scope::Record;
use self::ways::Ways;
use crate::logs;
use crate::runner::{End, Limits, Run, Solution};
use crate::source::{Lines, Place};

const MOST_LINES: usize = 3;
const LARGEST_SIDE: usize = 32;

pub struct Follower<P> {
    /// `None` for a command.
    solution: Option<Solution>,
    recorder: Option<Recorder>,
    ways: Result<Ways, GaveUp>,
    /// The input that the ways were learnt on, and what was found there.
    pub sample: Input<P>,
    pub on_sample: Finding,
}

impl<P: Problem> Follower<P> {
    pub fn build(solution: &Solution, limits: Limits) -> Result<Self> {
        Self::new(Some(solution), Recorder::build(solution, limits)?)
    }

    /// Runs the probed copy on a sample.
    pub fn new(solution: Option<&Solution>, recorder: Option<Recorder>) -> Result<Self> {
        let takes_probes = solution.is_some_and(|it| it.language.syntax.is_some());
        let ways = Err(if takes_probes { GaveUp::CopyDiffers } else { GaveUp::NoProbes });
        let [sample, smaller] = sample::samples::<P>()?;
        let solution = solution.cloned();
        let mut follower = Self { solution, recorder, ways, sample, on_sample: Finding::default() };
        let Some(recorder) = &follower.recorder else { return Ok(follower) };
        let run =
            |input: &Input<P>| Ok::<_, anyhow::Error>(record(input, recording(recorder, input)?));
        let mut first = run(&follower.sample)?;
        if !first.is_complete && !first.log.is_cut {
            let second = run(&smaller)?;
            if second.is_complete {
                (follower.sample, first) = (smaller, second);
            }
        }
        follower.ways = Ways::learn(&follower.sample, &first).ok_or(GaveUp::NoGrid);
        follower.on_sample = follower.in_record(&follower.sample, &first);
        Ok(follower)
    }

    /// Follows `input`, on which the program itself made `run`, right or wrong.
    pub fn follow(&self, input: &Input<P>, run: &Run) -> Result<Finding> {
        let mut finding = self.look(input, Some(run))?;
        // Where its own grid was seen, what it prints can only mislead.
        if finding.gave_up.is_some_and(|reason| reason != GaveUp::Unclear) && run.succeeded() {
            finding = printed::follow(input, run).unwrap_or(finding);
        }
        let is_right = logs::answer::read(&run.stdout, &P::solve(input))
            .answer
            .is_some_and(|it| answer::wrong_number(input, &it).is_none());
        let has_crashed = matches!(run.end, End::Exited(_)) && !has_answered(input, run);
        if is_right && !has_crashed {
            return Ok(Finding {
                history: finding.history,
                gave_up: finding.gave_up,
                ..Finding::default()
            });
        }
        let Some(solution) = &self.solution else { return Ok(finding) };
        let line = |place: Place| {
            (place.file, Lines::of(&solution.files[place.file].text).number(place.span.start))
        };
        if has_crashed || run.succeeded() {
            let case = (&input.to_string()[..], input.shape().side);
            let faults = fault::of_failure(solution, self.recorder.as_ref(), case, run)?;
            // One fault at a time: a crash is told, and not a wrong grid on the way to it.
            if has_crashed && !faults.is_empty() {
                finding = Finding { history: finding.history, ..Finding::default() };
            }
            // A use out of range is no event, so what that line was seen to do is not all that it did.
            let first = finding.lines.first().map(|it| line(it.place));
            if first.is_some() && faults.first().map(|it| line(it.place)) == first {
                (finding.deed, finding.lines) = (None, Vec::new());
            }
            let faults =
                faults.into_iter().map(|it| Line { place: it.place, cause: Cause::Fault(it) });
            // A bad index may be harmless, so it does not push aside the line of a wrong grid.
            let at = finding.lines.len().min(usize::from(finding.wrong_frame().is_some()));
            finding.lines.splice(at..at, faults.take(MOST_LINES - at));
        }
        let mut shown = HashSet::new();
        finding.lines.retain(|it| shown.insert(line(it.place)));
        finding.lines.truncate(MOST_LINES);
        Ok(finding)
    }

    /// Follows `input` by the probed copy alone, unless there is the `original` run to hold it to.
    pub fn look(&self, input: &Input<P>, original: Option<&Run>) -> Result<Finding> {
        let recorder = match (&self.recorder, &self.ways) {
            (_, Err(reason)) => return Ok(Finding::giving_up(*reason)),
            (Some(recorder), _) if input.shape().side <= LARGEST_SIDE => recorder,
            _ => return Ok(Finding::giving_up(GaveUp::TooLarge)),
        };
        let recording = recording(recorder, input)?;
        // A run that is stopped can be held only to what it has printed so far.
        let is_faithful = |original: &Run| match original.end {
            End::Exited(_) if !recording.log.is_cut => recording.is_faithful(original),
            End::Exited(_) => original.stdout.starts_with(&recording.run.stdout),
            _ => true,
        };
        if !original.is_none_or(is_faithful) {
            return Ok(Finding::giving_up(GaveUp::CopyDiffers));
        }
        Ok(self.in_record(input, &record(input, recording)))
    }

    /// How many frames after `input` stay right, if that can be told.
    pub fn reach(&self, input: &Input<P>) -> Result<Option<usize>> {
        let finding = self.look(input, None)?;
        Ok(finding.gave_up.is_none().then(|| finding.right_frames()))
    }

    fn in_record(&self, input: &Input<P>, record: &Record) -> Finding {
        self.ways
            .as_ref()
            .map_or_else(|&reason| Finding::giving_up(reason), |ways| ways.follow(input, record))
    }
}

fn recording<P: Problem>(recorder: &Recorder, input: &Input<P>) -> Result<Recording> {
    recorder.record(&input.to_string(), input.shape().side)
}

fn record<P: Problem>(input: &Input<P>, Recording { run, log }: Recording) -> Record {
    let is_complete = !log.is_cut && has_answered(input, &run);
    let answer = logs::answer::read(&run.stdout, &P::solve(input)).answer.filter(|_| is_complete);
    Record { log, answer, is_complete }
}

/// Whether a run ended well, or crashed only once it had printed an answer and nothing else.
fn has_answered<P: Problem>(input: &Input<P>, run: &Run) -> bool {
    let reading = logs::answer::read(&run.stdout, &P::solve(input));
    run.succeeded()
        || matches!(run.end, End::Exited(_))
            && reading.answer.is_some()
            && reading.errors.is_empty()
}

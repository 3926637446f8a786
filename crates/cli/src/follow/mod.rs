//! Follows a failing solution's own grid, to the point and the line where it first goes wrong.
//!
//! A `probe`d copy of the source writes a `log` of what it does to its arrays. `storage` learns
//! which of those hold the grid, `timeline` keeps what happens to them, and `phases` or `moves`
//! holds that against the right grids. `search` picks the inputs, `faults` adds bad accesses, and
//! `followed` tells the result. A program that takes no probes is followed by what it has `printed`.

mod answer;
pub mod fault;
mod faults;
pub mod feed;
pub mod finding;
mod followed;
pub mod history;
mod inputs;
mod layout;
mod log;
mod moves;
mod outcome;
mod phases;
mod printed;
mod probe;
mod probed;
pub mod record;
mod search;
mod storage;
pub mod time;
mod timeline;

use std::thread::{self, JoinHandle};

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use self::faults::Line;
pub use self::followed::Followed;
use self::outcome::{Finding, Found};
use self::printed::Printed;
use self::probed::Probed;
use self::search::Sample;
use crate::runner::{Limits, Run, Solution, pool};

/// Runs the learner's own program on an input.
pub type RunOriginal<'a> = dyn Fn(&str) -> Result<Run> + Sync + 'a;

/// An input that a program fails on, and its run on that.
pub struct Failure<'a, P> {
    pub input: &'a Input<P>,
    pub run: &'a Run,
    /// Whether the learner chose the input.
    pub own: bool,
}

pub struct Follower {
    /// `None` for a command.
    solution: Option<Solution>,
    building: Option<JoinHandle<Result<Option<Probed>>>>,
}

impl Follower {
    /// Starts to build the probed copy, on another thread.
    pub fn start(solution: Option<&Solution>, limits: Limits) -> Self {
        let build = |copy: Solution| thread::spawn(move || Probed::build(&copy, limits));
        Self { solution: solution.cloned(), building: solution.cloned().map(build) }
    }

    pub fn finish<P: Problem>(
        mut self,
        failure: Failure<'_, P>,
        run_original: &RunOriginal<'_>,
    ) -> Result<Followed> {
        let probed =
            self.building.take().map_or(Ok(None), |building| pool::result(building.join()))?;
        let solution = self.solution.as_ref();
        let mut lines = Vec::from_iter(solution.and_then(|it| faults::traceback(it, failure.run)));
        let mut found = None;
        if let (Some(solution), Some(probed)) = (solution, &probed) {
            found = with_probes(probed, &failure, &mut lines, run_original)?;
            lines.extend(faults::uninitialised(solution, probed.warnings()));
        }
        if found.is_none() && lines.is_empty() && failure.run.succeeded() {
            match printed::follow(&failure, run_original)? {
                Printed::Grids(in_prints) => found = in_prints,
                Printed::NoGrids if probed.is_none() => {
                    return Ok(Followed::advising(printed::advice(solution.map(|it| it.language))));
                }
                Printed::NoGrids => {}
            }
        }

        let mut followed = Followed::default();
        if let Some(Found { input, finding: Finding { point: Some(point), remarks, .. } }) = found {
            let has_input = input.to_string() == failure.input.to_string();
            followed.set_point(&input, has_input, &point, remarks);
        }
        if let Some(solution) = solution {
            followed.set_lines(solution, lines);
        }
        Ok(followed)
    }
}

impl Drop for Follower {
    /// Waits for the build, so that its folder is removed.
    fn drop(&mut self) {
        if let Some(building) = self.building.take() {
            let _ = building.join();
        }
    }
}

/// Runs the probed copy. `lines` holds the line of a crash, if there is one, and gains the rest.
fn with_probes<P: Problem>(
    probed: &Probed,
    failure: &Failure<'_, P>,
    lines: &mut Vec<Line>,
    run_original: &RunOriginal<'_>,
) -> Result<Option<Found<P>>> {
    let input = failure.input;
    let is_small = inputs::affordable(input)?.is_some_and(|start| start.shape() == input.shape());
    // The grids of a run that crashes are not told.
    let is_followed = is_small && failure.run.succeeded();
    let (failing, sample) = pool::both(
        || if is_followed { probed.follow(input) } else { probed.check_indexes(input) },
        || Sample::run(probed, run_original),
    );
    let (failing, sample) = (failing?, sample?);
    if let Some(line) =
        faults::out_of_range(&failing.log, &probed.sites, probed.syntax, lines.first())
    {
        lines.insert(0, line);
    }
    let found = search::first_wrong(
        probed,
        run_original,
        &sample,
        failure,
        is_followed.then_some(&failing),
    )?;
    for blame in found.iter().flat_map(|found| &found.finding.blames) {
        lines.push(Line::at(&probed.sites[blame.site], blame.why.clone()));
    }
    Ok(found)
}

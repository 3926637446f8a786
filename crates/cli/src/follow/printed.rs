//! Follows a program that takes no probes by the grids that it prints, on either stream.

use shark_core_grid::{Input, Problem};

use super::answer;
use super::finding::{Finding, Point};
use crate::logs::{self, Outcome};
use crate::runner::Run;

/// Of a longer standard error the runner keeps only the two ends, and the gap would mislead.
const WHOLE_STDERR: usize = 30_000;

/// `None` if `run` printed no grids.
pub fn follow<P: Problem>(input: &Input<P>, run: &Run) -> Option<Finding> {
    let on_stderr =
        || logs::compare(input, &run.stderr).ok().filter(|_| run.stderr.len() < WHOLE_STDERR);
    let point = match logs::compare(input, &run.stdout).ok().or_else(on_stderr)?.outcome {
        Outcome::Wrong { grid, .. } => Some(Point::Grid(*grid)),
        Outcome::Right { reaches_end, .. } => {
            let printed = logs::answer::read(&run.stdout, &P::solve(input)).answer;
            let number = printed.and_then(|printed| answer::wrong_number(input, &printed));
            number.filter(|_| reaches_end).map(|number| Point::Answer(Some(number)))
        }
    };
    Some(Finding { point, ..Finding::default() })
}

//! Follows a program by the grids that it prints, on either stream.

use shark_core_grid::{Input, Problem};

use super::finding::{Finding, Point, WrongNumber};
use crate::logs::{self, GridVerdict};
use crate::read::is_right_answer;
use crate::runner::Run;

/// Of a longer standard error the runner keeps only the two ends, and the gap would mislead.
const WHOLE_STDERR: usize = 30_000;

/// `None` if `run` printed no grids.
pub fn follow<P: Problem>(input: &Input<P>, run: &Run) -> Option<Finding> {
    let mut comparison = logs::compare(input, &run.stdout).ok();
    if comparison.is_none() && run.stderr.len() < WHOLE_STDERR {
        comparison = logs::compare(input, &run.stderr).ok();
    }
    let point = match comparison?.outcome {
        GridVerdict::Wrong { grid, .. } => Some(Point::Grid(*grid)),
        GridVerdict::Right { reaches_end: true, .. } => {
            wrong_number(input, &run.stdout).map(|number| Point::Answer(Some(number)))
        }
        GridVerdict::Right { .. } => None,
    };
    Some(Finding { point, ..Finding::default() })
}

/// The first number of the answer in `stdout`, if that is wrong by either reading of the problem.
fn wrong_number<P: Problem>(input: &Input<P>, stdout: &str) -> Option<WrongNumber> {
    let right = P::solve(input);
    let printed = logs::answer::read(stdout, &right).answer?;
    if is_right_answer::<P>(&right, &printed) {
        return None;
    }
    let pairs = right.numbers().iter().zip(printed.numbers()).enumerate();
    let mut numbers =
        pairs.map(|(index, (&expected, &actual))| WrongNumber { index, expected, actual });
    numbers.find(|it| it.expected != it.actual)
}

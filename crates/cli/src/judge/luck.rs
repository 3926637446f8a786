//! Looks for what could have failed a C or C++ program that is accepted.

use anyhow::Result;
use shark_core_grid::{Input, Problem, Shape};

use super::attempt::Attempt;
use super::edits::scaled;
use super::plan::Plan;
use super::probed::Probed;
pub use crate::follow::fault::Fault as Luck;
use crate::follow::fault::unnoticed;
use crate::runner::Solution;

const SMALL_CASES: usize = 6;
const MOST_SHOWN: usize = 3;
/// Cells times steps, of one run.
const MOST_WORK: usize = 100_000;
/// The copy is not optimised, so it gets this many times the time limit.
const SLOWER: u32 = 4;

pub fn check<P: Problem>(
    accepted: &Attempt<P>,
    probed: &mut Probed,
    plan: &Plan<P>,
) -> Result<Vec<Luck>> {
    if !accepted.variant.submission.solution().is_some_and(Solution::is_c) {
        return Ok(Vec::new());
    }
    let Some(mut recorder) = probed.take(accepted).wait()? else { return Ok(Vec::new()) };
    recorder.limits.time = recorder.limits.time.saturating_mul(SLOWER);
    let mut faults = unnoticed(&recorder, &inputs(plan))?;
    faults.truncate(MOST_SHOWN);
    Ok(faults)
}

/// A largest case, which takes longest and so goes first, and small ones from all over the plan.
fn inputs<P: Problem>(plan: &Plan<P>) -> Vec<String> {
    let largest = plan.cases.iter().max_by_key(|case| {
        let shape = case.input.shape();
        (shape.side, shape.steps, case.answer.numbers().to_vec())
    });
    let large = largest.into_iter().flat_map(|case| extremes(&case.input));
    let small: Vec<_> = plan.cases.iter().filter(|case| !case.large).collect();
    let spread = small.iter().rev().step_by(small.len().div_ceil(SMALL_CASES).max(1));
    large.chain(spread.map(|case| case.input.clone())).map(|it| it.to_string()).collect()
}

/// The whole grid with its first steps, and all the steps on the smallest grid.
fn extremes<P: Problem>(input: &Input<P>) -> impl Iterator<Item = Input<P>> {
    let Shape { size, side, steps, .. } = input.shape();
    let smallest = P::FORMAT.contest_sizes().next().unwrap_or(size).min(size);
    let wide = scaled(input, size, MOST_WORK.div_ceil(side * side));
    [wide.unwrap_or_else(|| input.clone())].into_iter().chain(scaled(input, smallest, steps))
}

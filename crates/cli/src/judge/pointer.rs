//! Has a failure followed to its first wrong grid and line, and keeps what a report shows of that.

use anyhow::Result;
use serde_json::Value;
use shark_core_grid::Problem;

use super::investigate::Investigation;
use super::program::Program;
use super::verdict::CaseResult;
use crate::follow::{Failure, Follower};

/// Each text is empty where there is nothing to say.
#[derive(Clone, Default)]
pub struct Pointer {
    pub first_wrong: Value,
    pub lines: Vec<Value>,
    /// The wrong grid beside the right one.
    pub grids: String,
    /// Where it first goes wrong, why, and the source lines.
    pub point: String,
    /// A print statement that would let it be followed.
    pub advice: String,
}

/// Follows the counterexample in `found`, and drops each mistake there that the run contradicts.
pub fn follow<P: Problem>(
    follower: Follower,
    program: &Program,
    found: &mut Investigation<P>,
    own_input: bool,
) -> Result<Pointer> {
    let run_original = |input: &str| (program.run)(input, program.limits);
    let CaseResult { case, outcome } = &found.counterexample;
    let run =
        if outcome.is_cut() { run_original(&case.input.to_string())? } else { outcome.run.clone() };
    let failure = Failure { input: &case.input, run: &run, own: own_input };
    let followed = follower.finish(failure, &run_original)?;
    found.mistakes.retain(|mistake| !followed.contradicts(mistake));
    Ok(Pointer {
        first_wrong: followed.first_wrong_json(),
        lines: followed.lines_json().as_array().cloned().unwrap_or_default(),
        grids: followed.grids(),
        point: followed.point(),
        advice: followed.advice(),
    })
}

//! Has a failure followed to its first wrong grid and line, and keeps what a report shows of that.

use anyhow::Result;
use serde_json::Value;
use shark_core_grid::Problem;

use super::attempt::Attempt;
use super::investigate::Investigation;
use super::plan::Plan;
use super::verdict::CaseResult;
use crate::follow::{Failure, Follower};

/// Each text is empty where there is nothing to say.
#[derive(Clone, Default)]
pub struct Followed {
    pub first_wrong: Value,
    pub lines: Vec<Value>,
    /// The wrong grid beside the right one.
    pub grids: String,
    /// Where it first goes wrong, why, and the source lines.
    pub point: String,
    /// A print statement that would let it be followed.
    pub advice: String,
}

impl Followed {
    /// Whether it says where to look.
    pub fn has_lead(&self) -> bool {
        !self.point.is_empty()
    }
}

/// Starts to build the probed copy, while the failure is shrunk.
pub fn start<P: Problem>(attempt: &Attempt<P>) -> Follower {
    Follower::start(attempt.variant.submission.solution(), attempt.build.limits)
}

/// Follows the counterexample in `found`, and drops each mistake there that the run contradicts.
pub fn follow<P: Problem>(
    follower: Follower,
    attempt: &Attempt<P>,
    plan: &Plan<P>,
    found: &mut Investigation<P>,
) -> Result<Followed> {
    let Some(program) = attempt.program() else { return Ok(Followed::default()) };
    let own_input = plan.suite.is_empty();
    let run_original = |input: &str| (program.run)(input, program.limits);
    let CaseResult { case, outcome } = &found.counterexample;
    let run =
        if outcome.is_cut() { run_original(&case.input.to_string())? } else { outcome.run.clone() };
    let failure = Failure { input: &case.input, run: &run, own: own_input };
    let followed = follower.finish(failure, &run_original)?;
    found.mistakes.retain(|mistake| !followed.contradicts(mistake));
    Ok(Followed {
        first_wrong: followed.first_wrong_json(),
        lines: followed.lines_json().as_array().cloned().unwrap_or_default(),
        grids: followed.grids(),
        point: followed.point(),
        advice: followed.advice(),
    })
}

//! Has a failure followed to its first wrong point. A report shows one input, so if the smallest
//! counterexample does not show that point, another input takes its place.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::attempt::Attempt;
use super::cases::TestCase;
use super::investigate::Investigation;
use super::plan::Plan;
use super::probed::Probed;
use super::program::Program;
use super::shrink::{self, Tried};
use super::verdict::{CaseResult, Verdict};
use crate::follow::Follower;
use crate::follow::finding::{Finding, GaveUp, Point};
use crate::runner::pool::Background;
use crate::source::Syntax;

/// How many inputs shrinking may follow, each in a new process. A JVM is slow to start.
const TRIES: usize = 80;
const JAVA_TRIES: usize = 24;
/// A run that never ends has long since left its last right step by then.
const ENDLESS_FOLLOWED_FOR: Duration = Duration::from_secs(1);

/// Starts to learn the program's ways, while its failure is shrunk.
pub fn start<P: Problem>(
    attempt: &Attempt<P>,
    probed: &mut Probed,
    verdict: Verdict,
) -> Background<Result<Follower<P>>> {
    let solution = attempt.variant.submission.solution().cloned();
    let building = probed.take(attempt);
    Background::start(move || {
        let mut recorder = building.wait()?;
        if let Some(recorder) = recorder.as_mut().filter(|_| verdict.is_costly()) {
            recorder.limits.time = recorder.limits.time.min(ENDLESS_FOLLOWED_FOR);
        }
        Follower::new(solution.as_ref(), recorder)
    })
}

/// Follows the counterexample in `found`, and keeps the known mistakes that the run bears out.
pub fn follow<P: Problem>(
    follower: &Follower<P>,
    attempt: &Attempt<P>,
    plan: &Plan<P>,
    found: &mut Investigation<P>,
) -> Result<Finding> {
    let Some(program) = attempt.program() else { return Ok(Finding::default()) };
    let mut finding = follow_case(follower, program, &found.counterexample)?;
    let is_wrong_answer = found.counterexample.outcome.verdict == Verdict::WrongAnswer;
    if is_wrong_answer && !plan.suite.is_empty() && depth(&finding) < depth(&follower.on_sample) {
        let is_java =
            attempt.variant.submission.language().is_some_and(|it| it.syntax == Some(Syntax::Java));
        if let Some(other) =
            like_the_sample(follower, program, if is_java { JAVA_TRIES } else { TRIES })?
        {
            let on_other = follow_case(follower, program, &other)?;
            if depth(&on_other) > depth(&finding) {
                (finding, found.counterexample) = (on_other, other);
            }
        }
    }
    if finding.has_lead() || !is_wrong_answer {
        finding.gave_up = None;
    } else {
        finding.gave_up.get_or_insert(GaveUp::Unclear);
    }

    let input = &found.counterexample.case.input;
    found.mistakes = follower.borne_out(found.mistakes.clone(), input, &finding);
    Ok(finding)
}

fn follow_case<P: Problem>(
    follower: &Follower<P>,
    program: &Program,
    failure: &CaseResult<P>,
) -> Result<Finding> {
    let CaseResult { case, outcome } = failure;
    if outcome.is_cut() {
        return follower
            .follow(&case.input, &(program.run)(&case.input.to_string(), program.limits)?);
    }
    follower.follow(&case.input, &outcome.run)
}

/// That every grid is right on one input says less than that one is wrong on another.
fn depth(finding: &Finding) -> usize {
    match finding.point {
        Some(Point::Answer(_)) => 1,
        _ => 2 * usize::from(finding.has_lead()),
    }
}

/// The smallest input found that still fails, and goes wrong in the same part as the sample does.
fn like_the_sample<P: Problem>(
    follower: &Follower<P>,
    program: &Program,
    tries: usize,
) -> Result<Option<CaseResult<P>>> {
    let case = |input: Input<P>| Arc::new(TestCase::new(String::new(), input));
    let is_wrong = |result: &CaseResult<P>| {
        result.outcome.verdict == Verdict::WrongAnswer && !result.outcome.right_numbers
    };
    let on_sample = program.fresh(&case(follower.sample.clone()))?;
    if !is_wrong(&on_sample) {
        return Ok(None);
    }
    let shrunk = shrink::shrink(&follower.sample, tries, |input| {
        let result = program.explore(&case(input))?;
        if result.outcome.verdict.is_costly() {
            return Ok(Tried::HitALimit);
        }
        let is_alike =
            |it: Finding| it.has_lead() && it.part::<P>() == follower.on_sample.part::<P>();
        let fails = is_wrong(&result) && is_alike(follower.look(&result.case.input, None)?);
        Ok(if fails { Tried::Fails(result) } else { Tried::Passes })
    })?;
    let smallest = shrunk.failure.map(|failure| program.fresh(&failure.case)).transpose()?;
    Ok(smallest.filter(is_wrong).or(Some(on_sample)))
}

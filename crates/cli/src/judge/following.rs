//! Has a failure followed. A report shows one input, so if the smallest counterexample does not show
//! the first wrong part, a small one that does takes its place.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Effect, Input, Mistake, Part, Problem, Status};

use super::attempt::Attempt;
use super::cases::TestCase;
use super::investigate::Investigation;
use super::plan::Plan;
use super::probed::Probed;
use super::program::Program;
use super::shrink::{self, Tried};
use super::verdict::{CaseResult, Verdict};
use crate::follow::finding::{Finding, GaveUp, Known, PartVerdict};
use crate::follow::{Follower, LARGEST_SIDE};
use crate::runner::pool::Background;
use crate::source::Syntax;

/// How many inputs shrinking may follow, each in a new process. A JVM is slow to start.
const TRIES: usize = 80;
const JAVA_TRIES: usize = 24;
/// A run that never ends has long since left its last right step by then.
const ENDLESS_FOLLOWED_FOR: Duration = Duration::from_secs(1);

/// Starts to run the fixed inputs, while the failure is shrunk.
pub fn start<P: Problem>(
    attempt: &Attempt<P>,
    probed: &mut Probed,
    verdict: Verdict,
) -> Background<Result<Follower<P>>> {
    let solution = attempt.variant.submission.solution().cloned();
    let building = probed.take(attempt);
    Background::start(move || {
        let mut recorder = building.wait()?;
        if let Some(recorder) = &mut recorder
            && verdict.is_costly()
        {
            recorder.limits.time = recorder.limits.time.min(ENDLESS_FOLLOWED_FOR);
        }
        Follower::new(solution.as_ref(), recorder)
    })
}

/// Follows the counterexample in `found`, and leaves there only the known mistakes that no part's
/// verdict tells or contradicts.
pub fn follow<P: Problem>(
    follower: &Follower<P>,
    attempt: &Attempt<P>,
    plan: &Plan<P>,
    found: &mut Investigation<P>,
) -> Result<Finding> {
    let Some(program) = attempt.program() else { return Ok(Finding::default()) };
    let mut finding = follow_case(follower, program, &found.counterexample)?;
    let verdict = found.counterexample.outcome.verdict;

    if !plan.suite.is_empty() && !verdict.is_costly() {
        let is_java =
            attempt.variant.submission.language().is_some_and(|it| it.syntax == Some(Syntax::Java));
        let tries = if is_java { JAVA_TRIES } else { TRIES };
        for part in better_to_show(&finding) {
            if let Some(other) = showing(follower, program, part, verdict, tries)? {
                finding = follow_case(follower, program, &other)?;
                found.counterexample = other;
                break;
            }
        }
    }

    found.mistakes.retain(|mistake| !settle(&mut finding, mistake));
    let is_explained =
        finding.point.is_some() || !finding.lines.is_empty() || !found.mistakes.is_empty();
    if !verdict.is_costly() && finding.faulty_parts().next().is_none() {
        // Some part must be wrong after all, on an input that could not be made out.
        for part in &mut finding.parts {
            part.status = Status::Unknown;
        }
        if !is_explained && !finding.parts.is_empty() {
            finding.gave_up.get_or_insert(GaveUp::Unclear);
        }
    }
    if is_explained || verdict != Verdict::WrongAnswer || finding.faulty_parts().next().is_some() {
        finding.gave_up = None;
    }
    Ok(finding)
}

/// The faulty parts before the one that `finding` shows. If it shows nothing, any part will do that
/// is not right.
fn better_to_show(finding: &Finding) -> Vec<Part> {
    // A crash does not show the wrong grid of a part that has one.
    let is_shown = |it: &&PartVerdict| {
        Some(it.part) == finding.part && (finding.point.is_some() || it.crashes)
    };
    let earlier = finding.faulty_parts().take_while(|it| !is_shown(it));
    let mut parts = Vec::from_iter(earlier.map(|it| it.part));
    if finding.point.is_none() && finding.lines.is_empty() {
        let unknown = finding.parts.iter().filter(|it| it.status == Status::Unknown);
        parts.extend(unknown.map(|it| it.part));
    }
    parts
}

/// With only the user's one input, a wrong grid is found even if the answer happens to be right.
pub fn own_input<P: Problem>(
    accepted: &Attempt<P>,
    plan: &Plan<P>,
) -> Result<Option<(Input<P>, Finding)>> {
    let (Some(program), [result]) = (accepted.program(), &accepted.results.cases[..]) else {
        return Ok(None);
    };
    if !plan.suite.is_empty() || result.case.input.shape().side > LARGEST_SIDE {
        return Ok(None);
    }
    let follower = start(accepted, &mut Probed::default(), Verdict::Accepted).wait()?;
    let finding = follow_case(&follower, program, result)?;
    // What no faulty part accounts for is harmless.
    if finding.faulty_parts().next().is_none() && !finding.parts.is_empty() {
        return Ok(None);
    }
    let lines = if finding.point.is_some() { finding.lines } else { Vec::new() };
    Ok(Some((result.case.input.clone(), Finding { gave_up: None, lines, ..finding })))
}

/// Takes in a mistake that accounts for the program's answers, and tells whether the verdict on its
/// part has settled it. A breakdown on large inputs is one that the fixed inputs cannot show.
fn settle<P: Problem>(finding: &mut Finding, mistake: &Mistake<P>) -> bool {
    let own = finding.parts.iter_mut().find(|it| mistake.parts.contains(&it.part));
    let Some(verdict) = own else { return false };
    if matches!(mistake.effect, Effect::Hazard { .. }) && verdict.status == Status::Wrong {
        verdict.mistakes.push(Known::of(mistake));
    }
    match mistake.effect {
        Effect::Hazard { .. } => verdict.status == Status::Wrong,
        Effect::Rule { .. } => verdict.status != Status::Unknown,
    }
}

fn follow_case<P: Problem>(
    follower: &Follower<P>,
    program: &Program,
    CaseResult { case, outcome }: &CaseResult<P>,
) -> Result<Finding> {
    if outcome.is_cut() {
        let whole = (program.run)(&case.input.to_string(), program.limits)?;
        return follower.follow(&case.input, &whole);
    }
    follower.follow(&case.input, &outcome.run)
}

/// The smallest input found that gets this `verdict`, and first goes wrong in `part`.
fn showing<P: Problem>(
    follower: &Follower<P>,
    program: &Program,
    part: Part,
    verdict: Verdict,
    tries: usize,
) -> Result<Option<CaseResult<P>>> {
    let case = |input: Input<P>| Arc::new(TestCase::new(String::new(), input));
    let fails = |it: &CaseResult<P>| it.outcome.verdict == verdict && !it.outcome.right_numbers;
    let Some(start) =
        follower.inputs_that_show(part).into_iter().min_by_key(|it| shrink::weight(it))
    else {
        return Ok(None);
    };
    if !fails(&program.explore(&case(start.clone()))?) {
        return Ok(None);
    }
    let shrunk = shrink::shrink(start, tries, |input| {
        let result = program.explore(&case(input))?;
        Ok(if result.outcome.verdict.is_costly() {
            Tried::HitALimit
        } else if fails(&result) && follower.shows(&result.case.input, part)? {
            Tried::Fails(result.case)
        } else {
            Tried::Passes
        })
    })?;
    let smallest = shrunk.failure.unwrap_or_else(|| case(start.clone()));
    Ok(Some(program.fresh(&smallest)?).filter(fails))
}

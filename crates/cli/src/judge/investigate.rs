//! From a failure to a small counterexample and what is known of its cause.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Mistake, Problem};

use super::cases::TestCase;
use super::diagnose::{self, Diagnosis};
use super::judgement::Note;
use super::other_problem;
use super::program::Program;
use super::shrink::{self, Tried};
use super::verdict::{CaseResult, Verdict};
use crate::runner::pool::in_order;

/// After how many probes that run into a limit the probing ends.
const COSTLY_PROBES: usize = 2;
/// How often a small counterexample is run again, to see that it fails in the same way.
const RERUNS: usize = 4;
/// How many tries shrinking gets when each failing one is stopped, and after how long.
const ENDLESS_TRIES: usize = 60;
const SHORT_LIMIT: Duration = Duration::from_millis(50);

pub struct Investigation<P: Problem> {
    pub counterexample: CaseResult<P>,
    /// What is amiss apart from the rules.
    pub diagnoses: Vec<Diagnosis>,
    /// The known mistakes that would do just what the program did.
    pub mistakes: Vec<&'static Mistake<P>>,
    /// Whether the program's grids could tell more.
    pub worth_following: bool,
    pub notes: Vec<Note>,
}

/// Looks into `first`, the first failure among `results`, with at most `tries` runs for shrinking.
pub fn investigate<P: Problem>(
    program: &Program,
    suite: &[Arc<TestCase<P>>],
    mut results: Vec<CaseResult<P>>,
    first: &CaseResult<P>,
    tries: usize,
) -> Result<Investigation<P>> {
    let verdict = first.outcome.verdict;
    let mut found = Investigation {
        counterexample: first.clone(),
        diagnoses: Vec::new(),
        mistakes: Vec::new(),
        worth_following: true,
        notes: Vec::new(),
    };
    // The user's one input is neither compared with others nor shrunk.
    if !suite.is_empty() {
        probe(program, suite, verdict, &mut results)?;
        if let Some(other) = other_problem::solved_by(&quick(program, &results), &results)? {
            let diagnoses = vec![Diagnosis::OtherProblem(other)];
            return Ok(Investigation { diagnoses, worth_following: false, ..found });
        }
        if !verdict.is_costly() || !first.case.tests_speed() {
            shrink(program, &results, tries, &mut found)?;
        }
    }
    if !verdict.is_costly() && !repeats(program, &mut found.counterexample)? {
        return Ok(Investigation { diagnoses: vec![Diagnosis::OutputVaries], ..found });
    }

    found.diagnoses = diagnose::printing(&results, &found.counterexample.outcome);
    if !suite.is_empty() {
        results.push(found.counterexample.clone());
        found.mistakes = diagnose::known_mistakes(&results, suite);
    }
    found.worth_following = !found.counterexample.outcome.right_numbers;
    Ok(found)
}

/// Runs the other small cases, which tell the causes of a `verdict` apart.
fn probe<P: Problem>(
    program: &Program,
    suite: &[Arc<TestCase<P>>],
    verdict: Verdict,
    results: &mut Vec<CaseResult<P>>,
) -> Result<()> {
    let mut cases = diagnose::untried(suite, results);
    cases.sort_by_cached_key(|case| diagnose::may_never_end(case));
    let program = quick(program, results);
    let halts = |result: &CaseResult<P>| result.outcome.verdict.is_costly();
    for _ in usize::from(verdict.is_costly())..COSTLY_PROBES {
        let more = in_order(&cases, |case| program.explore(case), halts)?;
        cases.drain(..more.len());
        results.extend(more);
    }
    Ok(())
}

/// What each run took, of those that ended by themselves.
fn times<P>(results: &[CaseResult<P>]) -> impl Iterator<Item = Duration> {
    results.iter().filter(|it| !it.outcome.verdict.is_costly()).map(|it| it.outcome.run.cpu)
}

/// The program under a time limit that no small case comes near, so that a hang costs little.
fn quick<P>(program: &Program, results: &[CaseResult<P>]) -> Program {
    program.within((10 * times(results).max().unwrap_or_default()).max(Duration::from_secs(1)))
}

/// Shrinks the counterexample. If it runs into a limit, a try that is still running after a short
/// time counts as failing, so the result is run once more under the real limits.
fn shrink<P: Problem>(
    program: &Program,
    results: &[CaseResult<P>],
    tries: usize,
    found: &mut Investigation<P>,
) -> Result<()> {
    let first = &found.counterexample;
    let verdict = first.outcome.verdict;
    let is_endless = verdict.is_costly();
    let (start, trial, tries) = if is_endless {
        let start_up = times(results).next().unwrap_or(SHORT_LIMIT);
        (first, program.within(SHORT_LIMIT + 2 * start_up), ENDLESS_TRIES)
    } else {
        // Wrong numbers tell more than right ones that are badly printed.
        let rank = |it: &&CaseResult<P>| (it.outcome.right_numbers, shrink::weight(&it.case.input));
        let failures = results.iter().filter(|result| result.outcome.verdict == verdict);
        (failures.min_by_key(rank).unwrap_or(first), quick(program, results), tries)
    };
    let shrunk = shrink::shrink(&start.case.input, tries, |input| {
        let case = TestCase::unnamed(input);
        let result = if is_endless { trial.fresh(&case)? } else { trial.explore(&case)? };
        let is_as_wrong = result.outcome.right_numbers <= start.outcome.right_numbers;
        Ok(match result.outcome.verdict {
            now if now.is_costly() && is_endless => Tried::Fails(result),
            now if now.is_costly() => Tried::HitALimit,
            now if now == verdict && is_as_wrong => Tried::Fails(result),
            _ => Tried::Passes,
        })
    })?;
    let smallest = match shrunk.failure {
        Some(failure) if is_endless => program.fresh(&failure.case)?,
        Some(failure) => failure,
        None => start.clone(),
    };
    if smallest.outcome.verdict == verdict {
        found.counterexample = smallest;
    }
    if !shrunk.finished && !is_endless {
        found.notes.push(Note::ShrinkingUnfinished);
    }
    Ok(())
}

/// Whether `failure` comes out the same in fresh processes, one of whose runs it then holds.
fn repeats<P: Problem>(program: &Program, failure: &mut CaseResult<P>) -> Result<bool> {
    let cases = vec![&failure.case; if failure.case.large { 1 } else { RERUNS }];
    let differs = |again: &CaseResult<P>| !again.outcome.agrees_with(&failure.outcome);
    let reruns = in_order(&cases, |case| program.fresh(case), differs)?;
    match reruns.last() {
        Some(again) if !differs(again) => *failure = again.clone(),
        // Slowness on a busy machine is not output that varies.
        Some(again) if again.outcome.verdict == Verdict::TimeLimit => {}
        _ => {
            program.warm.iter().for_each(|warm| warm.turn_off());
            return Ok(false);
        }
    }
    Ok(true)
}

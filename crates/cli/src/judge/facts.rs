//! Plain facts that the runs prove. None says where to look: that takes following the program.

use shark_core_grid::{Problem, Text};

use super::verdict::{CaseResult, Verdict};

/// With fewer cases than this on its side, a pattern may be chance and is not worth saying.
const ENOUGH_CASES: usize = 5;

/// Each number of cases counts those that were tried.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    OnlySlow {
        right: usize,
        slow: usize,
    },
    OnlyFloods {
        right: usize,
        floods: usize,
    },
    AlwaysCrashes {
        cases: usize,
    },
    AlwaysFails {
        cases: usize,
    },
    /// One number of the answer is always right, and the other is not.
    OneNumberRight {
        right: Text,
        wrong: Text,
        cases: usize,
    },
    /// It is right in every case of one step, and wrong in one of two.
    RightForOneStep {
        step: Text,
        cases: usize,
    },
    RightWhileSmall(Threshold),
    /// It is Python, and only slow.
    PypyMayDo {
        installed: bool,
    },
}

/// Where along some measure of a case the wrong answers begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threshold {
    /// How many cases lie below it.
    pub right: usize,
    pub right_up_to: usize,
    pub wrong_at: usize,
}

pub fn proved<P: Problem>(results: &[CaseResult<P>]) -> Vec<Fact> {
    if results.len() < ENOUGH_CASES {
        return Vec::new();
    }
    if let Some(fact) = only_at_a_limit(results).or_else(|| never_right(results)) {
        return vec![fact];
    }
    [always_right_number(results), right_while_small(results)].into_iter().flatten().collect()
}

/// Whether the program is right on every case but large ones, where it is too slow.
pub fn is_only_slow<P: Problem>(results: &[CaseResult<P>]) -> bool {
    let is_slow =
        |it: &CaseResult<P>| it.case.tests_speed() && it.outcome.verdict == Verdict::TimeLimit;
    results.iter().all(|result| result.outcome.is_accepted() || is_slow(result))
}

/// Says so if the program is right but for its time, or for printing too much, as debug prints do
/// on larger cases.
fn only_at_a_limit<P: Problem>(results: &[CaseResult<P>]) -> Option<Fact> {
    let count = |verdict| results.iter().filter(|it| it.outcome.verdict == verdict).count();
    let right = count(Verdict::Accepted);
    let rest = results.len() - right;
    if right == 0 {
        None
    } else if is_only_slow(results) {
        Some(Fact::OnlySlow { right, slow: rest })
    } else {
        (count(Verdict::OutputLimit) == rest).then_some(Fact::OnlyFloods { right, floods: rest })
    }
}

fn never_right<P>(results: &[CaseResult<P>]) -> Option<Fact> {
    let cases = results.len();
    if results.iter().any(|result| result.outcome.right_numbers) {
        None
    } else if results.iter().all(|result| result.outcome.verdict == Verdict::RuntimeError) {
        Some(Fact::AlwaysCrashes { cases })
    } else {
        Some(Fact::AlwaysFails { cases })
    }
}

fn always_right_number<P: Problem>(results: &[CaseResult<P>]) -> Option<Fact> {
    let is_right = |result: &CaseResult<P>, line: usize| {
        let given = result.outcome.answer.as_ref().map(|answer| answer.numbers()[line]);
        result.outcome.right_numbers || given == Some(result.case.answer.numbers()[line])
    };
    let (right, wrong): (Vec<usize>, Vec<usize>) =
        (0..P::ANSWER.len()).partition(|&line| results.iter().all(|result| is_right(result, line)));
    Some(Fact::OneNumberRight {
        right: P::ANSWER[*right.first()?].name,
        wrong: P::ANSWER[*wrong.first()?].name,
        cases: results.len(),
    })
}

/// Says so if the program is right whenever the steps are few, or else whenever N is small.
fn right_while_small<P: Problem>(results: &[CaseResult<P>]) -> Option<Fact> {
    let by_steps = threshold(results, |result| result.case.input.shape().steps);
    if let Some(Threshold { wrong_at: 2, right, .. }) = by_steps {
        return Some(Fact::RightForOneStep { step: P::STEP, cases: right });
    }
    threshold(results, |result| result.case.input.shape().size as usize).map(Fact::RightWhileSmall)
}

/// `None` if it would be a run that was stopped, whose answer is not known to be wrong.
fn threshold<P>(
    results: &[CaseResult<P>],
    measure: fn(&CaseResult<P>) -> usize,
) -> Option<Threshold> {
    let failed = results.iter().filter(|it| !it.outcome.right_numbers);
    let first = failed.min_by_key(|it| (measure(it), it.outcome.verdict.is_costly()))?;
    let wrong_at = measure(first);
    let below: Vec<usize> = results.iter().map(measure).filter(|&it| it < wrong_at).collect();
    let right_up_to = *below.iter().max()?;
    let is_telling = below.len() >= ENOUGH_CASES && !first.outcome.verdict.is_costly();
    is_telling.then_some(Threshold { right: below.len(), right_up_to, wrong_at })
}

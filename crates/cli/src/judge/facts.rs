//! Plain facts that the runs prove. None says where to look: that takes following the program.

use shark_core_grid::Problem;

use super::verdict::{CaseResult, Verdict};
use crate::term::lang::{counted, say};

/// With fewer cases than this on its side, a pattern may be chance and is not worth saying.
const ENOUGH_CASES: usize = 5;

pub fn proved<P: Problem>(results: &[CaseResult<P>]) -> Vec<String> {
    if results.len() < ENOUGH_CASES {
        return Vec::new();
    }
    if let Some(fact) =
        only_slow(results).or_else(|| only_floods(results)).or_else(|| never_right(results))
    {
        return vec![fact];
    }
    [always_right_number(results), right_while_small(results)].into_iter().flatten().collect()
}

/// Whether the program is right on every case but large ones, where it is too slow.
pub fn is_only_slow<P>(results: &[CaseResult<P>]) -> bool {
    let is_slow = |it: &CaseResult<P>| it.case.large && it.outcome.verdict == Verdict::TimeLimit;
    results.iter().all(|result| result.outcome.is_accepted() || is_slow(result))
}

fn only_slow<P>(results: &[CaseResult<P>]) -> Option<String> {
    let right = results.iter().filter(|result| result.outcome.is_accepted()).count();
    let slow = results.len() - right;
    let large = counted(slow, "large case");
    (right > 0 && is_only_slow(results)).then(|| {
        t!(
            "Right on every case tried ({right}) but {large}, where it is too slow.",
            "큰 케이스 {slow}개에서 시간 초과가 나고, 실행한 나머지 케이스 {right}개는 모두 맞습니다."
        )
    })
}

/// Says so if the program is right but for printing too much, as debug prints do on larger cases.
fn only_floods<P>(results: &[CaseResult<P>]) -> Option<String> {
    let count = |verdict| results.iter().filter(|it| it.outcome.verdict == verdict).count();
    let right = count(Verdict::Accepted);
    let floods = count(Verdict::OutputLimit);
    (right > 0 && right + floods == results.len()).then(|| {
        t!(
            "Right on every case tried ({right}) but {floods}, where it prints too much.",
            "케이스 {floods}개에서 출력이 너무 많고, 실행한 나머지 케이스 {right}개는 모두 맞습니다."
        )
    })
}

fn never_right<P>(results: &[CaseResult<P>]) -> Option<String> {
    let count = results.len();
    if results.iter().any(|result| result.outcome.right_numbers) {
        None
    } else if results.iter().all(|result| result.outcome.verdict == Verdict::RuntimeError) {
        Some(t!(
            "It crashes on all {count} cases tried, even the simplest.",
            "가장 단순한 입력을 포함해, 실행한 케이스 {count}개 모두에서 런타임 에러가 납니다."
        ))
    } else {
        Some(t!(
            "It fails on all {count} cases tried, even the simplest.",
            "가장 단순한 입력을 포함해, 실행한 케이스 {count}개를 모두 통과하지 못합니다."
        ))
    }
}

/// Says so if one number of the answer is right in every case, though the answer is not.
fn always_right_number<P: Problem>(results: &[CaseResult<P>]) -> Option<String> {
    let is_right = |result: &CaseResult<P>, line: usize| {
        let given = result.outcome.answer.as_ref().map(|answer| answer.numbers()[line]);
        result.outcome.right_numbers || given == Some(result.case.answer.numbers()[line])
    };
    let (right, wrong): (Vec<usize>, Vec<usize>) =
        (0..P::ANSWER.len()).partition(|&line| results.iter().all(|result| is_right(result, line)));
    let right = say(P::ANSWER[*right.first()?].name);
    let wrong = say(P::ANSWER[*wrong.first()?].name);
    let count = results.len();
    Some(t!(
        "The {right} is right in all {count} cases tried; only the {wrong} is wrong.",
        "실행한 케이스 {count}개 모두에서 '{right}' 값은 맞고, '{wrong}' 값만 틀립니다."
    ))
}

/// Says so if the program is right whenever the steps are few, or else whenever N is small.
fn right_while_small<P: Problem>(results: &[CaseResult<P>]) -> Option<String> {
    let by_steps = threshold(results, |result| result.case.input.shape().steps);
    if let Some(Threshold { wrong_at: 2, right, .. }) = by_steps {
        let step = say(P::STEP);
        return Some(t!(
            "Right in all {right} cases of one {step}, and wrong in a case of two.",
            "{step} 횟수가 1인 케이스 {right}개는 모두 맞고, 2인 케이스에서 틀립니다."
        ));
    }
    let Threshold { right, right_up_to, wrong_at } =
        threshold(results, |result| result.case.input.shape().size as usize)?;
    Some(t!(
        "Right in all {right} cases with N up to {right_up_to}, and wrong in a case with N = {wrong_at}.",
        "N이 {right_up_to} 이하인 케이스 {right}개는 모두 맞고, N = {wrong_at}인 케이스에서 틀립니다."
    ))
}

/// Where along some measure of a case the wrong answers begin.
struct Threshold {
    /// How many cases lie below it.
    right: usize,
    right_up_to: usize,
    wrong_at: usize,
}

fn threshold<P>(
    results: &[CaseResult<P>],
    measure: fn(&CaseResult<P>) -> usize,
) -> Option<Threshold> {
    let wrong_at = results.iter().filter(|it| !it.outcome.right_numbers).map(measure).min()?;
    let below: Vec<usize> = results.iter().map(measure).filter(|&it| it < wrong_at).collect();
    let right_up_to = *below.iter().max()?;
    (below.len() >= ENOUGH_CASES).then_some(Threshold { right: below.len(), right_up_to, wrong_at })
}

//! Where a program first goes wrong, for a bug that no known mistake fits. Every sentence here
//! counts cases that were run.

use shark_core_grid::{Problem, Topic};

use super::program::Program;
use super::trial::{Evidence, Verdict};
use crate::term::lang::{counted, say};

pub fn findings<P: Problem>(evidence: &[Evidence<'_, P>]) -> Vec<String> {
    let count = evidence.len();
    if evidence.iter().all(|(_, trial)| trial.verdict == Verdict::RuntimeError) {
        return vec![t!(
            "It crashes on all {count} cases tried, even the simplest.",
            "가장 단순한 것까지 {count}개 케이스 모두에서 런타임 에러가 납니다."
        )];
    } else if !evidence.iter().any(|(exam, trial)| trial.computed(exam)) {
        return vec![t!(
            "It fails on all {count} cases tried, even the simplest: check first how it reads the input and prints the answer.",
            "가장 단순한 것까지 {count}개 케이스 모두에서 실패합니다. 입력을 읽고 답을 출력하는 부분부터 확인하세요."
        )];
    }
    let mut lines = Vec::new();
    let one_number = only_wrong_number(evidence);

    let mut topics: Vec<Topic> = P::suite().iter().map(|case| case.topic).collect();
    topics.dedup();
    for topic in topics {
        let tried = evidence.iter().filter(|(exam, _)| exam.topic == Some(topic));
        let (all, wrong) =
            (tried.clone().count(), tried.filter(|(exam, trial)| !trial.computed(exam)).count());
        let (what, part, cases) = (say(topic.cases), say(topic.part), counted(all, "case"));
        if wrong > 0 {
            lines.push(t!(
                "Wrong on {wrong} of {cases}: {what}.",
                "{all}개 중 {wrong}개 틀림: {what}."
            ));
            lines
                .push(one_number.unwrap_or_else(|| t!("So look at {part}.", "살펴볼 곳: {part}.")));
            return lines;
        } else if all > 0 {
            lines
                .push(t!("Right on {all} of {cases}: {what}.", "{all}개 중 {all}개 맞음: {what}."));
        }
    }
    let rare = t!(
        "All of those are right, so the cause is something rare in the counterexample.",
        "위 케이스는 모두 맞습니다. 반례에만 있는 드문 상황이 원인입니다."
    );
    [rare].into_iter().chain(one_number).collect()
}

/// Says so if all numbers of the answer but one are always right.
fn only_wrong_number<P: Problem>(evidence: &[Evidence<'_, P>]) -> Option<String> {
    let always_right = |&line: &usize| {
        evidence.iter().all(|(exam, trial)| {
            let given = trial.answer.as_ref().map(|answer| answer.numbers()[line]);
            trial.computed(exam) || given == Some(exam.answer.numbers()[line])
        })
    };
    let (right, wrong): (Vec<usize>, Vec<usize>) = (0..P::ANSWER.len()).partition(always_right);
    let (&[right], &[wrong]) = (&right[..], &wrong[..]) else { return None };
    let (right, part, wrong) =
        (say(P::ANSWER[right].name), say(P::ANSWER[wrong].part), say(P::ANSWER[wrong].name));
    let count = evidence.len();
    Some(t!(
        "The {right} is right on all {count} cases, and only the {wrong} is wrong: look at {part}.",
        "'{right}' 값은 {count}개 케이스 모두 맞고 '{wrong}' 값만 틀립니다. 살펴볼 곳: {part}."
    ))
}

/// For a program that is right on every case but large ones, where it is too slow.
pub fn only_slow<P: Problem>(program: &Program, evidence: &[Evidence<'_, P>]) -> Vec<String> {
    let slow = evidence.iter().filter(|(_, trial)| trial.verdict == Verdict::TimeLimit).count();
    let (right, large) = (evidence.len() - slow, counted(slow, "large case"));
    let mut lines = vec![t!(
        "Right on every case ({right}) but {large}, where it is too slow.",
        "큰 케이스 {slow}개에서 너무 느리고, 나머지 {right}개는 모두 맞습니다."
    )];
    if program.language.is_some_and(|language| language.id == "python") {
        lines.push(t!(
            "PyPy runs such loops several times faster: try --with pypy.",
            "PyPy는 이런 반복문을 몇 배 빠르게 실행합니다. --with pypy로 채점해 보세요."
        ));
    }
    lines
}

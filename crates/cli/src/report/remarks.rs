//! What the cases show, and the notes beside a verdict.

use super::table::problem_name;
use super::{habits, slow};
use crate::judge::facts::{Fact, Threshold};
use crate::judge::path_names::Named;
use crate::judge::{Note, Report};
use crate::read::problems::Identity;
use crate::term::lang::{counted, say};
use crate::term::layout::printable;

pub fn facts(report: &Report) -> Vec<String> {
    let mut sentences: Vec<String> = report.facts.iter().map(fact).collect();
    let advice = report.facts.iter().position(|fact| matches!(fact, Fact::PypyMayDo { .. }));
    let before_advice = advice.unwrap_or(sentences.len());
    sentences.splice(before_advice..before_advice, slow::sentences(report));
    sentences
}

pub fn notes(report: &Report) -> Vec<String> {
    report.notes.iter().map(|it| note(it, report.problem)).collect()
}

fn fact(fact: &Fact) -> String {
    match *fact {
        Fact::OnlySlow { right, slow } => {
            let large = counted(slow, "large case");
            t!(
                "Right on every case tried ({right}) but {large}, where it is too slow.",
                "큰 케이스 {slow}개에서 시간 초과가 나고, 실행한 나머지 케이스 {right}개는 모두 맞습니다."
            )
        }
        Fact::OnlyFloods { right, floods } => t!(
            "Right on every case tried ({right}) but {floods}, where it prints too much.",
            "케이스 {floods}개에서 출력이 너무 많고, 실행한 나머지 케이스 {right}개는 모두 맞습니다."
        ),
        Fact::AlwaysCrashes { cases } => t!(
            "It crashes on all {cases} cases tried, even the simplest.",
            "가장 단순한 입력을 포함해, 실행한 케이스 {cases}개 모두에서 런타임 에러가 납니다."
        ),
        Fact::AlwaysFails { cases } => t!(
            "It fails on all {cases} cases tried, even the simplest.",
            "가장 단순한 입력을 포함해, 실행한 케이스 {cases}개를 모두 통과하지 못합니다."
        ),
        Fact::OneNumberRight { right, wrong, cases } => {
            let (right, wrong) = (say(right), say(wrong));
            t!(
                "The {right} is right in all {cases} cases tried; only the {wrong} is wrong.",
                "실행한 케이스 {cases}개 모두에서 '{right}' 값은 맞고, '{wrong}' 값만 틀립니다."
            )
        }
        Fact::RightForOneStep { step, cases } => {
            let step = say(step);
            t!(
                "Right in all {cases} cases of one {step}, and wrong in a case of two.",
                "{step} 횟수가 1인 케이스 {cases}개는 모두 맞고, 2인 케이스에서 틀립니다."
            )
        }
        Fact::RightWhileSmall(Threshold { right, right_up_to, wrong_at }) => t!(
            "Right in all {right} cases with N up to {right_up_to}, and wrong in a case with N = {wrong_at}.",
            "N이 {right_up_to} 이하인 케이스 {right}개는 모두 맞고, N = {wrong_at}인 케이스에서 틀립니다."
        ),
        Fact::PypyMayDo { installed: true } => t!(
            "PyPy runs such loops several times faster: try --with pypy.",
            "이런 반복문은 PyPy가 몇 배 빠릅니다. --with pypy로 채점해 보세요."
        ),
        Fact::PypyMayDo { installed: false } => t!(
            "PyPy runs such loops several times faster, but is not on PATH. Get it from pypy.org, or by `apt install pypy3` or `brew install pypy3`, and try --with pypy.",
            "이런 반복문은 PyPy가 몇 배 빠른데, PATH에 PyPy가 없습니다. pypy.org에서 받거나 `apt install pypy3` 또는 `brew install pypy3`로 설치한 뒤 --with pypy로 채점해 보세요."
        ),
    }
}

pub(super) fn note(note: &Note, judged: &Identity) -> String {
    match note {
        Note::Runner(said) => said.clone(),
        Note::OtherReading(text) => say(*text).into(),
        Note::PathNames(named) => {
            let both = |it: &Identity| format!("{} ({})", it.number, problem_name(it));
            let said = match named {
                Named::Ours(problem) => both(problem),
                Named::Other(other) => printable(other),
            };
            let judged = both(judged);
            t!(
                "The path says {said}, but this is judged as {judged}.",
                "경로에는 {said} 문제라고 적혀 있지만, {judged} 문제로 채점했습니다."
            )
        }
        Note::SkippedPause { line } => habits::skipped_pause(*line),
        Note::Unconfined => t!(
            "It ran unconfined, with your own rights: on this system even an empty program runs only that way.",
            "이 환경에서는 빈 프로그램도 격리 상태로는 실행되지 않아, 격리 없이 사용자 권한으로 실행했습니다."
        ),
        Note::ShrinkingUnfinished => t!(
            "Shrinking used up its tries, so a smaller counterexample may exist.",
            "반례를 줄이다가 정해진 시도 횟수를 다 썼습니다. 더 작은 반례가 있을 수도 있습니다."
        ),
    }
}

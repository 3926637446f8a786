//! The notes beside a verdict.

use shark_core_grid::Problem;

use super::habits;
use super::names::problem_name;
use crate::judge::path_names::Named;
use crate::judge::{Note, Report};
use crate::read::problems::Identity;
use crate::term::lang::say;
use crate::term::layout::printable;

pub fn all<P: Problem>(report: &Report<P>) -> Vec<String> {
    report.notes.iter().map(|it| note(it, &Identity::of::<P>())).collect()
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

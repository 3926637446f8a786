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
        Note::Refused => t!(
            "It was refused a file, an import or a connection because it runs confined: beside its toolchain and the system's folders, it may use only a temporary folder. A command after -- runs with your own rights.",
            "풀이는 격리된 상태로 실행되기 때문에 파일, import 또는 네트워크 접근이 거부되었습니다. 개발 도구와 시스템 폴더 외에는 임시 폴더만 쓸 수 있습니다. -- 뒤에 쓴 명령은 내 권한 그대로 실행됩니다."
        ),
        Note::ReadsUnconfined => t!(
            "It could read your files, though not change them: with this toolchain even an empty program works only that way.",
            "이 개발 도구에서는 읽기를 막으면 빈 프로그램도 동작하지 않아, 쓰기만 막고 실행했습니다. 풀이가 내 파일을 읽을 수 있는 상태였습니다."
        ),
        Note::Unconfined => t!(
            "It was built or run unconfined, with your own rights: on this system even an empty program works only that way.",
            "이 환경에서는 빈 프로그램도 격리 상태로는 동작하지 않아, 격리 없이 내 권한으로 빌드하거나 실행했습니다."
        ),
        Note::ShrinkingUnfinished => t!(
            "Shrinking used up its tries, so a smaller counterexample may exist.",
            "반례를 줄이다가 정해진 시도 횟수를 다 썼습니다. 더 작은 반례가 있을 수도 있습니다."
        ),
    }
}

//! The notes beside a verdict.

use crate::judge::Note;
use crate::term::lang::say;

pub fn text(note: &Note) -> String {
    match note {
        Note::Runner(said) => said.clone(),
        Note::OtherReading(text) => say(*text).into(),
        Note::SkippedPause { line } => t!(
            "system(\"pause\") on line {line} was skipped. Only Windows has it: remove it before you submit.",
            "{line}번째 줄의 system(\"pause\")는 건너뛰고 실행했습니다. Windows에서만 동작하니 제출하기 전에 지우세요."
        ),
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

//! The habits, in the order in which they are looked for.

use shark_core_grid::Text;

use super::proof::Proof;
use super::source::Source;
use super::{Change, Found, Rejection, dialect, files, has_pypy};
use crate::judge::submission::Submission;
use crate::judge::verdict::{Verdict, exit_code};
use crate::logs::answer::FormatError;
use crate::logs::exception;
use crate::runner::{Solution, language};
use crate::term::layout::printable;

pub struct Habit {
    /// A name for scripts, which never changes.
    pub id: &'static str,
    /// Finds its signs, and says what they are and what to change.
    pub recognise: fn(&Rejection<'_>) -> Option<Found>,
    /// The format errors that come with it.
    pub overlooks: &'static [&'static str],
    pub proof: Proof,
    /// In English, what follows "With".
    pub allowance: Text,
}

pub const HABITS: &[Habit] = &[
    Habit {
        id: "several-files",
        recognise: several_files,
        overlooks: &[],
        proof: Proof::Differs,
        allowance: Text::new("the other files supplied", "나머지 소스 파일 포함"),
    },
    Habit {
        id: "visual-studio",
        recognise: dialect::visual_studio,
        overlooks: &[],
        proof: Proof::Differs,
        allowance: Text::new("that dialect translated", "표준 문법으로 변환"),
    },
    Habit {
        id: "cpp20",
        recognise: |rejection| dialect::other_standard(rejection, "cpp20", "C++20"),
        overlooks: &[],
        proof: Proof::Builds,
        allowance: Text::symbol("C++20"),
    },
    Habit {
        id: "cpp14",
        recognise: |rejection| dialect::other_standard(rejection, "cpp14", "C++14"),
        overlooks: &[],
        proof: Proof::Builds,
        allowance: Text::symbol("C++14"),
    },
    Habit {
        id: "reads-a-file",
        recognise: files::reads,
        overlooks: &[],
        proof: Proof::Differs,
        allowance: Text::new("that file supplied", "입력 파일 제공"),
    },
    Habit {
        id: "writes-a-file",
        recognise: files::writes,
        overlooks: &[],
        proof: Proof::Answers,
        allowance: Text::new("the answer read from its file", "출력 파일로 채점"),
    },
    Habit {
        id: "count-of-cases",
        recognise: count_of_cases,
        overlooks: &["prompt"],
        proof: Proof::CountsOneCase,
        allowance: Text::new("a count of 1 supplied", "케이스 개수 1 입력"),
    },
    Habit {
        id: "non-zero-exit",
        recognise: non_zero_exit,
        overlooks: &[],
        proof: Proof::None,
        allowance: Text::new("the exit code ignored", "종료 코드 무시"),
    },
    Habit {
        id: "debug-output",
        recognise: |rejection| printing(rejection, "debug-output"),
        overlooks: &["debug-output", "blank-line"],
        proof: Proof::None,
        allowance: Text::new("the extra lines ignored", "디버그 출력 무시"),
    },
    Habit {
        id: "prompt",
        recognise: |rejection| printing(rejection, "prompt"),
        overlooks: &["prompt"],
        proof: Proof::None,
        allowance: Text::new("those words ignored", "안내 문구 무시"),
    },
    Habit {
        id: "both-on-one-line",
        recognise: |rejection| printing(rejection, "both-on-one-line"),
        overlooks: &["both-on-one-line"],
        proof: Proof::None,
        allowance: Text::new("one line allowed", "한 줄 출력 허용"),
    },
    Habit {
        id: "blank-line",
        recognise: |rejection| printing(rejection, "blank-line"),
        overlooks: &["blank-line"],
        proof: Proof::None,
        allowance: Text::new("blank lines ignored", "빈 줄 무시"),
    },
    Habit {
        id: "needs-pypy",
        recognise: needs_pypy,
        overlooks: &[],
        proof: Proof::Builds,
        allowance: Text::symbol("PyPy"),
    },
];

fn several_files(rejection: &Rejection<'_>) -> Option<Found> {
    let Submission::Source { solution, path } = rejection.submission else { return None };
    let breaks_down = rejection.failure.is_none_or(|it| it.verdict == Verdict::RuntimeError);
    if !breaks_down || !path.is_file() {
        return None;
    }
    let mut files = Solution::with_companions(path, solution.language).ok()?.files;
    files[0].text.clone_from(&solution.main().text);
    let other = printable(&files.get(1)?.path);
    let cause = match files.len() - 2 {
        0 => t!("it needs a second file, {other}", "다른 파일({other})이 더 있어야 합니다"),
        more => t!(
            "it needs other files, {other} and {more} more",
            "다른 파일({other} 외 {more}개)이 더 있어야 합니다"
        ),
    };
    let hint = t!(
        "An online judge takes one file. Put the whole solution in it.",
        "온라인 저지에는 파일을 하나만 제출할 수 있습니다. 풀이를 한 파일로 합치세요."
    );
    let change = Change::Solution(Solution { files, ..solution.clone() });
    Some(Found { change, cause, hint: Some(hint) })
}

fn count_of_cases(rejection: &Rejection<'_>) -> Option<Found> {
    let solution = rejection.submission.solution()?;
    rejection.failure?;
    if rejection.reads_its_input || !Source::of(solution, 0).may_count_cases() {
        return None;
    }
    Some(Found {
        change: Change::Solution(Solution { input_prefix: "1\n".into(), ..solution.clone() }),
        cause: t!("it reads a count of cases first", "테스트 케이스 개수부터 읽습니다"),
        hint: Some(t!(
            "The input is one case, with no count before it. Solve it once, and print the answer with no label such as #1.",
            "입력은 케이스 하나뿐이고, 앞에 케이스 개수가 없습니다. 한 번만 풀고, #1 같은 표시 없이 답만 출력하세요."
        )),
    })
}

fn non_zero_exit(rejection: &Rejection<'_>) -> Option<Found> {
    let failure =
        rejection.failure.filter(|it| it.verdict == Verdict::RuntimeError && it.right_numbers)?;
    let code = exit_code(&failure.run)?;
    let why = exception::line(&failure.run.stderr).map(|line| format!(" ({})", printable(line)));
    let why = why.unwrap_or_default();
    Some(Found {
        change: Change::OverlookExitCode,
        cause: t!(
            "after a right answer, it ends with exit code {code}{why}",
            "정답을 출력한 뒤 0이 아닌 종료 코드({code})로 끝납니다{why}"
        ),
        hint: Some(t!(
            "Any exit code but 0 is a runtime error, even after a right answer. End with 0.",
            "정답을 출력해도 종료 코드가 0이 아니면 런타임 에러입니다. 0으로 끝나게 하세요."
        )),
    })
}

/// A format error beside an answer that can be made out.
fn printing(rejection: &Rejection<'_>, id: &str) -> Option<Found> {
    let failure = rejection.failure.filter(|failure| failure.answer.is_some())?;
    let error = failure.format_errors.iter().find(|error| error.id() == id)?;
    let cause = match error {
        FormatError::ExtraLine(line) => t!(
            "it prints more than the answer, such as \"{line}\"",
            "답이 아닌 줄(\"{line}\" 등)도 출력합니다"
        ),
        FormatError::Prompt(words) => {
            t!(
                "it prints \"{words}\" before the answer",
                "답 앞에 안내 문구(\"{words}\")를 출력합니다"
            )
        }
        FormatError::OneLine => {
            t!("it prints both numbers on one line", "두 수를 한 줄에 출력합니다")
        }
        _ => t!("it prints a blank line before the answer", "답 앞에 빈 줄을 출력합니다"),
    };
    Some(Found {
        change: Change::OverlookFormat,
        cause,
        hint: Some(crate::report::mistakes::format_hint(error)),
    })
}

fn needs_pypy(rejection: &Rejection<'_>) -> Option<Found> {
    let solution = rejection.submission.solution().filter(|it| it.language.id == "python")?;
    if !rejection.only_slow || rejection.language_chosen || !has_pypy() {
        return None;
    }
    Some(Found {
        change: Change::Solution(Solution {
            language: language::by_id("pypy")?,
            ..solution.clone()
        }),
        cause: t!(
            "on CPython it is too slow for a large case",
            "CPython으로는 큰 케이스에서 시간 초과가 납니다"
        ),
        hint: None,
    })
}

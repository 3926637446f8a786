//! The habits, in the order in which they are looked for.

use super::habit::Habit;
use super::proof::Proof;
use super::signs::{Change, Found, Rejection, has_pypy, parsed};
use super::{dialect, files};
use crate::judge::submission::Submission;
use crate::judge::verdict::{Verdict, exit_code};
use crate::logs::exception;
use crate::runner::{Solution, language};
use crate::source::{Kind, Node, Part, Source};

pub struct Row {
    /// A name for scripts, which never changes.
    pub id: &'static str,
    /// Finds its signs, and says what to change.
    pub recognise: fn(&Rejection<'_>) -> Option<Found>,
    pub proof: Proof,
    /// The format errors that come with it.
    pub overlooks: &'static [&'static str],
}

const fn row(
    id: &'static str,
    recognise: fn(&Rejection<'_>) -> Option<Found>,
    proof: Proof,
) -> Row {
    Row { id, recognise, proof, overlooks: &[] }
}

/// A habit that is a format error, whose id is the first of `overlooks`.
const fn format(
    overlooks: &'static [&'static str],
    recognise: fn(&Rejection<'_>) -> Option<Found>,
) -> Row {
    Row { id: overlooks[0], recognise, proof: Proof::None, overlooks }
}

pub const ROWS: &[Row] = &[
    row("several-files", several_files, Proof::Differs),
    row("visual-studio", dialect::visual_studio, Proof::Differs),
    row("cpp20", |it| dialect::other_standard(it, "cpp20"), Proof::Builds),
    row("cpp14", |it| dialect::other_standard(it, "cpp14"), Proof::Builds),
    row("cpp23", |it| dialect::other_standard(it, "cpp23"), Proof::Builds),
    row("reads-a-file", files::reads, Proof::Differs),
    row("writes-a-file", files::writes, Proof::Answers),
    Row { overlooks: &["prompt"], ..row("count-of-cases", count_of_cases, Proof::CountsOneCase) },
    row("non-zero-exit", non_zero_exit, Proof::EndsAfterAnswering),
    format(&["debug-output", "blank-line"], |it| prints(it, "debug-output")),
    format(&["prompt"], |it| prints(it, "prompt")),
    format(&["both-on-one-line"], |it| prints(it, "both-on-one-line")),
    format(&["blank-line"], |it| prints(it, "blank-line")),
    row("needs-pypy", needs_pypy, Proof::RunsAsWell),
];

fn several_files(rejection: &Rejection<'_>) -> Option<Found> {
    let Submission::Source { solution, path } = rejection.submission else { return None };
    let breaks_down = rejection.failure.is_none_or(|it| it.verdict == Verdict::RuntimeError);
    if !breaks_down || !path.is_file() {
        return None;
    }
    let mut files = Solution::with_companions(path, solution.language).ok()?.files;
    files[0].text.clone_from(&solution.main().text);
    files.get(1)?;
    Some(Found {
        habit: Habit::SeveralFiles(files[1..].iter().map(|file| file.path.clone()).collect()),
        change: Change::Solution(Solution { files, ..solution.clone() }),
    })
}

fn count_of_cases(rejection: &Rejection<'_>) -> Option<Found> {
    let solution = rejection.submission.solution()?;
    rejection.failure?;
    if rejection.reads_its_input || !may_count_cases(&parsed(solution, 0)) {
        return None;
    }
    let change = Change::Solution(Solution { input_prefix: "1\n".into(), ..solution.clone() });
    Some(Found { habit: Habit::CountOfCases, change })
}

/// Whether it has the usual name for a count of test cases, a loop over one, or a label for one.
fn may_count_cases(source: &Source) -> bool {
    const NAMES: [&str; 8] =
        ["T", "TC", "tc", "test_case", "testcase", "testCase", "testcases", "tests"];
    // In `t < m`, it is what counts up to the bound.
    let is_count = |node: Node<'_>| {
        let counts_up = node.role() == Some(Part::Left)
            && node.parent().and_then(Node::operator).is_some_and(|it| it.text().starts_with('<'));
        matches!(node.text(), "t" | "input") && !counts_up
    };
    source.nodes().any(|node| match node.kind() {
        Kind::Name => NAMES.contains(&node.text()),
        Kind::String => {
            node.contents().is_some_and(|it| source.text()[it.range()].starts_with('#'))
        }
        kind if kind.is_loop() => {
            let bound = node.part(Part::Condition).or(node.part(Part::Value));
            bound.is_some_and(|bound| bound.descendants().any(is_count))
        }
        _ => false,
    })
}

fn non_zero_exit(rejection: &Rejection<'_>) -> Option<Found> {
    let failure = rejection.failure.filter(|it| it.verdict == Verdict::RuntimeError)?;
    // Where the answer is 0, only later cases can show that what it printed was its answer.
    let is_too_early = !rejection.reads_its_input && !failure.run.stdout.is_empty();
    if !failure.right_numbers && !is_too_early {
        return None;
    }
    let exception = exception::line(&failure.run.stderr).map(String::from);
    let habit = Habit::NonZeroExit { code: exit_code(&failure.run)?, exception };
    Some(Found { habit, change: Change::OverlookExitCode })
}

/// The format error `id`, beside an answer that can be made out.
fn prints(rejection: &Rejection<'_>, id: &str) -> Option<Found> {
    let failure = rejection.failure.filter(|failure| failure.answer.is_some())?;
    let error = failure.format_errors.iter().find(|error| error.id() == id)?;
    Some(Found { habit: Habit::Prints(error.clone()), change: Change::OverlookFormat })
}

fn needs_pypy(rejection: &Rejection<'_>) -> Option<Found> {
    let solution = rejection.submission.solution().filter(|it| it.language.id == "python")?;
    if !rejection.only_slow || rejection.language_chosen || !has_pypy() {
        return None;
    }
    let change =
        Change::Solution(Solution { language: language::by_id("pypy")?, ..solution.clone() });
    Some(Found { habit: Habit::NeedsPypy, change })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax;

    #[test]
    fn a_count_of_cases_shows_in_a_name_a_loop_or_a_label() {
        let counts = |text| may_count_cases(&Source::parse(text, Syntax::Cpp));
        assert!(counts("int T;") && counts("while (t --);") && counts("printf(\"#%d\");"));
        assert!(!counts("#include <map>\nint TOTAL, t; // T"));
        assert!(!counts("void f() { for (int t = 0; t < m; t++); }"));
    }
}

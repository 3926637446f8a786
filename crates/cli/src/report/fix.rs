//! What came of looking for a fix, for people and for scripts.

use console::style;
use serde_json::{Value, json};
use shark_core_grid::{Part, Problem};
use similar::ChangeTag;

use super::habits;
use super::lines::Line;
use super::names::model_solution_command;
use crate::fix::patch::{LineEdit, diff};
use crate::fix::{PartFix, Searched};
use crate::judge::Judgement;
use crate::judge::habits::Habit;
use crate::judge::repaired::{NoSearch, Proof, Repair};
use crate::term::lang::say;
use crate::term::layout::{heading, joined, printable, wrapped};

/// How many unchanged lines are shown between two edits.
const MOST_BETWEEN: usize = 2;

/// Empty if no fix was wanted.
pub fn text<P: Problem>(judgement: &Judgement<P>) -> String {
    let (file, searched, proof) = match &judgement.fix {
        None => return String::new(),
        Some(Repair::NotSought(reason)) => return wrapped(&no_search(reason), 0),
        Some(Repair::Sought { file, searched, proof }) => (file, searched, proof.as_ref()),
    };
    let report = judgement.deepest();
    let source = report.files.first().map_or("", |file| &file.text);
    let mut sections = Vec::new();
    if !searched.fixes.is_empty() {
        let conditions = proof.map(conditions).unwrap_or_default();
        let conditions = String::from_iter(conditions.iter().map(|it| wrapped(it, 4)));
        sections.push(heading(headline(searched, proof)) + &conditions);
    }
    for PartFix { parts, edits } in &searched.fixes {
        let label = if parts.is_empty() { String::new() } else { format!("{}: ", names(parts)) };
        for hunk in edits.chunk_by(|edit, next| next.line - edit.line <= MOST_BETWEEN + 1) {
            sections.push(format!("    {label}{file}:{}\n{}", hunk[0].line, patch(hunk, source)));
        }
    }
    if proof.is_none() {
        let command = model_solution_command::<P>(report.language);
        sections.push(unmended(searched, &command));
    }
    joined(&sections)
}

pub fn headline(searched: &Searched, proof: Option<&Proof>) -> String {
    let Some(Proof { is_too_slow, cases, random, habits, is_silenced }) = proof else {
        let parts = names(&searched.mended);
        return t!(
            "This change mends {parts}. It is not yet Accepted",
            "이렇게 고치면 {parts} 부분은 맞습니다. 다만 아직 정답은 아닙니다"
        );
    };
    let needs_pypy = habits.iter().any(|it| matches!(it.habit, Habit::NeedsPypy));
    let has_habit = *is_silenced || habits.len() > usize::from(needs_pypy);
    let condition = match (has_habit, needs_pypy) {
        (false, false) => String::new(),
        (false, true) => t!(" with PyPy", " PyPy로 낼 때"),
        (true, false) => t!(", habits aside", " 아래 습관을 빼고는"),
        (true, true) => t!(" with PyPy, habits aside", " PyPy로 낼 때 아래 습관을 빼고는"),
    };
    if *is_too_slow {
        return t!(
            "This change makes it right on every small case{condition}. It is then too slow on a large one",
            "이렇게 고치면{condition} 작은 케이스는 모두 맞습니다. 다만 큰 케이스에서는 시간 초과가 납니다"
        );
    }
    t!(
        "This change makes it Accepted{condition} ({cases} cases and {random} random inputs)",
        "이렇게 고치면{condition} 정답입니다 (테스트 케이스 {cases}개, 무작위 입력 {random}개 통과)"
    )
}

/// The habits that the proof allowed for, but for the need of PyPy, which the headline names.
fn conditions(proof: &Proof) -> Vec<String> {
    let others = proof.habits.iter().filter(|it| !matches!(it.habit, Habit::NeedsPypy));
    let mut conditions = Vec::from_iter(others.map(|habit| {
        let cause = habits::cause(habit);
        t!("Change this too before you submit: {cause}.", "제출하기 전에 이것도 고치세요: {cause}.")
    }));
    if proof.is_silenced {
        conditions.push(t!(
            "It was judged without its debug prints.",
            "디버그 출력은 빼고 채점했습니다."
        ));
    }
    conditions
}

fn names(parts: &[Part]) -> String {
    Vec::from_iter(parts.iter().map(|part| say(part.name))).join(", ")
}

/// What is left to do, with the `command` that prints the model solution.
fn unmended(Searched { fixes, unmended, tried, .. }: &Searched, command: &str) -> String {
    let parts = names(unmended);
    let sentence = match (unmended.is_empty(), fixes.is_empty()) {
        (true, true) => t!(
            "No fix was found: {tried} small edits were tried, and none made it right.",
            "고칠 곳을 찾지 못했습니다. 작은 수정 {tried}가지를 해 보았지만 정답이 되지 않았습니다."
        ),
        (true, false) => t!(
            "Another fault is left, and none of {tried} small edits mended it. Make this change and judge again.",
            "틀린 곳이 더 있지만 작은 수정 {tried}가지로는 고치지 못했습니다. 위와 같이 고친 뒤 다시 채점해 보세요."
        ),
        (false, _) => t!(
            "No small edit was found that mends {parts} ({tried} were tried). To see how the model solution does it:",
            "작은 수정 {tried}가지를 해 보았지만 {parts} 부분은 고치지 못했습니다. 모범 풀이에서 그 부분만 보려면:"
        ),
    };
    let commands = unmended.iter().map(|part| format!("    {command} --part {}\n", part.id));
    wrapped(&sentence, 0) + &String::from_iter(commands)
}

fn no_search(reason: &NoSearch) -> String {
    let why = match reason {
        NoSearch::NoSource => t!("that takes a source file", "소스 파일이 있어야 합니다"),
        NoSearch::Language(language) => {
            let name = language.name;
            t!("shark cannot edit {name}", "{name} 코드는 고칠 수 없습니다")
        }
        NoSearch::DoesNotBuild => t!("it must compile first", "먼저 컴파일이 되어야 합니다"),
        NoSearch::OneInput => t!(
            "one input cannot prove one. Leave out --input",
            "입력 하나로는 맞게 고쳤는지 알 수 없습니다. --input을 빼고 채점하세요"
        ),
        NoSearch::RightNumbers => {
            t!("its numbers are right on this input", "이 입력에서 구한 값은 맞습니다")
        }
        NoSearch::OverALimit => t!(
            "each try would run into the same limit",
            "수정해 볼 때마다 같은 제한에 걸리기 때문입니다"
        ),
        NoSearch::NothingToTry => t!(
            "the source is too long, or no edited copy of it would build",
            "소스가 너무 길거나, 수정한 복사본이 하나도 빌드되지 않습니다"
        ),
        NoSearch::Failed(error) => printable(error.lines().next().unwrap_or_default()),
    };
    t!("There was no search for a fix: {why}.", "고칠 곳은 찾아보지 않았습니다: {why}.")
}

/// The edits of lines near each other, without the indent that they share. No line is cut or
/// wrapped, so that it can be copied.
fn patch(hunk: &[LineEdit], source: &str) -> String {
    let (mut old, mut new) = (Vec::new(), Vec::new());
    for edit in hunk {
        let next = hunk[0].line + old.len();
        let between = Vec::from_iter(source.lines().take(edit.line - 1).skip(next - 1));
        old.extend(between.iter().copied().chain([edit.before.as_str()]));
        new.extend(between.into_iter().chain(edit.after.iter().map(String::as_str)));
    }
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = old.iter().chain(&new).filter(|line| !line.trim().is_empty()).map(indent).min();
    let mut text = String::new();
    for (tag, line) in diff(&old, &new) {
        let code = line.get(shared.unwrap_or(0)..).unwrap_or_default().replace('\t', "    ");
        let code = printable(&code);
        let row = match tag {
            ChangeTag::Delete => style(format!("- {code}")).red(),
            ChangeTag::Insert => style(format!("+ {code}")).green(),
            ChangeTag::Equal => style(format!("  {code}")),
        };
        text += &format!("    {row}\n");
    }
    text
}

/// Null if there are no edits.
pub fn json<P: Problem>(judgement: &Judgement<P>) -> Value {
    let Some(Repair::Sought { file, searched, proof }) = &judgement.fix else { return Value::Null };
    let mut edits = Vec::new();
    for PartFix { parts, edits: own } in &searched.fixes {
        let parts = Vec::from_iter(parts.iter().map(|part| part.id));
        edits.extend(own.iter().map(|LineEdit { line, before, after }| {
            json!({"file": file, "line": line, "before": before, "after": after, "parts": parts})
        }));
    }
    if edits.is_empty() {
        return Value::Null;
    }
    edits.sort_by_key(|edit| edit["line"].as_u64());
    let habits = proof.iter().flat_map(|proof| &proof.habits).map(|habit| habit.id);
    json!({
        "accepted": proof.as_ref().is_some_and(|proof| !proof.is_too_slow),
        "habits": Value::from_iter(habits),
        "edits": edits,
    })
}

/// How the search went. Null if no fix was wanted.
pub fn search_json<P: Problem>(judgement: &Judgement<P>) -> Value {
    match &judgement.fix {
        None => Value::Null,
        Some(Repair::NotSought(reason)) => {
            json!({"tried": 0, "unmended": [], "skipped": no_search(reason)})
        }
        Some(Repair::Sought { searched, .. }) => {
            let unmended = Vec::from_iter(searched.unmended.iter().map(|part| part.id));
            json!({"tried": searched.tried, "unmended": unmended, "skipped": null})
        }
    }
}

/// For the page: the headline, the file and its edits.
pub fn summary(repair: &Repair) -> Option<(String, &str, Vec<&LineEdit>)> {
    let Repair::Sought { searched, proof, .. } = repair else { return None };
    let (file, edits) = repair.edits()?;
    Some((headline(searched, proof.as_ref()), file, edits))
}

/// The first line that the fix edits.
pub fn line<P: Problem>(judgement: &Judgement<P>) -> Option<Line> {
    let (file, edits) = judgement.fix.as_ref()?.edits()?;
    let LineEdit { line, before, .. } = edits.first()?;
    let why = t!("the fix edits this line", "고칠 줄입니다");
    Some(Line { file: file.into(), line: *line, text: before.trim().into(), why, marked: None })
}

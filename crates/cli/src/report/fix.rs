//! A fix, for people and for scripts.

use console::style;
use serde_json::{Value, json};
use shark_core_grid::Problem;

use super::lines::Line;
use crate::fix::{Fix, LineEdit, Proof};
use crate::judge::Judgement;
use crate::runner::Language;
use crate::term::lang::say;
use crate::term::layout::{heading, printable};

/// How many unchanged lines are shown between two edits.
const MOST_BETWEEN: usize = 2;

/// Empty if there is no fix.
pub fn text<P: Problem>(judgement: &Judgement<P>) -> String {
    let Some(fix) = &judgement.fix else { return String::new() };
    let mut text = heading(headline(fix));
    let source = judgement.deepest().files.first().map_or("", |file| &file.text);
    for hunk in fix.edits.chunk_by(|edit, next| next.line - edit.line <= MOST_BETWEEN + 1) {
        text += &format!("\n    {}:{}\n{}", fix.file, hunk[0].line, patch(hunk, source));
    }
    text
}

pub fn headline(fix: &Fix) -> String {
    match fix.proof {
        Proof::Accepted { cases, random, needs: Some(Language { name, .. }) } => t!(
            "This change makes it Accepted with {name} ({cases} cases and {random} random inputs)",
            "이렇게 고치고 {name}로 내면 정답입니다 (테스트 케이스 {cases}개, 무작위 입력 {random}개 통과)"
        ),
        Proof::Accepted { cases, random, needs: None } => t!(
            "This change makes it Accepted ({cases} cases and {random} random inputs)",
            "이렇게 고치면 정답입니다 (테스트 케이스 {cases}개, 무작위 입력 {random}개 통과)"
        ),
        Proof::RightButSlow => t!(
            "This change makes it right on every small case. It is then too slow on a large one",
            "이렇게 고치면 작은 케이스는 모두 맞습니다. 다만 큰 케이스에서는 시간 초과가 납니다"
        ),
        Proof::Phase(phase) => {
            let phase = say(phase);
            t!(
                "This change makes the {phase} phase right on every small case. Another fault follows",
                "이렇게 고치면 작은 케이스에서 '{phase}' 부분은 모두 맞습니다. 다만 틀린 곳이 더 있습니다"
            )
        }
    }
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
    for change in similar::utils::diff_slices(similar::Algorithm::Myers, &old, &new) {
        for line in change.1 {
            let code = line.get(shared.unwrap_or(0)..).unwrap_or_default().replace('\t', "    ");
            let code = printable(&code);
            let row = match change.0 {
                similar::ChangeTag::Delete => style(format!("- {code}")).red(),
                similar::ChangeTag::Insert => style(format!("+ {code}")).green(),
                similar::ChangeTag::Equal => style(format!("  {code}")),
            };
            text += &format!("    {row}\n");
        }
    }
    text
}

pub fn json<P: Problem>(judgement: &Judgement<P>) -> Value {
    let Some(Fix { file, edits, proof }) = &judgement.fix else { return Value::Null };
    let edit = |LineEdit { line, before, after }: &LineEdit| json!({ "file": file, "line": line, "before": before, "after": after });
    json!({ "accepted": matches!(proof, Proof::Accepted { .. }), "edits": Vec::from_iter(edits.iter().map(edit)) })
}

/// The first line that the fix edits.
pub fn line<P: Problem>(judgement: &Judgement<P>) -> Option<Line> {
    let fix = judgement.fix.as_ref()?;
    let LineEdit { line, before, .. } = fix.edits.first()?;
    let why = t!("the fix edits this line", "고칠 줄입니다");
    Some(Line {
        file: fix.file.clone(),
        line: *line,
        text: before.trim().into(),
        why,
        marked: None,
    })
}

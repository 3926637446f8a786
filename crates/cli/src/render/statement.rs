//! A problem as a learner needs it: rules, limits and a worked example, with no hint at a solution.

use anyhow::Result;
use shark_core_grid::{Input, Lang, Problem, tr};

use super::steps::StepRange;
use super::trace;
use crate::term::lang::{lang, say};
use crate::term::layout::{self, excerpt, wrapped};

pub fn explanation<P: Problem>() -> Result<String> {
    let example: Input<P> = P::EXAMPLE.parse()?;
    let title = format!("{} ({}, {})", say(P::TITLE), P::NAME, P::NUMBER);
    let mut text = layout::heading(title) + "\n";
    text.extend(say(P::STATEMENT).lines().map(paragraph));

    text += &heading(t!("Limits", "제한"));
    text.extend(limits::<P>(lang()).iter().map(|limit| wrapped(limit, 4)));

    text += &heading(t!("Example input", "예제 입력"));
    text += &excerpt(&example.to_string(), usize::MAX);

    text += &heading(t!("Example output", "예제 출력"));
    text += &excerpt(&P::solve(&example).to_string(), usize::MAX);

    text += &heading(t!("The example, step by step", "예제가 진행되는 과정"));
    text += &trace::narrate(&example, StepRange::on(None, &example)?, |_| Ok(()))?;
    Ok(text)
}

/// The contest limits, one to a line.
pub fn limits<P: Problem>(lang: Lang) -> Vec<String> {
    let memory = P::MEMORY_MB;
    let mut lines = P::FORMAT.contest_limits(lang);
    lines.push(tr!(lang, "time 1 s, memory {memory} MB", "시간 1초, 메모리 {memory} MB"));
    lines
}

fn heading(words: String) -> String {
    format!("\n{}", layout::heading(words))
}

/// A figure is indented, and stays as it is.
fn paragraph(line: &str) -> String {
    if line.starts_with(' ') { format!("{line}\n") } else { wrapped(line, 0) }
}

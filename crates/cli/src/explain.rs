//! `shark explain`: the problem as a learner needs it, with no hint at a solution.

use anyhow::Result;
use console::style;
use shark_core_grid::{Input, Lang, Limit, Problem, Sizing, tr};

use crate::lang::{lang, say};
use crate::output::{excerpt, print, wrapped};
use crate::window::Window;
use crate::{Finding, trace};

#[derive(clap::Args)]
pub struct Args {}

pub fn run<P: Problem>() -> Result<Finding> {
    let example: Input<P> = P::EXAMPLE.parse()?;
    let heading = |words: String| format!("\n{}\n", style(words).bold());
    let limits: String = limits::<P>(lang()).iter().map(|limit| format!("    {limit}\n")).collect();
    // A figure is indented, and stays as it is.
    let paragraph =
        |text: &str| if text.starts_with(' ') { format!("{text}\n") } else { wrapped(text, 0) };
    let parts = [
        format!("{}\n\n", style(format!("{} ({}, {})", say(P::TITLE), P::NAME, P::NUMBER)).bold()),
        say(P::STATEMENT).lines().map(paragraph).collect(),
        heading(t!("Limits", "제한")) + &limits,
        heading(t!("Example input", "예제 입력")) + &excerpt(&example.to_string(), usize::MAX),
        heading(t!("Example output", "예제 출력"))
            + &excerpt(&P::solve(&example).to_string(), usize::MAX),
        heading(t!("The example, step by step", "예제가 진행되는 과정")),
    ];
    print(&parts.concat())?;
    trace::text(&example, Window::on(None, &example)?)?;
    Ok(Finding::Positive)
}

/// The contest limits, one to a line.
pub fn limits<P: Problem>(lang: Lang) -> Vec<String> {
    let format = P::FORMAT;
    let range = |limit: &Limit, high: Option<&str>| {
        let (name, low) = (limit.name.get(lang), limit.contest.start());
        let high = high.map_or(limit.contest.end().to_string(), Into::into);
        tr!(lang, "{name} is from {low} to {high}", "{name}: {low} 이상 {high} 이하")
    };
    let mut lines = vec![range(&format.size, None)];
    lines.extend(format.steps.iter().map(|steps| range(&steps.count, None)));
    lines.push(range(&format.cell, None));
    let high = (format.sizing == Sizing::PowerOfTwo).then_some("N");
    lines.extend(format.step_fields().iter().map(|field| range(field, high)));
    if format.sizing == Sizing::Centred {
        lines.push(tr!(lang, "N is odd, and the centre cell is 0", "N은 홀수이고 가운데 칸은 0"));
    }
    let memory = P::MEMORY_MB;
    lines.push(tr!(lang, "time 1 s, memory {memory} MB", "시간 1초, 메모리 {memory} MB"));
    lines
}

//! `shark explain`: the problem as a learner needs it, with no hint at a solution.

use anyhow::Result;
use console::style;
use shark_core_grid::{Input, Problem};

use super::Status;
use crate::render::limits::limits;
use crate::render::steps::StepRange;
use crate::render::trace;
use crate::term::lang::{lang, say};
use crate::term::layout::{excerpt, wrapped};
use crate::term::output::print;

#[derive(clap::Args)]
pub struct Args {}

pub fn run<P: Problem>() -> Result<Status> {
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
    trace::text(&example, StepRange::on(None, &example)?)?;
    Ok(Status::Positive)
}

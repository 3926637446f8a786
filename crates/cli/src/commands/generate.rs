//! `shark gen`: an input from a seed.

use anyhow::{Result, anyhow};
use shark_core_grid::Problem;

use super::Status;
use crate::read;
use crate::term::lang::lang;
use crate::term::layout::printable;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    /// Another seed gives another input
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// What the cells hold: random, max, sparse, or a kind of the problem's own
    #[arg(long, default_value = "random", value_name = "K")]
    kind: String,
    /// The problem's N [default: the second smallest that a contest allows]
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// Q or M [default: the grid's side; the contest's most from the largest contest N up]
    #[arg(long, value_name = "COUNT")]
    steps: Option<u32>,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let (format, problem) = (P::FORMAT, P::NAME);
    let kind = P::KINDS.iter().find(|kind| kind.name == args.kind).ok_or_else(|| {
        let kind = printable(&args.kind);
        let kinds = P::KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ");
        anyhow!(t!(
            "{problem} has no kind '{kind}'; use {kinds}",
            "{problem}에는 '{kind}' 종류가 없습니다. 가능한 종류: {kinds}"
        ))
    })?;
    let size = args.size.or_else(|| format.contest_sizes().nth(1)).unwrap_or(0);
    let steps = match (&format.steps, args.steps) {
        (None, Some(_)) => anyhow::bail!(t!(
            "a {problem} input lists no steps; leave out --steps",
            "{problem} 입력에는 단계 목록이 없습니다. --steps를 빼세요"
        )),
        (_, Some(steps)) => steps,
        (Some(steps), _) if size >= *format.size.contest.end() => *steps.count.contest.end(),
        _ => format.shape(size, 0).map_or(0, |shape| shape.side as u32),
    };
    let input = kind
        .generate(args.seed, size, steps)
        .map_err(|error| anyhow!(error.cause.message(lang())))?;
    read::warn_outside_contest(std::slice::from_ref(&input));
    output::print(&input.to_string())?;
    Ok(Status::Positive)
}

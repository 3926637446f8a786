//! `shark gen`: an input from a seed.

use anyhow::{Result, anyhow, bail};
use shark_core_grid::{Format, Kind, Problem};

use super::Status;
use crate::read;
use crate::term::lang::lang;
use crate::term::layout::printable;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("Another seed gives another input", "시드를 바꾸면 다른 입력이 나옵니다"))]
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    #[arg(help = t!("What the cells hold: random, max, sparse, or a kind of the problem's own", "칸을 채우는 방식: random, max, sparse 또는 문제별 종류"))]
    #[arg(long, default_value = "random", value_name = "K")]
    kind: String,
    #[arg(help = t!("The problem's N [default: the second smallest that a contest allows]", "문제의 N [기본값: 제한 안에서 두 번째로 작은 값]"))]
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    #[arg(help = t!("Q or M [default: the grid's side; the contest's most from the largest contest N up]", "Q 또는 M [기본값: 격자 한 변의 길이. N이 제한의 최댓값 이상이면 제한의 최댓값]"))]
    #[arg(long, value_name = "COUNT")]
    steps: Option<u32>,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let kind = kind_named::<P>(&args.kind)?;
    if args.steps.is_some() && P::FORMAT.steps.is_none() {
        let (problem, title) = (P::NAME, P::TITLE.get(lang()));
        bail!(t!(
            "a {problem} input lists no steps; leave out --steps",
            "{title} 입력은 이동 횟수를 따로 받지 않습니다. --steps 없이 실행하세요"
        ));
    }
    let size = args.size.unwrap_or_else(|| default_size(P::FORMAT));
    let steps = args.steps.unwrap_or_else(|| default_steps(P::FORMAT, size));
    let input = kind
        .generate(args.seed, size, steps)
        .map_err(|error| anyhow!(error.cause.message(lang())))?;
    read::warn_outside_contest(std::slice::from_ref(&input));
    output::print(&input.to_string())?;
    Ok(Status::Positive)
}

fn kind_named<P: Problem>(name: &str) -> Result<&'static Kind<P>> {
    P::KINDS.iter().find(|kind| kind.name == name).ok_or_else(|| {
        let problem = P::NAME;
        let name = printable(name);
        let kinds = P::KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ");
        anyhow!(t!(
            "{problem} has no kind '{name}'; use {kinds}",
            "{problem}에는 '{name}' 종류가 없습니다. 가능한 종류: {kinds}"
        ))
    })
}

fn default_size(format: &Format) -> u32 {
    format.contest_sizes().nth(1).unwrap_or(0)
}

/// An invalid `size` gets 0, and is refused when the input is generated.
fn default_steps(format: &Format, size: u32) -> u32 {
    match &format.steps {
        Some(steps) if size >= *format.size.contest.end() => *steps.count.contest.end(),
        _ => format.shape(size, 0).map_or(0, |shape| shape.side as u32),
    }
}

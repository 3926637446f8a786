//! `shark trace`: every intermediate grid as text or JSON, or one cell's story.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, bail};
use shark_core_grid::{Input, Pos, Problem};

use super::{Format, Status};
use crate::read;
use crate::render::steps::StepRange;
use crate::render::trace::{json, story, text};

/// The most cells that a text trace prints unasked: to a terminal, and anywhere else.
const MOST_CELLS: [usize; 2] = [100_000, 50_000_000];

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Only these steps: A..B, A.., ..B or A. Step 0 is the input
    #[arg(long, value_name = "A..B")]
    steps: Option<StepRange>,
    /// Text for people, or JSON Lines for programs
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Tell only how one cell changed, and why. Rows and columns count from 1
    #[arg(long, value_name = "R,C", value_parser = cell, conflicts_with = "format")]
    cell: Option<Pos>,
}

fn cell(text: &str) -> Result<Pos, &'static str> {
    let index = |text: &str| text.trim().parse::<u16>().ok()?.checked_sub(1).map(i32::from);
    let cell = text.split_once(',').and_then(|(row, col)| Some(Pos::new(index(row)?, index(col)?)));
    cell.ok_or("expected a row and a column that count from 1, such as 3,2")
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let input = read::input::<P>(args.file.as_deref())?;
    let window = StepRange::on(args.steps, &input)?;
    match (args.cell, args.format) {
        (Some(cell), _) => story(&input, window, cell)?,
        (None, Format::Json) => json(&input, window)?,
        (None, Format::Text) => {
            if args.steps.is_none() {
                refuse_flood(&input, window)?;
            }
            text(&input, window)?;
        }
    }
    Ok(Status::Positive)
}

fn refuse_flood<P: Problem>(input: &Input<P>, window: StepRange) -> Result<()> {
    let (side, grids) = (input.shape().side, window.frames::<P>() + 1);
    let most = MOST_CELLS[usize::from(!std::io::stdout().is_terminal())];
    if grids * side * side > most {
        let steps = (MOST_CELLS[0] / (side * side * P::PHASES.len())).clamp(1, 10);
        bail!(t!(
            "the whole trace is {grids} grids of {side} x {side} cells; pick a window such as --steps 1..{steps}, follow one --cell R,C, or pass --steps 0.. for all of it",
            "전체 출력은 {side} x {side} 격자 {grids}개입니다. --steps 1..{steps}처럼 범위를 고르거나 --cell R,C로 한 칸만 보세요. 모두 보려면 --steps 0..을 쓰세요"
        ));
    }
    Ok(())
}

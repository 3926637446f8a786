//! `shark trace`: every intermediate grid as text or JSON, or one cell's story.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, bail};
use shark_core_grid::{Input, Pos, Problem};

use super::{Status, source_file};
use crate::read;
use crate::render::steps::StepRange;
use crate::render::trace::{json, narrate, story};
use crate::term::output;

/// The most cells that a text trace prints unasked, to a terminal and to anything else.
const MOST_CELLS_ON_A_TERMINAL: usize = 100_000;
const MOST_CELLS_ON_A_PIPE: usize = 50_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]"))]
    file: Option<PathBuf>,
    #[arg(help = t!("Only these steps: A..B, A.., ..B or A. Step 0 is the input", "몇 번째 이동(시전)을 볼지: A..B, A.., ..B 또는 A. 0은 처음 상태입니다"))]
    #[arg(long, value_name = "A..B")]
    steps: Option<StepRange>,
    #[arg(help = t!("Text for people, or JSON Lines for programs", "출력 형식: 읽기 위한 글 또는 프로그램용 JSON Lines"))]
    #[arg(long, value_enum, default_value_t)]
    format: TraceFormat,
    #[arg(help = t!("Tell only how one cell changed, and why. Rows and columns count from 1", "한 칸이 언제, 왜 바뀌는지만 보여 줍니다. 행과 열은 1부터 셉니다"))]
    #[arg(long, value_name = "R,C", value_parser = parse_cell, conflicts_with = "format")]
    cell: Option<Pos>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum TraceFormat {
    #[default]
    Text,
    Json,
}

fn parse_cell(text: &str) -> Result<Pos, String> {
    let index = |text: &str| text.trim().parse::<u16>().ok()?.checked_sub(1).map(i32::from);
    let cell = text.split_once(',').and_then(|(row, col)| Some(Pos::new(index(row)?, index(col)?)));
    cell.ok_or_else(|| {
        t!(
            "expected a row and a column that count from 1, such as 3,2",
            "행과 열을 3,2처럼 적어 주세요. 번호는 1부터 시작합니다"
        )
    })
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    source_file::refuse_as_input::<P>(args.file.as_deref())?;
    let input = read::input::<P>(args.file.as_deref())?;
    let steps = StepRange::on(args.steps, &input)?;
    match (args.cell, args.format) {
        (Some(cell), _) => story(&input, steps, cell)?,
        (None, TraceFormat::Json) => json(&input, steps)?,
        (None, TraceFormat::Text) => {
            if args.steps.is_none() {
                refuse_flood(&input, steps)?;
            }
            output::print(&narrate(&input, steps, output::print_when_full)?)?;
        }
    }
    Ok(Status::Positive)
}

fn refuse_flood<P: Problem>(input: &Input<P>, steps: StepRange) -> Result<()> {
    let side = input.shape().side;
    let grids = steps.frames::<P>() + 1;
    let on_a_terminal = std::io::stdout().is_terminal();
    let most = if on_a_terminal { MOST_CELLS_ON_A_TERMINAL } else { MOST_CELLS_ON_A_PIPE };
    if grids * side * side > most {
        let cells_per_step = side * side * P::PHASES.len();
        let last = (MOST_CELLS_ON_A_TERMINAL / cells_per_step).clamp(1, 10);
        bail!(t!(
            "the whole trace is {grids} grids of {side} x {side} cells; pick a range such as --steps 1..{last}, follow one --cell R,C, or pass --steps 0.. for all of it",
            "모두 출력하면 {side} × {side} 격자가 {grids}개나 됩니다. --steps 1..{last}처럼 범위를 정하거나 --cell R,C로 한 칸만 보세요. 그래도 모두 보려면 --steps 0.. 옵션을 쓰세요"
        ));
    }
    Ok(())
}

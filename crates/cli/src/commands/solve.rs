//! `shark <p>`: the answer.

use std::path::PathBuf;

use anyhow::Result;
use shark_core_grid::Problem;

use super::{Status, source_file};
use crate::read;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]"))]
    pub file: Option<PathBuf>,
    #[arg(help = t!("Answer each of several cases in the input, in order", "입력에 케이스가 여러 개 있으면 차례로 모두 풉니다"))]
    #[arg(long)]
    pub cases: bool,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    source_file::refuse_as_input::<P>(args.file.as_deref())?;
    let inputs = read::inputs::<P>(args.file.as_deref(), args.cases)?;
    output::print(&inputs.iter().map(|input| P::solve(input).to_string()).collect::<String>())?;
    Ok(Status::Positive)
}

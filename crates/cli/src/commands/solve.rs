//! `shark <p>`: the answer.

use std::path::PathBuf;

use anyhow::Result;
use shark_core_grid::Problem;

use super::Status;
use crate::read;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    pub file: Option<PathBuf>,
    /// Answer each of several cases in the input, in order
    #[arg(long)]
    pub cases: bool,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let inputs = read::inputs::<P>(args.file.as_deref(), args.cases)?;
    output::print(&inputs.iter().map(|input| P::solve(input).to_string()).collect::<String>())?;
    Ok(Status::Positive)
}

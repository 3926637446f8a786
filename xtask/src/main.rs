//! Project chores: `cargo xtask fixtures`, `cargo xtask bench` and `cargo xtask typos`.
#![allow(clippy::print_stdout)]

mod bench;
mod fixtures;
mod measure;
mod typos;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate fixtures/, and say what changed
    Fixtures {
        /// Change nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
    },
    /// Time whole processes side by side: shark, cat, and other solutions
    Bench {
        /// A folder of solutions named PROBLEM.cpp or PROBLEM.py
        #[arg(long, value_name = "DIR")]
        baselines: Option<PathBuf>,
        /// How many times to run shark and cat on each input
        #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
        runs: u32,
    },
    /// Plant slips in right programs, and score where the judge says they go wrong
    Typos(typos::Args),
    /// Run a command and print its peak memory in KB, from a process small enough not to add to it
    #[command(hide = true)]
    PeakMemory { command: Vec<OsString> },
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Fixtures { check } => {
            let dir = root().join("fixtures");
            let wanted = [
                fixtures::of::<Tornado>(&dir)?,
                fixtures::of::<Firestorm>(&dir)?,
                fixtures::of::<Rain>(&dir)?,
            ];
            fixtures::sync(&dir, &wanted.into_iter().flatten().collect(), check)
        }
        Task::Bench { baselines, runs } => {
            let bench = bench::Bench::new(baselines, runs)?;
            bench.problem::<Tornado>(1579)?;
            bench.problem::<Firestorm>(8)?;
            bench.problem::<Rain>(159)
        }
        Task::Typos(args) => typos::run(&args),
        Task::PeakMemory { command } => measure::print_peak_memory(&command),
    }
}

//! Project chores: `cargo xtask fixtures`, `cargo xtask bench` and `cargo xtask typos`.
#![allow(clippy::print_stdout)]

mod bench;
mod fixtures;
mod measure;
mod typos;

use std::ffi::OsString;
use std::path::Path;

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
    /// Time whole processes side by side: the solvers against cat, and the judge against a plain loop
    Bench(bench::Args),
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
        Task::Bench(args) => bench::run(&args),
        Task::Typos(args) => typos::run(&args),
        Task::PeakMemory { command } => measure::print_peak_memory(&command),
    }
}

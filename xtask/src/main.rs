//! Project chores: `cargo xtask fixtures`, `cargo xtask bench` and `cargo xtask typos`.
#![allow(clippy::print_stdout)]

mod bench;
mod fixtures;
mod measure;
mod typos;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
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
    /// Plant slips in right programs, and measure the suite, the parts' verdicts and the fixes
    Typos(typos::Args),
    /// Run a command and print its peak memory in KB, from a process small enough not to add to it
    #[command(hide = true)]
    PeakMemory { command: Vec<OsString> },
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// Builds the workspace's binary with the profile `dev` or `release`, and gives its path.
fn build_shark(profile: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--profile", profile, "--package", "shark-cli"]).current_dir(root());
    ensure!(cargo.status()?.success(), "the build of shark failed");
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(target.join(folder).join("shark").with_extension(env::consts::EXE_EXTENSION))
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

//! The benchmark: whole processes doing the same job in turn, so that their ratios hold even when
//! the machine's speed drifts.

mod reports;
mod solutions;
mod solvers;
mod timing;
mod verdicts;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use self::solvers::Solvers;

#[derive(clap::Args)]
pub struct Args {
    /// Print only this table
    #[arg(long, value_enum)]
    only: Option<Table>,
    /// A folder of solutions named PROBLEM.cpp or PROBLEM.py
    #[arg(long, value_name = "DIR")]
    baselines: Option<PathBuf>,
    /// How many times to run shark and cat on each input
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// How many times to judge each solution, and to run the plain loop
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Time this binary rather than a new release build
    #[arg(long, value_name = "FILE")]
    shark: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Table {
    /// The solvers against cat and other solutions
    Solvers,
    /// The judge against a plain loop
    Judge,
    /// The search for a fix against a right solution's verdict
    Fixes,
    /// Reports on programs that are too slow
    Slow,
}

pub fn run(args: &Args) -> Result<()> {
    let built = args.shark.clone().map_or_else(|| crate::build_shark("release"), Ok)?;
    let dir = tempfile::tempdir()?;
    // A copy, as `cargo install` makes. The file fresh from the linker is slower to map.
    let shark = dir.path().join(executable("shark"));
    fs::copy(&built, &shark).with_context(|| format!("cannot copy {}", built.display()))?;

    let is_wanted = |table| args.only.is_none_or(|only| only == table);
    if is_wanted(Table::Solvers) {
        let baselines = args.baselines.as_deref();
        let solvers = Solvers { shark: &shark, dir: dir.path(), baselines, runs: args.runs };
        println!("{}", solvers::HEADER);
        // Ten times the cells of the largest contest size, or as near as the problem allows.
        solvers.print_rows::<Tornado>(1579)?;
        solvers.print_rows::<Firestorm>(8)?;
        solvers.print_rows::<Rain>(159)?;
    }
    if is_wanted(Table::Judge) {
        verdicts::print_table(&shark, dir.path(), args.rounds)?;
    }
    if is_wanted(Table::Fixes) {
        reports::print_fixes(&shark, dir.path(), args.rounds)?;
    }
    if is_wanted(Table::Slow) {
        reports::print_slow(&shark, dir.path(), args.rounds)?;
    }
    Ok(())
}

fn executable(name: &str) -> PathBuf {
    Path::new(name).with_extension(env::consts::EXE_EXTENSION)
}

/// Looked up once, so that searching PATH is no part of a timing.
fn find(program: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut files = env::split_paths(&path).map(|dir| dir.join(executable(program)));
    files.find(|file| file.is_file()).with_context(|| format!("no {program} on PATH"))
}

/// The real program of a Python. The time of a version manager's shim is not the solution's.
fn interpreter(python: &str) -> Result<PathBuf> {
    let asked =
        Command::new(find(python)?).args(["-c", "import sys; print(sys.executable)"]).output();
    Ok(String::from_utf8(asked?.stdout)?.trim().into())
}

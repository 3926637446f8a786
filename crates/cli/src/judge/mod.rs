//! `shark judge`: from a solution to a verdict, a counterexample and its likely cause.
//!
//! `program` builds the solution, `process` runs it once within limits, and `trial` compares many
//! runs with the right answers. `hearing` decides what to run; `shrink`, `diagnose` and `narrow`
//! make sense of a failure; `report` tells it.

mod cases;
mod diagnose;
mod lint;
mod narrow;
mod plan;
mod program;
mod report;
mod shrink;
mod stdout;
mod trial;

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use shark_core_grid::Problem;

use self::program::{Built, Program};
use self::report::Report;
use self::trial::Verdict;
use crate::commands::Format;
use crate::commands::Status;
use crate::runner::{Language, language};
use crate::term::interrupt::{Interrupted, catch_interrupts, stop_if_interrupted};
use crate::term::layout::shown;
use crate::term::output;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shark judge rain main.py
  shark judge firestorm main.py --with pypy
  shark judge tornado -- ./a.out

The solution runs with your own rights. Judge only code that you would run yourself.")]
pub struct Args {
    /// A source file in C, C++, Java, Python, JavaScript, Rust or Kotlin
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any other command, after --
    #[arg(last = true, value_name = "CMD")]
    command: Vec<OsString>,
    /// The language or interpreter [default: by the file's extension]
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    with: Option<&'static Language>,
    /// CPU time for each case [default: 1, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Peak memory [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Standard output for each case
    #[arg(long, value_name = "MB", default_value_t = 8, value_parser = clap::value_parser!(u64).range(1..=1024))]
    output_limit: u64,
    /// How many random small inputs to try once the suite has passed
    #[arg(long, value_name = "N", default_value_t = 100)]
    stress: u32,
    /// The seed of those inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Add your own NAME.in files, each checked against NAME.out if that exists
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Run this one input and nothing else; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tests", "stress", "seed", "all"])]
    input: Option<PathBuf>,
    /// Go on past the first failure
    #[arg(long)]
    all: bool,
    /// Write the counterexample's input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save overwrite a file
    #[arg(long, requires = "save")]
    force: bool,
    /// Judge again each time the source is saved, until Ctrl-C
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    /// Text for people, or one JSON object for scripts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn languages() -> impl TypedValueParser<Value = &'static Language> {
    let ids = language::LANGUAGES.iter().map(|language| language.id);
    PossibleValuesParser::new(ids).try_map(|id| language::by_id(&id).ok_or("unknown"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 3600")
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    // Read first: until interrupts are caught, Ctrl-C still ends a wait for typed input.
    let own = cases::own::<P>(args)?;
    catch_interrupts()?;
    let Some(source) = args.source.as_deref().filter(|_| args.watch) else {
        return judge(args, &own);
    };
    let mut judged = fs::read(source).ok();
    if judged.is_none() {
        return judge(args, &own);
    }
    loop {
        match judge(args, &own) {
            Err(error) if error.is::<Interrupted>() || error.is::<output::Closed>() => {
                return Err(error);
            }
            Err(error) => output::error(&format!("{error:#}")),
            Ok(_) => {}
        }
        let name = shown(source);
        output::note(&t!(
            "watching {name}; save it to judge again, or press Ctrl-C\n",
            "{name} 파일을 지켜봅니다. 저장하면 다시 채점하고, Ctrl-C로 끝냅니다\n"
        ));
        judged = Some(next_version(source, judged.as_deref())?);
    }
}

/// Waits until the file differs from `judged` and has stopped changing. Editors save in several
/// steps, and some replace the file.
fn next_version(source: &Path, judged: Option<&[u8]>) -> Result<Vec<u8>> {
    let mut before = None;
    loop {
        std::thread::sleep(Duration::from_millis(100));
        stop_if_interrupted()?;
        match fs::read(source).ok() {
            Some(now) if Some(&now) == before.as_ref() && Some(&now[..]) != judged => {
                return Ok(now);
            }
            now => before = now,
        }
    }
}

fn judge<P: Problem>(args: &Args, own: &[cases::Exam<P>]) -> Result<Status> {
    let report = match Program::build::<P>(args)? {
        Built::Ready(program) => plan::hear(&program, args, own)?,
        Built::Rejected(report) => *report,
    };
    let saved = save(args, &report);
    let file = args.save.as_deref().filter(|_| saved.is_ok());
    output::print(&match args.format {
        Format::Text => report.text::<P>(args, file),
        Format::Json => report.json::<P>(),
    })?;
    saved?;
    Ok(if report.verdict == Verdict::Accepted { Status::Positive } else { Status::Negative })
}

fn save(args: &Args, report: &Report) -> Result<()> {
    let (Some(path), Some(failure)) = (&args.save, &report.counterexample) else { return Ok(()) };
    let name = shown(path);
    if path.is_file() && !args.force {
        if fs::read(path).is_ok_and(|held| held == failure.input.as_bytes()) {
            return Ok(());
        }
        bail!(t!(
            "{name} exists and was left as it is; name another file, or add --force",
            "{name} 파일이 이미 있어 그대로 두었습니다. 다른 이름을 쓰거나 --force를 붙이세요"
        ));
    }
    let written =
        fs::File::create(path).and_then(|mut file| file.write_all(failure.input.as_bytes()));
    written.with_context(|| t!("cannot write {name}", "{name} 파일에 쓸 수 없습니다"))
}

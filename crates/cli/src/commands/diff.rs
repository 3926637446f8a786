//! `shark diff`: the first wrong grid in a solution's debug output.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use shark_core_grid::Problem;

use super::Status;
use super::source_file::is_source;
use crate::logs::{MOST_BYTES, MOST_ROWS, Unusable, compare};
use crate::read::{self, Source, named_file};
use crate::report;
use crate::term::layout::shown;
use crate::term::output;
use crate::term::quote::quoted;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cat in.txt | python main.py | shark diff rain in.txt")]
pub struct Args {
    #[arg(help = t!("The input that the solution ran on", "풀이에 넣은 입력"))]
    file: PathBuf,
    #[arg(help = t!(
        "What it printed [default: standard input]",
        "풀이가 출력한 내용 [기본값: 표준 입력]"
    ))]
    log: Option<PathBuf>,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let file = named_file(Some(&args.file));
    let log = named_file(args.log.as_deref());
    if file.is_none() && log.is_none() {
        bail!(t!(
            "the input and the log cannot both be on standard input",
            "입력과 로그를 둘 다 표준 입력으로 받을 수는 없습니다"
        ));
    }
    refuse_source::<P>(log, file)?;
    refuse_source::<P>(file, log)?;

    let input = read::input::<P>(file)?;
    let refusal = |cause| anyhow!("{}: {}", read::name(log), explain(&cause, input.shape().side));
    let bytes = read_log(log)?;
    if bytes.len() > MOST_BYTES {
        return Err(refusal(Unusable::TooLarge));
    }
    let comparison = compare(&input, &read::text(&bytes)).map_err(refusal)?;
    output::print(&report::diff::text(&input, &comparison))?;
    Ok(if comparison.passes() { Status::Positive } else { Status::Negative })
}

/// If `path` is a source file, points to the command that runs one on the `other` file.
fn refuse_source<P: Problem>(path: Option<&Path>, other: Option<&Path>) -> Result<()> {
    let Some(source) = path.filter(|path| is_source(path)) else { return Ok(()) };
    let name = shown(source);
    let word = |path| quoted(&shown(path));
    let input = other.filter(|other| !is_source(other)).map_or("FILE".into(), word);
    let command = format!("shark judge {} {} --input {input}", P::NAME, word(source));
    bail!(t!(
        "{name} is a source file, and `diff` reads what a program printed. To run it and find its first wrong grid:\n  {command}",
        "{name}: 소스 파일입니다. `diff`는 프로그램이 출력한 내용을 읽습니다. 소스를 실행해 처음 틀린 격자를 찾으려면:\n  {command}"
    ))
}

/// The log, or else one byte more of it than the limit.
fn read_log(path: Option<&Path>) -> Result<Vec<u8>> {
    let source = Source::open(path)?;
    if source.is_terminal() {
        output::note(&t!(
            "waiting for the solution's output: paste it, then press Ctrl-D (Ctrl-Z and Enter on Windows)",
            "프로그램의 출력을 붙여 넣은 뒤 Ctrl-D(Windows는 Ctrl-Z와 Enter)를 누르세요"
        ));
    }
    let name = source.name();
    let mut bytes = Vec::new();
    let read = source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| t!("{name}: cannot be read", "{name}: 읽을 수 없습니다"))?;
    Ok(bytes)
}

fn explain(cause: &Unusable, side: usize) -> String {
    let mebibytes = MOST_BYTES >> 20;
    match cause {
        Unusable::TooLarge => t!(
            "a log may have up to {mebibytes} MiB and {MOST_ROWS} rows of grids; use a smaller input, or print less often",
            "로그는 {mebibytes} MiB, 격자의 행은 {MOST_ROWS}개까지만 읽습니다. 더 작은 입력을 쓰거나 출력 횟수를 줄이세요"
        ),
        Unusable::NoGrid => t!(
            "found no grid of {side} x {side} numbers; print the whole grid after each step, with spaces between the numbers",
            "{side} × {side} 격자를 찾지 못했습니다. 격자가 바뀔 때마다 수 사이를 띄워 전체를 출력하세요"
        ),
        Unusable::OnlyTheInput => t!(
            "the only grid in it is the input; print the grid after each step",
            "입력과 똑같은 격자 하나뿐입니다. 격자가 바뀔 때마다 출력하세요"
        ),
        Unusable::Garbled(line) => t!(
            "the numbers on line {line} run together, so a grid cannot be read; print a space between them",
            "{line}번째 줄의 수들이 서로 붙어 있어 격자를 읽을 수 없습니다. 수 사이를 띄워 출력하세요"
        ),
    }
}

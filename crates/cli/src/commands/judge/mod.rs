//! `shark judge`: its flags, and whether they ask for one report or a table.

mod many;
mod one;
mod save;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use shark_core_grid::Problem;

use super::Status;
use super::problems::with_problem;
use crate::judge::cases::TestCase;
use crate::judge::path_names::{self, Named};
use crate::judge::settings::{DEFAULT_OUTPUT_MB, DEFAULT_STRESS, Settings, Target};
use crate::judge::submission::Submission;
use crate::judge::{Judged, Note};
use crate::read::problems::{self, Identity, PROBLEMS};
use crate::runner::{Language, language};
use crate::term::layout::shown;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  shark judge rain main.py
  shark judge 21610.py
  shark judge solutions/ --format markdown
  shark judge tornado -- ./a.out

The solution runs with your own rights. Judge only code that you would run yourself.")]
#[group(skip)]
pub struct Args {
    /// The problem, by name or number; leave it out if the paths name it
    #[arg(value_name = "PROBLEM", value_parser = ProblemOrPath)]
    first: PathBuf,
    /// Sources in C, C++, Java, Python, JavaScript, Rust or Kotlin, built programs, or folders
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    sources: Vec<PathBuf>,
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
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_OUTPUT_MB)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1024))]
    output_limit: u64,
    /// How many random small inputs to try once the suite has passed
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STRESS)]
    stress: u32,
    /// The seed of those inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Add your own inputs, each checked against its answer file if it has one
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Run this one input and nothing else; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tests", "stress", "seed", "all"])]
    input: Option<PathBuf>,
    /// Go on past the first failure
    #[arg(long)]
    all: bool,
    /// Allow for habits such as reading input.txt: the second verdict is the verdict
    #[arg(long)]
    lenient: bool,
    /// Do not search for a fix
    #[arg(long)]
    no_fix: bool,
    /// Write the counterexample's input to FILE; - is standard output
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save overwrite a file
    #[arg(long, requires = "save")]
    force: bool,
    /// Judge again each time the source is saved, until Ctrl-C
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    /// Text for people, a line of JSON for each solution, or a Markdown table
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Markdown,
}

/// Takes any word, and offers the problems' names for help and completion.
#[derive(Clone)]
struct ProblemOrPath;

impl TypedValueParser for ProblemOrPath {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PROBLEMS.iter().map(|problem| PossibleValue::new(problem.name))))
    }
}

fn languages() -> impl TypedValueParser<Value = &'static Language> {
    let ids = language::LANGUAGES.iter().map(|language| language.id);
    PossibleValuesParser::new(ids).try_map(|id| language::by_id(&id).ok_or("unknown"))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        t!("expected seconds from 0.001 to 3600", "0.001초부터 3600초까지 적을 수 있습니다")
    })
}

impl Args {
    fn settings(&self) -> Settings {
        Settings {
            language: self.with,
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            output_limit_mb: self.output_limit,
            stress: self.stress,
            seed: self.seed,
            tests: self.tests.clone(),
            input: self.input.clone(),
            all: self.all,
            lenient: self.lenient,
        }
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let problem = args.first.to_str().and_then(problems::find);
    let mut paths = args.sources.clone();
    if problem.is_none() {
        if !args.command.is_empty() || !args.first.exists() {
            return Err(no_such_problem(&args.first));
        }
        paths.insert(0, args.first.clone());
    }
    let target = match &paths[..] {
        [] if args.command.is_empty() => return Err(nothing_to_judge(&args.first)),
        [] => Target::Command(args.command.clone()),
        [path] if !path.is_dir() => Target::File(path.clone()),
        _ => return many::run(args, problem, &paths),
    };
    let problem = problem.map_or_else(|| problem_of(&args.first), Ok)?;
    with_problem!(problem, P => one::run::<P>(args, &target))
}

fn no_such_problem(word: &Path) -> anyhow::Error {
    let word = shown(word);
    let names = Vec::from_iter(PROBLEMS.iter().map(|problem| problem.name)).join(", ");
    anyhow!(t!(
        "{word}: no such problem, and no such file or folder to judge; the problems are {names}",
        "{word}: 이런 이름의 문제도, 채점할 파일이나 폴더도 없습니다. 문제 이름: {names}"
    ))
}

fn nothing_to_judge(problem: &Path) -> anyhow::Error {
    let name = shown(problem);
    let source = if problem.is_dir() { format!("./{name}") } else { "main.py".into() };
    anyhow!(t!(
        "name a source, a folder, or a command after --, as in `shark judge {name} {source}`",
        "채점할 소스 파일이나 폴더를 지정하거나 -- 뒤에 명령을 쓰세요. 예: `shark judge {name} {source}`"
    ))
}

/// The problem that the path of a source names.
fn problem_of(source: &Path) -> Result<&'static Identity> {
    if let Some(Named::Ours(problem)) = path_names::named_by(source) {
        return Ok(problem);
    }
    let name = shown(source);
    bail!(t!(
        "the path {name} names none of the problems; put the problem first, as in `shark judge rain {name}`",
        "경로({name})만으로는 어느 문제인지 알 수 없습니다. `shark judge rain {name}`처럼 문제 이름을 앞에 쓰세요"
    ))
}

/// Reads and judges `target`, with a progress bar after `label` on a terminal.
pub(super) fn judge<P: Problem>(
    target: &Target,
    own: &[Arc<TestCase<P>>],
    settings: &Settings,
    label: String,
) -> Result<Judged<P>> {
    let submission = Submission::load(target, settings.language)?;
    let progress = progress_bar(label, t!("judging", "채점 중"))?;
    let mut judged = crate::judge::judge(submission, own, settings, &progress)?;
    if let Target::File(path) = target
        && let Some(note) = path_names::mismatch::<P>(path)
    {
        judged.judgement.add_note(Note::Runner(note));
    }
    Ok(judged)
}

/// The same for the search for a fix.
pub(super) fn search_for_fix<P: Problem>(judged: &mut Judged<P>) -> Result<()> {
    let message = t!("looking for a fix", "고칠 곳을 찾는 중");
    judged.search_for_fix(&progress_bar(String::new(), message)?)
}

fn progress_bar(label: String, message: String) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{prefix}{msg} [{bar:20}] {pos}/{len}")?;
    let progress = ProgressBar::new(1)
        .with_style(style.progress_chars("=> "))
        .with_prefix(label)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    Ok(progress)
}

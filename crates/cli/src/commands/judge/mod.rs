//! `shark judge`: its flags, and whether they ask for one report or a table.

mod many;
mod one;
mod save;

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use shark_core_grid::Problem;

use super::Status;
use super::problems::with_problem;
use crate::judge::cases::TestCase;
use crate::judge::path_names;
use crate::judge::settings::{DEFAULT_OUTPUT_MB, DEFAULT_STRESS, Settings, Target};
use crate::judge::submission::Submission;
use crate::judge::{Judged, Note};
use crate::read::problems::{self, Identity, PROBLEMS};
use crate::runner::{Language, language};
use crate::term::layout::shown;

fn after_help() -> String {
    let confinement = t!(
        "A solution can write only in a temporary folder, but it can read your files. A command after -- is not confined.",
        "풀이는 임시 폴더에만 쓸 수 있지만, 내 파일을 읽을 수는 있습니다. -- 뒤에 쓴 명령은 격리하지 않습니다."
    );
    format!(
        "Examples:
  shark judge rain main.py
  shark judge 21610.py
  shark judge solutions/ --format markdown
  shark judge tornado -- ./a.out

{confinement}"
    )
}

#[derive(clap::Args)]
#[command(after_help = after_help())]
#[group(skip)]
pub struct Args {
    #[arg(help = t!("The problem, by name or number; leave it out if the paths name it", "문제 이름 또는 번호. 경로에 들어 있으면 생략해도 됩니다"))]
    #[arg(value_name = "PROBLEM", value_parser = ProblemOrPath)]
    first: PathBuf,
    #[arg(help = t!("Sources in C, C++, Java, Python, JavaScript, Rust or Kotlin, built programs, or folders", "소스 파일(C, C++, Java, Python, JavaScript, Rust, Kotlin), 실행 파일 또는 폴더"))]
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    #[arg(help = t!("Any other command, after --", "그 밖의 실행 명령. -- 뒤에 씁니다"))]
    #[arg(last = true, value_name = "CMD")]
    command: Vec<OsString>,
    #[arg(help = t!("The language or interpreter [default: by the file's extension]", "언어 또는 인터프리터 [기본값: 확장자로 판단]"))]
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    with: Option<&'static Language>,
    #[arg(help = t!("CPU time for each case [default: 1, with the language's allowance]", "케이스당 CPU 시간 제한(초) [기본값: 1초에 언어별 추가 시간 적용]"))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(help = t!("Peak memory [default: the problem's, with the language's allowance]", "메모리 제한 [기본값: 문제의 제한에 언어별 추가 메모리 적용]"))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    #[arg(help = t!("Standard output and written files for each case", "케이스당 출력과 파일 쓰기의 크기 제한"))]
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_OUTPUT_MB)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1024))]
    output_limit: u64,
    #[arg(help = t!("How many random small inputs to try once the suite has passed", "케이스를 모두 통과한 뒤 더 넣어 볼 작은 무작위 입력의 수"))]
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STRESS)]
    stress: u32,
    #[arg(help = t!("The seed of those inputs", "무작위 입력의 시드"))]
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(help = t!("Add your own inputs; a file that is no input, or whose answer is wrong, is left out", "폴더에 있는 내 입력도 채점에 넣습니다. 올바른 입력이 아니거나 정답이 틀린 파일은 뺍니다"))]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(help = t!("Run this one input and nothing else; - is standard input", "이 입력 하나로만 채점합니다. -는 표준 입력입니다"))]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tests", "stress", "seed", "all"])]
    input: Option<PathBuf>,
    #[arg(help = t!("Go on past the first failure", "틀린 케이스가 나와도 끝까지 채점합니다"))]
    #[arg(long)]
    all: bool,
    #[arg(help = t!("Allow for habits such as reading input.txt: the second verdict is the verdict", "input.txt 읽기 같은 습관을 감안한 두 번째 결과를 최종 결과로 삼습니다"))]
    #[arg(long)]
    lenient: bool,
    #[arg(help = t!("Do not search for a fix", "고칠 곳은 찾지 않습니다"))]
    #[arg(long)]
    no_fix: bool,
    #[arg(help = t!("Write the counterexample's input to FILE; - is standard output", "반례를 FILE에 저장합니다. -는 표준 출력입니다"))]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(help = t!("Let --save overwrite a file", "--save가 기존 파일을 덮어써도 됩니다"))]
    #[arg(long, requires = "save")]
    force: bool,
    #[arg(help = t!("Judge again each time the source is saved, until Ctrl-C", "소스를 저장할 때마다 다시 채점합니다. Ctrl-C로 끝냅니다"))]
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[arg(help = t!("Text for people, a line of JSON for each solution, or a Markdown table", "출력 형식: 읽기 위한 글, 풀이마다 JSON 한 줄, Markdown 표"))]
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

pub(super) fn languages() -> impl TypedValueParser<Value = &'static Language> {
    let ids = language::LANGUAGES.iter().map(|language| language.id);
    PossibleValuesParser::new(ids).try_map(|id| language::by_id(&id).ok_or("unknown"))
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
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
    let problem = named_problem(args);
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
    let problem = problem.map_or_else(|| many::problem_of(&args.first, &args.settings()), Ok)?;
    with_problem!(problem, P => one::run::<P>(args, &target))
}

/// The problem that the first word names. Folders are often called by a problem's Korean name, so
/// that means the folder if there is one, and only folders follow it.
fn named_problem(args: &Args) -> Option<&'static problems::Identity> {
    let name = args.first.to_str()?;
    let are_folders = args.first.is_dir() && args.sources.iter().all(|path| path.is_dir());
    if !name.is_ascii() && are_folders && args.command.is_empty() {
        return None;
    }
    problems::find(name)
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
        && let Some(named) = path_names::contradiction(path, &Identity::of::<P>())
    {
        judged.judgement.add_note(Note::PathNames(named));
    }
    Ok(judged)
}

/// The same for the search for a fix.
pub(super) fn search_for_fix<P: Problem>(judged: &mut Judged<P>) -> Result<()> {
    let message = t!("looking for a fix", "고칠 곳을 찾는 중");
    judged.search_for_fix(&progress_bar(String::new(), message)?)
}

fn progress_bar(label: String, message: String) -> Result<ProgressBar> {
    let bar = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        let _ = out.write_str(&match state.len() {
            Some(count) => {
                let done = "=".repeat((state.fraction() * 20.0) as usize);
                format!("{message} [{done:20}] {}/{count}", state.pos())
            }
            None => t!("looking for the cause", "원인을 찾는 중"),
        });
    };
    let style = ProgressStyle::with_template("{prefix}{work}")?.with_key("work", bar);
    let progress = ProgressBar::new(1)
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    Ok(progress)
}

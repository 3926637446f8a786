//! The flags of `shark judge`.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::judge::settings::{DEFAULT_OUTPUT_MB, DEFAULT_STRESS, Settings};
use crate::read::problems::PROBLEMS;
use crate::runner::{Language, language};

fn after_help() -> String {
    let confinement = t!(
        "A solution can write only in a temporary folder. On Linux and macOS it cannot read your files either. A command after -- is not confined.",
        "풀이는 임시 폴더에만 쓸 수 있고, Linux와 macOS에서는 내 파일을 읽을 수도 없습니다. -- 뒤에 쓴 명령은 격리하지 않습니다."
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
    pub(super) first: PathBuf,
    #[arg(help = t!("Sources in C, C++, Java, Python, JavaScript, Rust or Kotlin, built programs, or folders", "소스 파일(C, C++, Java, Python, JavaScript, Rust, Kotlin), 실행 파일 또는 폴더"))]
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    pub(super) sources: Vec<PathBuf>,
    #[arg(help = t!("Any other command, after --", "그 밖의 실행 명령. -- 뒤에 씁니다"))]
    #[arg(last = true, value_name = "CMD")]
    pub(super) command: Vec<OsString>,
    #[arg(help = t!("The language or interpreter [default: by the file's extension]", "언어 또는 인터프리터 [기본값: 확장자로 판단]"))]
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    pub(super) with: Option<&'static Language>,
    #[arg(help = t!("CPU time for each case [default: 1, with the language's allowance]", "케이스당 CPU 시간 제한(초) [기본값: 1초에 언어별 추가 시간 적용]"))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    #[arg(help = t!("Peak memory [default: the problem's, with the language's allowance]", "메모리 제한 [기본값: 문제의 제한에 언어별 추가 메모리 적용]"))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub(super) memory_limit: Option<u64>,
    #[arg(help = t!("Standard output and written files for each case", "케이스당 출력과 파일 쓰기의 크기 제한"))]
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_OUTPUT_MB)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1024))]
    pub(super) output_limit: u64,
    #[arg(help = t!("How many random small inputs to try once the suite has passed", "케이스를 모두 통과한 뒤 더 넣어 볼 작은 무작위 입력의 수"))]
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STRESS)]
    pub(super) stress: u32,
    #[arg(help = t!("The seed of those inputs", "무작위 입력의 시드"))]
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(super) seed: u64,
    #[arg(help = t!("Add your own inputs; any other file in the folder is left out", "폴더에 있는 내 입력도 채점에 넣습니다. 입력이 아닌 파일은 뺍니다"))]
    #[arg(long, value_name = "DIR")]
    pub(super) tests: Option<PathBuf>,
    #[arg(help = t!("Run this one input and nothing else; - is standard input", "이 입력 하나로만 채점합니다. -는 표준 입력입니다"))]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tests", "stress", "seed", "all"])]
    pub(super) input: Option<PathBuf>,
    #[arg(help = t!("Go on past the first failure", "틀린 케이스가 나와도 끝까지 채점합니다"))]
    #[arg(long)]
    pub(super) all: bool,
    #[arg(help = t!("Allow for habits such as reading input.txt: the second verdict is the verdict", "input.txt 읽기 같은 습관을 감안한 두 번째 결과를 최종 결과로 삼습니다"))]
    #[arg(long)]
    pub(super) lenient: bool,
    #[arg(help = t!("Do not search for a fix", "고칠 곳은 찾지 않습니다"))]
    #[arg(long)]
    pub(super) no_fix: bool,
    #[arg(help = t!("Write the counterexample's input to FILE; - is standard output", "반례를 FILE에 저장합니다. -는 표준 출력입니다"))]
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    #[arg(help = t!("Let --save overwrite a file", "--save가 기존 파일을 덮어써도 됩니다"))]
    #[arg(long, requires = "save")]
    pub(super) force: bool,
    #[arg(help = t!("Judge again each time the source is saved, until Ctrl-C", "소스를 저장할 때마다 다시 채점합니다. Ctrl-C로 끝냅니다"))]
    #[arg(long, conflicts_with = "command")]
    pub(super) watch: bool,
    #[arg(help = t!("Text for people, a line of JSON for each solution, or a Markdown table", "출력 형식: 읽기 위한 글, 풀이마다 JSON 한 줄, Markdown 표"))]
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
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

pub fn languages() -> impl TypedValueParser<Value = &'static Language> {
    let ids = language::LANGUAGES.iter().map(|language| language.id);
    PossibleValuesParser::new(ids).try_map(|id| language::by_id(&id).ok_or("unknown"))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        t!("expected seconds from 0.001 to 3600", "0.001초부터 3600초까지 적을 수 있습니다")
    })
}

impl Args {
    pub(super) fn settings(&self) -> Settings {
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

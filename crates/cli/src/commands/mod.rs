//! The command line. Each command's own flags stand in its module.

mod check;
mod diff;
mod explain;
mod export;
mod generate;
mod help;
mod judge;
mod solve;
mod source_file;
mod status;
mod trace;
mod usage_error;
mod view;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use unicode_normalization::UnicodeNormalization;

pub use self::status::Status;
use crate::read::problems::{Identity, PROBLEMS, find, with_problem};
use crate::term::{lang, layout, output};

fn examples() -> String {
    t!(
        "Examples:
  shark tornado input.txt      print the answer
  shark judge rain main.py     find out why a solution is wrong
  shark view rain main.py      play its run beside the right one
  shark explain 20057          read the rules; a number works as a name",
        "예:
  shark tornado input.txt      정답 보기
  shark judge rain main.py     내 풀이가 왜 틀렸는지 찾기
  shark view rain main.py      내 풀이를 정답과 나란히 재생하기
  shark explain 20057          문제 읽기(번호나 한글 이름도 가능)"
    )
}

#[derive(Parser)]
#[command(name = "shark", version, after_help = examples())]
#[command(about = t!(
    "Solve, judge and trace three grid simulations, offline",
    "격자 시뮬레이션 세 문제를 인터넷 없이 풀고, 채점하고, 과정을 보여 줍니다"
))]
#[command(subcommand_required = true, arg_required_else_help = true)]
struct Cli {
    #[arg(help = t!("The language of messages [default: SHARK_LANG, else the system's]", "메시지 언어 [기본값: SHARK_LANG, 없으면 시스템 언어]"))]
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 100)]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("Judge a solution, and find the smallest input, the line where it goes wrong, and a fix", "풀이를 채점하고, 가장 작은 반례와 틀린 줄, 고치는 방법을 찾습니다"))]
    Judge(judge::Args),
    #[command(about = t!("Print the grid after each phase", "과정이 하나 끝날 때마다 격자를 출력합니다"))]
    Trace(On<trace::Args>),
    #[command(about = t!("Write a page that plays the simulation, or your solution beside it", "과정을 재생하거나 내 풀이와 나란히 비교하는 웹 페이지를 만듭니다"))]
    View(On<view::Args>),
    #[command(about = t!("Find the first wrong grid in a solution's debug output", "풀이의 디버그 출력에서 처음 틀린 격자를 찾습니다"))]
    Diff(On<diff::Args>),
    #[command(about = t!("Print the rules and a worked example, or a model solution", "문제의 규칙과 예제의 진행 과정, 또는 모범 풀이를 보여 줍니다"))]
    Explain(On<explain::Args>),
    #[command(about = t!("Print a valid input, the same for the same arguments everywhere", "올바른 입력을 만듭니다. 인자가 같으면 어디서나 같은 입력이 나옵니다"))]
    Gen(On<generate::Args>),
    #[command(about = t!("Say whether an input is within the contest limits and in the exact format", "입력이 문제의 제한과 형식을 정확히 지키는지 검사합니다"))]
    Check(On<check::Args>),
    #[command(about = t!("Write the test suite for other judges", "다른 채점기에서 쓸 수 있게 테스트 케이스를 내보냅니다"))]
    Export(On<export::Args>),
    #[command(about = t!("Print completions for a shell", "셸 자동 완성 스크립트를 출력합니다"))]
    Completions { shell: Shell },
}

// A command's arguments, after the name of a problem.
#[derive(Args)]
struct On<A: Args> {
    #[arg(help = t!("The problem, by name or number", "문제 이름 또는 번호"))]
    #[arg(value_parser = problem_parser())]
    problem: &'static Identity,
    #[command(flatten)]
    args: A,
}

/// Reads a problem's number, or its name in either language.
fn problem_parser() -> impl TypedValueParser<Value = &'static Identity> {
    let names = PROBLEMS.iter().map(|problem| {
        PossibleValue::new(problem.name).alias(problem.number).aliases(korean_aliases(problem))
    });
    PossibleValuesParser::new(names).try_map(|name| find(&name).ok_or("no such problem"))
}

/// The Korean name as it is typed, and as macOS spells it in a file's name: letter by letter. clap
/// keeps its names for the whole run, so that one is leaked.
fn korean_aliases(problem: &Identity) -> [&'static str; 2] {
    [problem.korean_name, String::from_iter(problem.korean_name.nfd()).leak()]
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Self::Judge(args) => judge::run(&args),
            Self::Trace(on) => with_problem!(on.problem, P => trace::run::<P>(&on.args)),
            Self::View(on) => with_problem!(on.problem, P => view::run::<P>(&on.args)),
            Self::Diff(on) => with_problem!(on.problem, P => diff::run::<P>(&on.args)),
            Self::Explain(on) => with_problem!(on.problem, P => explain::run::<P>(&on.args)),
            Self::Gen(on) => with_problem!(on.problem, P => generate::run::<P>(&on.args)),
            Self::Check(on) => with_problem!(on.problem, P => check::run::<P>(&on.args)),
            Self::Export(on) => with_problem!(on.problem, P => export::run::<P>(&on.args)),
            Self::Completions { shell } => print_completions(shell),
        }
    }
}

fn command() -> clap::Command {
    let solvers = PROBLEMS.iter().map(|problem| {
        let Identity { name, korean_name, .. } = problem;
        let finds = lang::say(problem.finds);
        solve::Args::augment_args(clap::Command::new(name))
            .visible_alias(problem.number)
            .aliases(korean_aliases(problem))
            .about(t!(
                "Solve {name}: print the {finds}",
                "{korean_name} 문제의 정답을 출력합니다({finds})"
            ))
            .after_help(format!("Example:\n  shark {name} input.txt"))
    });
    Command::augment_subcommands(Cli::command().subcommands(solvers))
}

/// The value of `--lang`, which is needed before clap can word its help.
fn chosen_lang() -> Option<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(String::from).or_else(|| words.next())
}

pub fn run() -> Result<Status> {
    // Setting up clap takes longer than most answers do, so `shark <p> [FILE]` goes around it.
    let mut words = std::env::args_os().skip(1);
    if let (Some(name), file, None) = (words.next(), words.next(), words.next())
        && let Some(problem) = name.to_str().and_then(find)
        && file
            .as_ref()
            .is_none_or(|file| file.as_encoded_bytes().first().is_some_and(|&b| b != b'-'))
    {
        let args = solve::Args { file: file.map(Into::into), cases: false };
        return with_problem!(problem, P => solve::run::<P>(&args));
    }

    if let Some(tag) = chosen_lang() {
        lang::choose(&tag);
    }
    // At a width of 0, which a pipe gets, clap breaks no line.
    let width = layout::terminal_width().unwrap_or(0);
    let matches = match command().term_width(width).try_get_matches() {
        Ok(matches) => matches,
        Err(error) => return help::show(&error),
    };
    let (name, arguments) = matches.subcommand().unwrap_or(("", &matches));
    if let Some(problem) = find(name) {
        let args = solve::Args::from_arg_matches(arguments)?;
        with_problem!(problem, P => solve::run::<P>(&args))
    } else {
        Command::from_arg_matches(&matches)?.run()
    }
}

fn print_completions(shell: Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "shark", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Fish {
        // clap's script for fish offers no values for a positional argument.
        let names = Vec::from_iter(PROBLEMS.iter().map(|problem| problem.name)).join(" ");
        let first = "__fish_is_nth_token 2; and not __fish_seen_subcommand_from completions";
        script += &format!("complete -c shark -n '{first} {names}' -f -a '{names}'\n");
    }
    output::print(&script)?;
    Ok(Status::Positive)
}

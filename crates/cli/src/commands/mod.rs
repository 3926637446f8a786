//! The command line. Each command's own flags stand in its module.

mod check;
mod diff;
mod explain;
mod export;
mod generate;
mod help;
mod judge;
mod problems;
mod solve;
mod trace;
mod usage_error;
mod view;

use anyhow::Result;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use shark_core_grid::Lang;

use self::problems::with_problem;
use crate::read::problems::{Identity, PROBLEMS, find};
use crate::term::{lang, layout, output};

/// What a command found, when nothing went wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Positive,
    Negative,
}

const EXAMPLES: &str = "Examples:
  shark tornado input.txt      print the answer
  shark judge rain main.py     find out why a solution is wrong
  shark view firestorm in.txt  play the simulation in a browser
  shark explain 20057          read the rules; a number works as a name";

/// Solve, judge and trace three grid simulations, offline.
#[derive(Parser)]
#[command(name = "shark", version, after_help = EXAMPLES)]
#[command(subcommand_required = true, arg_required_else_help = true)]
struct Cli {
    /// The language of messages [default: SHARK_LANG, else the system's]
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 100)]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Judge a solution, and find the smallest input and the line where it goes wrong
    Judge(judge::Args),
    /// Print the grid after each phase
    Trace(On<trace::Args>),
    /// Write a page that plays the simulation
    View(On<view::Args>),
    /// Find the first wrong grid in a solution's debug output
    Diff(On<diff::Args>),
    /// Print the rules and a worked example
    Explain(On<explain::Args>),
    /// Print a valid input, the same for the same arguments everywhere
    Gen(On<generate::Args>),
    /// Say whether an input is within the contest limits and in the exact format
    Check(On<check::Args>),
    /// Write the test suite for other judges
    Export(On<export::Args>),
}

// A command's arguments, after the name of a problem.
#[derive(Args)]
struct On<A: Args> {
    /// The problem, by name or number
    #[arg(value_parser = problems::parser())]
    problem: &'static Identity,
    #[command(flatten)]
    args: A,
}

#[derive(Args)]
struct Completions {
    shell: Shell,
}

impl Task {
    fn run(self) -> Result<Status> {
        match self {
            Self::Judge(args) => judge::run(&args),
            Self::Trace(on) => with_problem!(on.problem, P => trace::run::<P>(&on.args)),
            Self::View(on) => with_problem!(on.problem, P => view::run::<P>(&on.args)),
            Self::Diff(on) => with_problem!(on.problem, P => diff::run::<P>(&on.args)),
            Self::Explain(on) => with_problem!(on.problem, P => explain::run::<P>()),
            Self::Gen(on) => with_problem!(on.problem, P => generate::run::<P>(&on.args)),
            Self::Check(on) => with_problem!(on.problem, P => check::run::<P>(&on.args)),
            Self::Export(on) => with_problem!(on.problem, P => export::run::<P>(&on.args)),
        }
    }
}

fn command() -> clap::Command {
    let solvers = PROBLEMS.iter().map(|Identity { name, number, finds, .. }| {
        let finds = lang::say(*finds);
        solve::Args::augment_args(clap::Command::new(name).visible_alias(number))
            .about(t!(
                "Solve {name}: print the {finds}",
                "{name} 문제의 정답을 출력합니다({finds})"
            ))
            .after_help(format!("Example:\n  shark {name} input.txt"))
    });
    let completions = Completions::augment_args(clap::Command::new("completions"));
    let command = Task::augment_subcommands(Cli::command().subcommands(solvers))
        .subcommand(completions.about("Print completions for a shell"));
    if lang::lang() == Lang::Ko { help::in_korean(command) } else { command }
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
    } else if Task::has_subcommand(name) {
        Task::from_arg_matches(&matches)?.run()
    } else {
        print(&completions(Completions::from_arg_matches(arguments)?.shell))
    }
}

fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "shark", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Fish {
        // clap's script for fish offers no values for a positional argument.
        let names = Vec::from_iter(PROBLEMS.iter().map(|problem| problem.name)).join(" ");
        let first = "__fish_is_nth_token 2; and not __fish_seen_subcommand_from completions";
        script += &format!("complete -c shark -n '{first} {names}' -f -a '{names}'\n");
    }
    script
}

fn print(text: &str) -> Result<Status> {
    output::print(text).map(|()| Status::Positive)
}

/// The form of a command's results.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

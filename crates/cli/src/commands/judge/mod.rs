//! `shark judge`: whether its arguments ask for one report or a table.

mod args;
mod many;
mod one;
pub(super) mod progress;
mod save;

use std::path::Path;

use anyhow::{Result, anyhow};

pub use self::args::{Args, languages, seconds};
use super::Status;
use crate::judge::settings::Target;
use crate::read::problems::{self, Identity, PROBLEMS, with_problem};
use crate::term::layout::shown;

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
fn named_problem(args: &Args) -> Option<&'static Identity> {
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

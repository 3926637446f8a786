//! Several solutions, or folders of them, and one table.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::json;
use shark_core_grid::Problem;

use super::args::{Args, Format};
use super::progress;
use crate::commands::Status;
use crate::judge::discover::{self, Discovered, Folder, LeftOut};
use crate::judge::path_names::{self, Named};
use crate::judge::settings::{Settings, Target};
use crate::judge::submission::Submission;
use crate::judge::{Verdict, cases, other_problem};
use crate::read::problems::{Identity, PROBLEMS, with_problem};
use crate::report::names::problem_name;
use crate::report::table::{self, Row, left_out};
use crate::term::interrupt::{catch_interrupts, stop_if_interrupted};
use crate::term::layout::shown;
use crate::term::output;
use crate::term::wrap::cut_middle;

/// The columns of a file's name beside the progress bar.
const LABEL_WIDTH: usize = 20;

pub fn run(args: &Args, problem: Option<&'static Identity>, paths: &[PathBuf]) -> Result<Status> {
    if args.watch || args.save.is_some() {
        bail!(t!(
            "--watch and --save are for one solution; name its source alone",
            "--watch와 --save는 풀이 하나에만 쓸 수 있습니다. 소스 파일을 하나만 지정하세요"
        ));
    }
    let settings = args.settings();
    let Folder { solutions, left_out } = gather(problem, paths, &settings)?;
    let is_one_problem = solutions.iter().all(|it| it.problem.name == solutions[0].problem.name);
    if !is_one_problem && (args.tests.is_some() || args.input.is_some()) {
        bail!(t!(
            "--tests and --input are for one problem; put its name first",
            "--tests와 --input은 한 문제에만 쓸 수 있습니다. 문제 이름을 앞에 쓰세요"
        ));
    }

    let mut rows = Vec::new();
    for run in solutions.chunk_by(|one, next| one.problem.name == next.problem.name) {
        with_problem!(run[0].problem, P => judge::<P>(args, run, solutions.len(), &mut rows))?;
    }
    match args.format {
        Format::Text => output::print(&table::text(&rows))?,
        Format::Markdown => output::print(&table::markdown(&rows))?,
        Format::Json => {}
    }
    match args.format {
        _ if left_out.is_empty() => {}
        Format::Text => output::print(&left_out::text(&left_out, str::to_owned))?,
        Format::Markdown => {
            output::print(&format!("\n{}", left_out::text(&left_out, table::escaped)))?
        }
        Format::Json => output::note(left_out::text(&left_out, str::to_owned).trim_end()),
    }
    status(&rows)
}

fn gather(
    wanted: Option<&'static Identity>,
    paths: &[PathBuf],
    settings: &Settings,
) -> Result<Folder> {
    let mut all = Folder::default();
    for path in paths {
        if !path.is_dir() {
            let problem = wanted.map_or_else(|| problem_of(path, settings), Ok)?;
            all.solutions.push(Discovered { path: path.clone(), problem });
            continue;
        }
        let folder = discover::folder(path, wanted);
        if folder.solutions.is_empty() {
            bail!(no_solution(path, &folder.left_out));
        }
        all.solutions.extend(folder.solutions);
        all.left_out.extend(folder.left_out);
    }
    Ok(all)
}

fn no_solution(dir: &Path, left_out: &[LeftOut]) -> String {
    let name = shown(dir);
    let names = PROBLEMS.iter().map(|it| format!("{} ({})", it.number, problem_name(it)));
    let names = Vec::from_iter(names).join(", ");
    let mut message = t!(
        "{name} holds no solution to judge. A solution is a source file with a problem's number, or its English or Korean name, in its path: {names}\n",
        "{name} 폴더에서 채점할 풀이를 찾지 못했습니다. 경로에 문제 번호나 문제 이름(영어 또는 한국어)이 들어 있는 소스 파일을 풀이로 봅니다: {names}\n"
    );
    if !left_out.is_empty() {
        message += &left_out::text(left_out, str::to_owned);
    }
    message.trim_end().into()
}

/// The problem that the path of `source` names, or else the one that small cases show it is for.
pub fn problem_of(source: &Path, settings: &Settings) -> Result<&'static Identity> {
    if let Some(Named::Ours(problem)) = path_names::named_by(source) {
        return Ok(problem);
    }
    let name = shown(source);
    // A pipe can be read only once.
    if source.is_file() {
        let submission = Submission::load(&Target::File(source.into()), settings.language)?;
        catch_interrupts()?;
        if let Some(problem) = other_problem::guess(&submission, settings)? {
            let found = problem_name(problem);
            output::note(&t!(
                "{name} is judged as {found}, going by its answers to small cases",
                "{name}: 작은 입력을 넣어 본 결과에 따라 {found} 문제로 채점합니다"
            ));
            return Ok(problem);
        }
    }
    bail!(t!(
        "neither the path {name} nor its answers to small cases tell its problem; put the problem first, as in `shark judge rain {name}`",
        "{name}: 경로를 보거나 작은 입력을 넣어 봐도 어느 문제인지 알 수 없습니다. `shark judge rain {name}`처럼 문제 이름을 앞에 쓰세요"
    ))
}

/// Adds a row for each of `solutions`, of `count` in all. One is judged at a time, since each keeps
/// every processor busy. JSON is printed as it comes.
fn judge<P: Problem>(
    args: &Args,
    solutions: &[Discovered],
    count: usize,
    rows: &mut Vec<Row>,
) -> Result<()> {
    let settings = args.settings();
    let own = cases::own::<P>(&settings)?;
    catch_interrupts()?;
    for Discovered { path, problem } in solutions {
        let target = Target::File(path.clone());
        let name = target.name();
        let short = cut_middle(&shown(path), LABEL_WIDTH);
        let label = format!("{}/{count} {short}: ", rows.len() + 1);
        let result = progress::judge(&target, &own, &settings, label).map(|it| it.judgement);
        stop_if_interrupted()?;
        let (row, json) = match result {
            Ok(judgement) => (Row::judged(&name, &judgement), judgement.json(Some(&name))),
            Err(error) => {
                let error = format!("{error:#}");
                let json =
                    json!({"verdict": null, "problem": P::NAME, "source": name, "error": error});
                (Row::not_judged(&name, problem, &error), format!("{json}\n"))
            }
        };
        rows.push(row);
        if args.format == Format::Json {
            output::print(&json)?;
        }
    }
    Ok(())
}

fn status(rows: &[Row]) -> Result<Status> {
    let verdicts = || rows.iter().map(|row| row.verdict);
    if verdicts().flatten().any(|verdict| verdict != Verdict::Accepted) {
        return Ok(Status::Negative);
    }
    match verdicts().filter(Option::is_none).count() {
        0 => Ok(Status::Positive),
        count => bail!(t!(
            "{count} of the solutions could not be judged",
            "풀이 {count}개를 채점하지 못했습니다"
        )),
    }
}

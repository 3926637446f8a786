//! Several solutions, or folders of them, and one table.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::json;
use shark_core_grid::Problem;

use super::{Args, Format, problem_of};
use crate::commands::Status;
use crate::commands::problems::with_problem;
use crate::judge::discover::{self, Discovered};
use crate::judge::settings::{Settings, Target};
use crate::judge::{Verdict, cases};
use crate::read::problems::Identity;
use crate::report::table::{self, Row};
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
    let solutions = solutions(problem, paths)?;
    let is_one_problem = solutions.iter().all(|it| it.problem.name == solutions[0].problem.name);
    if !is_one_problem && (args.tests.is_some() || args.input.is_some()) {
        bail!(t!(
            "--tests and --input are for one problem; put its name first",
            "--tests와 --input은 한 문제에만 쓸 수 있습니다. 문제 이름을 앞에 쓰세요"
        ));
    }

    let mut batch = Batch {
        settings: args.settings(),
        format: args.format,
        count: solutions.len(),
        rows: Vec::new(),
    };
    for run in solutions.chunk_by(|one, next| one.problem.name == next.problem.name) {
        with_problem!(run[0].problem, P => batch.judge::<P>(run))?;
    }
    match batch.format {
        Format::Text => output::print(&table::text(&batch.rows))?,
        Format::Markdown => output::print(&table::markdown(&batch.rows))?,
        Format::Json => {}
    }
    batch.status()
}

fn solutions(problem: Option<&'static Identity>, paths: &[PathBuf]) -> Result<Vec<Discovered>> {
    let mut solutions = Vec::new();
    for path in paths {
        if path.is_dir() {
            solutions.extend(discover::solutions(path, problem)?);
        } else {
            let problem = problem.map_or_else(|| problem_of(path), Ok)?;
            solutions.push(Discovered { path: path.clone(), problem });
        }
    }
    Ok(solutions)
}

struct Batch {
    settings: Settings,
    format: Format,
    count: usize,
    rows: Vec<Row>,
}

impl Batch {
    /// One at a time, since each keeps every processor busy. JSON is printed as it comes.
    fn judge<P: Problem>(&mut self, solutions: &[Discovered]) -> Result<()> {
        let own = cases::own::<P>(&self.settings)?;
        catch_interrupts()?;
        for Discovered { path, .. } in solutions {
            let target = Target::File(path.clone());
            let name = target.name();
            let short = cut_middle(&shown(path), LABEL_WIDTH);
            let label = format!("{}/{} {short}: ", self.rows.len() + 1, self.count);
            let result = super::judge(&target, &own, &self.settings, label).map(|it| it.judgement);
            stop_if_interrupted()?;
            let (row, json) = match result {
                Ok(judgement) => (Row::judged(&name, &judgement), judgement.json(Some(&name))),
                Err(error) => {
                    let error = format!("{error:#}");
                    let json = json!({"verdict": null, "problem": P::NAME, "source": name, "error": error});
                    (Row::not_judged(&name, P::NAME, &error), format!("{json}\n"))
                }
            };
            self.rows.push(row);
            if self.format == Format::Json {
                output::print(&json)?;
            }
        }
        Ok(())
    }

    fn status(&self) -> Result<Status> {
        let verdicts = || self.rows.iter().map(|row| row.verdict);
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
}

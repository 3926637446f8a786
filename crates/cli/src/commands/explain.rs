//! `shark explain`: the rules and a worked example, or a model solution.

use anyhow::{Result, bail};
use shark_core_grid::{Input, Problem};

use super::Status;
use crate::render::solution;
use crate::render::statement::explanation;
use crate::term::lang::lang;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, conflicts_with_all = ["solution", "part"])]
    #[arg(help = t!("Print just the example's input", "예제 입력만 출력합니다"))]
    example: bool,
    #[arg(long, value_name = "LANGUAGE", value_parser = ["python", "java", "cpp"])]
    #[arg(help = t!("Print a model solution instead", "규칙 대신 모범 풀이 코드를 출력합니다"))]
    solution: Option<String>,
    #[arg(long, requires = "solution")]
    #[arg(help = t!("Print only this part of the solution, by the name that `judge` gives it", "모범 풀이 중 이 부분만 출력합니다. 이름은 `judge`가 알려 줍니다"))]
    part: Option<String>,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let source = args.solution.as_deref().map(|language| match language {
        "python" => P::SOLUTIONS.python,
        "java" => P::SOLUTIONS.java,
        _ => P::SOLUTIONS.cpp,
    });
    let text = match (source, &args.part) {
        (Some(source), Some(id)) => part::<P>(source, id)?,
        (Some(source), None) => solution::localized(source, lang()),
        (None, _) if args.example => P::EXAMPLE.parse::<Input<P>>()?.to_string(),
        (None, _) => explanation::<P>()?,
    };
    output::print(&text)?;
    Ok(Status::Positive)
}

fn part<P: Problem>(source: &str, id: &str) -> Result<String> {
    let ids = Vec::from_iter(P::PARTS.iter().map(|part| part.id));
    if !ids.contains(&id) {
        let name = P::NAME;
        let title = P::TITLE.get(lang());
        let id = id.escape_debug();
        let ids = ids.join(", ");
        bail!(t!(
            "{name} has no part '{id}'; its parts are {ids}",
            "{title} 풀이에 없는 부분입니다: '{id}'\n  가능한 값: {ids}"
        ));
    }
    Ok(solution::part(source, id, lang()))
}

//! `shark explain`: the rules and a worked example, or a model solution.

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use shark_core_grid::{Input, Problem};

use super::Status;
use crate::render::solution::{self, ModelLanguage};
use crate::render::statement::explanation;
use crate::term::lang::lang;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, conflicts_with_all = ["solution", "part"])]
    #[arg(help = t!("Print just the example's input", "예제 입력만 출력합니다"))]
    example: bool,
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    #[arg(help = t!("Print a model solution instead", "규칙 대신 모범 풀이 코드를 출력합니다"))]
    solution: Option<ModelLanguage>,
    #[arg(long, requires = "solution")]
    #[arg(help = t!("Print only this part of the solution, by the name that `judge` gives it", "모범 풀이 중 이 부분만 출력합니다. 이름은 `judge`가 알려 줍니다"))]
    part: Option<String>,
}

fn languages() -> impl TypedValueParser<Value = ModelLanguage> {
    PossibleValuesParser::new(["python", "java", "cpp"]).map(|name| match name.as_str() {
        "python" => ModelLanguage::Python,
        "java" => ModelLanguage::Java,
        _ => ModelLanguage::Cpp,
    })
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let text = match (args.solution, &args.part) {
        (Some(language), Some(id)) => part::<P>(language, id)?,
        (Some(language), None) => solution::source::<P>(language, lang()),
        (None, _) if args.example => P::EXAMPLE.parse::<Input<P>>()?.to_string(),
        (None, _) => explanation::<P>()?,
    };
    output::print(&text)?;
    Ok(Status::Positive)
}

fn part<P: Problem>(language: ModelLanguage, id: &str) -> Result<String> {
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
    Ok(solution::part::<P>(language, id, lang()))
}

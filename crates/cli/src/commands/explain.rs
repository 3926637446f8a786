//! `shark explain`: the rules and a worked example, or a model solution.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use shark_core_grid::Problem;

use super::Status;
use crate::render::solution::{self, Language};
use crate::render::statement::explanation;
use crate::term::lang::lang;
use crate::term::{output, pager};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "LANGUAGE", value_parser = languages())]
    #[arg(help = t!("Print a model solution instead", "규칙 대신 모범 풀이 코드를 출력합니다"))]
    solution: Option<Language>,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["python", "java", "cpp"]).map(|name| match name.as_str() {
        "python" => Language::Python,
        "java" => Language::Java,
        _ => Language::Cpp,
    })
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    match args.solution {
        Some(language) => output::print(&solution::source::<P>(language, lang()))?,
        None => pager::page(&explanation::<P>()?)?,
    }
    Ok(Status::Positive)
}

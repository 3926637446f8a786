//! `shark check`: whether an input is fit to be a test case.

use std::path::PathBuf;

use anyhow::Result;
use shark_core_grid::Problem;

use super::Status;
use crate::read::{self, InvalidInput};
use crate::term::layout::{fitted, terminal_width};
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]"))]
    file: Option<PathBuf>,
    #[arg(help = t!("Print the input in the exact judge format instead", "검사 결과 대신 형식에 맞게 고친 입력을 출력합니다"))]
    #[arg(long)]
    fix: bool,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let file = args.file.as_deref();
    if args.fix {
        output::print(&read::input::<P>(file)?.to_string())?;
        return Ok(Status::Positive);
    }
    let departures = match read::departures::<P>(file) {
        Ok(departures) => departures,
        Err(error) => {
            report(&error.downcast::<InvalidInput>()?.to_string())?;
            return Ok(Status::Negative);
        }
    };
    if departures.lines.is_empty() {
        let name = read::name(file);
        report(&t!(
            "{name}: within the contest limits and in the exact judge format",
            "{name}: 문제의 제한과 입력 형식에 모두 맞습니다"
        ))?;
        return Ok(Status::Positive);
    }
    report(&departures.lines.join("\n"))?;
    if departures.fixable {
        let problem = P::NAME;
        output::note(&t!(
            "`shark check {problem} --fix` prints the clean form",
            "`shark check {problem} --fix`로 형식에 맞게 고친 입력을 출력할 수 있습니다"
        ));
    }
    Ok(Status::Negative)
}

fn report(text: &str) -> Result<()> {
    output::print(&(fitted(text, terminal_width()) + "\n"))
}

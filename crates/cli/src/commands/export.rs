//! `shark export`: the judge's suite, for other judges.

use std::path::PathBuf;

use anyhow::{Context, Result};
use shark_core_grid::Problem;

use super::Status;
use crate::render::package::{self, Export};
use crate::term::layout::shown;
use crate::term::{folder, interrupt, output};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("A new or empty folder", "새 폴더 또는 빈 폴더"))]
    dir: PathBuf,
    #[arg(help = t!("NAME.in and NAME.out for each case, or a package in the legacy Kattis layout", "pairs는 NAME.in과 NAME.out, icpc는 예전 Kattis 형식의 문제 패키지입니다"))]
    #[arg(long, value_enum, default_value_t)]
    format: ExportFormat,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ExportFormat {
    #[default]
    Pairs,
    Icpc,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let Export { files, case_count } = match args.format {
        ExportFormat::Pairs => package::pairs::<P>(),
        ExportFormat::Icpc => package::package::<P>()?,
    };
    let dir = shown(&args.dir);
    interrupt::catch_interrupts()?;
    folder::fill(&args.dir, &files)
        .with_context(|| t!("cannot export to {dir}", "{dir}에 내보낼 수 없습니다"))?;
    output::note(&t!(
        "wrote {case_count} cases to {dir}",
        "{dir} 폴더에 케이스 {case_count}개를 저장했습니다"
    ));
    Ok(Status::Positive)
}

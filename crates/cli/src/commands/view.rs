//! `shark view`: writes a page that plays the simulation, and opens it.

use std::fs;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use shark_core_grid::Problem;

use super::Status;
use crate::read;
use crate::render::page::{is_our_page, page};
use crate::render::steps::StepRange;
use crate::term::layout::shown;
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Where to write the page; - is standard output [default: FILE's name with .html, here]
    #[arg(short, long, value_name = "PAGE")]
    output: Option<PathBuf>,
    /// Only these steps: A..B, A.., ..B or A
    #[arg(long, value_name = "A..B")]
    steps: Option<StepRange>,
    /// Overwrite PAGE even if shark did not write it
    #[arg(long)]
    force: bool,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let input = read::input::<P>(args.file.as_deref())?;
    let file = read::named_file(args.file.as_deref());
    let mut default = file.and_then(Path::file_stem).unwrap_or(P::NAME.as_ref()).to_owned();
    default.push(".html");
    let path = args.output.as_deref().unwrap_or(default.as_ref());
    let (name, to_stdout) = (shown(path), path == Path::new("-"));
    if !to_stdout && !args.force && fs::symlink_metadata(path).is_ok() && !is_our_page(path) {
        bail!(t!(
            "{name} exists and is not a page of shark's; choose another with -o, or add --force",
            "{name} 파일이 이미 있고 shark가 만든 페이지가 아닙니다. -o로 다른 이름을 주거나 --force를 붙이세요"
        ));
    }

    let title = file.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let page = page(&input, StepRange::on(args.steps, &input)?, &title)?;
    if to_stdout {
        return output::print(&page).map(|()| Status::Positive);
    }
    fs::write(path, page)
        .with_context(|| t!("cannot write {name}", "{name} 파일에 쓸 수 없습니다"))?;
    output::note(&t!("wrote {name}", "{name} 파일을 만들었습니다"));
    if args.output.is_none() && std::io::stdout().is_terminal() {
        let opened = std::path::absolute(path).and_then(open::that_detached);
        if opened.is_err() {
            output::note(&t!(
                "found no browser to start; open the page in one",
                "브라우저를 실행하지 못했습니다. 페이지를 직접 열어 주세요"
            ));
        }
    }
    Ok(Status::Positive)
}

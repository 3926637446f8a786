//! `shark view`: writes a page that plays the simulation, and opens it.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use shark_core_grid::Problem;

use super::Status;
use crate::read;
use crate::render::page::{is_our_page, page};
use crate::render::steps::StepRange;
use crate::term::layout::shown;
use crate::term::{files, output};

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
    let path = args.output.clone().unwrap_or_else(|| default_path::<P>(file));
    let name = shown(&path);
    files::protect_input(&path, file)?;
    if !args.force && files::would_replace(&path) && !is_our_page(&path) {
        bail!(t!(
            "{name} exists and is not a page of shark's; choose another with -o, or add --force",
            "{name} 파일이 이미 있는데 shark가 만든 페이지가 아닙니다. -o로 다른 이름을 지정하거나 --force를 붙이세요"
        ));
    }

    let title = file.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let page = page(&input, StepRange::on(args.steps, &input)?, &title)?;
    files::write_whole(&path, &page)?;
    if files::would_replace(&path) {
        output::note(&t!("wrote {name}", "{name} 파일을 만들었습니다"));
    }
    if args.output.is_none() && std::io::stdout().is_terminal() {
        open_in_browser(&path);
    }
    Ok(Status::Positive)
}

fn default_path<P: Problem>(file: Option<&Path>) -> PathBuf {
    let mut name = file.and_then(Path::file_stem).unwrap_or(P::NAME.as_ref()).to_owned();
    name.push(".html");
    name.into()
}

fn open_in_browser(page: &Path) {
    if std::path::absolute(page).and_then(open::that_detached).is_err() {
        output::note(&t!(
            "found no browser to start; open the page in one",
            "브라우저를 실행하지 못했습니다. 페이지를 직접 열어 주세요"
        ));
    }
}

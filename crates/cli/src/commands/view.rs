//! `shark view`: writes a page that plays the simulation, or a solution beside it, and opens it.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use shark_core_grid::Problem;

use super::Status;
use super::judge::{self, progress};
use crate::judge::cases;
use crate::judge::settings::{Settings, Target};
use crate::read;
use crate::render::page::{is_our_page, page};
use crate::render::recording::EncodedFrames;
use crate::render::steps::StepRange;
use crate::report;
use crate::runner::{Language, language};
use crate::term::interrupt::catch_interrupts;
use crate::term::layout::shown;
use crate::term::{files, output};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("An input, or a solution's source to play beside the right run [default: standard input]", "입력 파일, 또는 정답과 나란히 재생할 풀이 소스 [기본값: 표준 입력]"))]
    file: Option<PathBuf>,
    #[arg(help = t!("Where to write the page; - is standard output [default: FILE's name with .html, here]", "저장할 파일. -는 표준 출력입니다 [기본값: 현재 폴더의 FILE 이름.html]"))]
    #[arg(short, long, value_name = "PAGE")]
    output: Option<PathBuf>,
    #[arg(help = t!("Overwrite PAGE even if shark did not write it", "shark가 만든 페이지가 아니어도 덮어씁니다"))]
    #[arg(long)]
    force: bool,
    #[arg(help = t!("For an input: only these steps, as A..B, A.., ..B or A", "입력 파일: 몇 번째 이동(시전)을 담을지. A..B, A.., ..B 또는 A"))]
    #[arg(long, value_name = "A..B")]
    steps: Option<StepRange>,
    #[arg(help = t!("For a source: play this input, not its counterexample; - is standard input", "소스: 반례 대신 이 입력으로 재생합니다. -는 표준 입력입니다"))]
    #[arg(long, value_name = "FILE", requires = "file")]
    input: Option<PathBuf>,
    #[arg(help = t!("For a source: its language or interpreter [default: by the extension]", "소스: 언어 또는 인터프리터 [기본값: 확장자로 판단]"))]
    #[arg(long, value_name = "LANGUAGE", value_parser = judge::languages(), requires = "file")]
    with: Option<&'static Language>,
    #[arg(help = t!("For a source: CPU time for each case", "소스: 케이스당 CPU 시간 제한(초)"))]
    #[arg(long, value_name = "SECONDS", value_parser = judge::seconds, requires = "file")]
    time_limit: Option<Duration>,
    #[arg(help = t!("For a source: do not search for a fix", "소스: 고칠 곳은 찾지 않습니다"))]
    #[arg(long, requires = "file")]
    no_fix: bool,
}

impl Args {
    /// FILE, if its extension or a flag says that it is a solution.
    fn source(&self) -> Option<&Path> {
        let has_flag =
            self.input.is_some() || self.with.is_some() || self.time_limit.is_some() || self.no_fix;
        self.file.as_deref().filter(|file| has_flag || language::of_source(file).is_some())
    }

    /// Fails if the page would replace one of the files that are `read`, or another of the user's.
    fn protect(&self, page: &Path, read: &[PathBuf]) -> Result<()> {
        read.iter().try_for_each(|file| files::protect_input(page, Some(file)))?;
        if !self.force && files::would_replace(page) && !is_our_page(page) {
            let name = shown(page);
            bail!(t!(
                "{name} exists and is not a page of shark's; choose another with -o, or add --force",
                "{name} 파일이 이미 있는데 shark가 만든 페이지가 아닙니다. -o로 다른 이름을 지정하거나 --force를 붙이세요"
            ));
        }
        Ok(())
    }
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let file = read::named_file(args.file.as_deref());
    let path = args.output.clone().unwrap_or_else(|| default_path::<P>(file));
    let title = file.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let page = match args.source() {
        Some(source) => solution_page::<P>(args, source, &path, &title)?,
        None => {
            let input = read::input::<P>(args.file.as_deref())?;
            args.protect(&path, &[file.unwrap_or(Path::new("-")).into()])?;
            let steps = StepRange::on(args.steps, &input)?;
            page::<P>(EncodedFrames::of(&input, None, steps)?, &title, None)
        }
    };
    files::write_whole(&path, &page)?;
    if files::would_replace(&path) {
        let name = shown(&path);
        output::note(&t!("wrote {name}", "{name} 파일을 만들었습니다"));
    }
    if args.output.is_none() && std::io::stdout().is_terminal() {
        open_in_browser(&path);
    }
    Ok(Status::Positive)
}

fn solution_page<P: Problem>(
    args: &Args,
    source: &Path,
    path: &Path,
    title: &str,
) -> Result<String> {
    if args.steps.is_some() {
        bail!(t!(
            "--steps is for an input; a solution is played from its start",
            "--steps는 입력 파일에만 쓸 수 있습니다. 풀이는 처음부터 재생합니다"
        ));
    }
    let target = Target::File(source.into());
    let settings = Settings {
        language: args.with,
        time_limit: args.time_limit,
        input: args.input.clone(),
        ..Settings::default()
    };
    let mut read = target.files(args.with);
    read.extend(args.input.clone());
    args.protect(path, &read)?;

    let own = cases::own::<P>(&settings)?;
    own.iter().try_for_each(|case| report::page::check_size(&case.input))?;
    catch_interrupts()?;
    let mut judged = progress::judge(&target, &own, &settings, String::new())?;
    let played = judged.play()?;
    report::page::check(&judged.judgement)?;
    if !args.no_fix {
        progress::search_for_fix(&mut judged)?;
    }
    report::page::page(&judged.judgement, &played, title)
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

//! One solution and its whole report, once or at every save.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use console::Term;
use shark_core_grid::Problem;

use super::args::{Args, Format};
use super::progress;
use super::save::Saver;
use crate::commands::Status;
use crate::judge::Verdict;
use crate::judge::cases::{self, TestCase};
use crate::judge::settings::{Settings, Target};
use crate::report::{Replay, table};
use crate::term::files::is_dash;
use crate::term::interrupt::{self, catch_interrupts, stop_if_interrupted};
use crate::term::layout::shown;
use crate::term::output;

const LOOK_EVERY: Duration = Duration::from_millis(100);

struct Job<'a, P> {
    args: &'a Args,
    target: &'a Target,
    settings: Settings,
    own: Vec<Arc<TestCase<P>>>,
    saver: Option<Saver<'a>>,
}

pub fn run<P: Problem>(args: &Args, target: &Target) -> Result<Status> {
    let settings = args.settings();
    let saver = args.save.as_deref().map(|path| Saver::new(path, args.force));
    // Read first: until interrupts are caught, Ctrl-C still ends a wait for typed input.
    let own = cases::own::<P>(&settings)?;
    catch_interrupts()?;
    let mut job = Job { args, target, settings, own, saver };
    match target {
        Target::File(source) if args.watch && source.is_file() => job.watch(source),
        _ => job.judge(),
    }
}

impl<P: Problem> Job<'_, P> {
    fn judge(&mut self) -> Result<Status> {
        if let Some(saver) = &self.saver {
            saver.protect(self.target, &self.settings)?;
        }
        let mut judged = progress::judge(self.target, &self.own, &self.settings, String::new())?;
        let saved = match (&mut self.saver, judged.judgement.counterexample()) {
            (Some(saver), Some(failure)) => saver.save(&failure.case.input.to_string()),
            _ => Ok(()),
        };
        if self.args.format == Format::Text {
            self.print(&judged.judgement.text())?;
        }
        if !self.args.no_fix && self.args.format != Format::Markdown {
            progress::search_for_fix(&mut judged)?;
        }

        let judgement = &judged.judgement;
        let name = self.target.name();
        self.print(&match self.args.format {
            Format::Text => {
                let saved = match self.args.save.as_deref() {
                    Some(path) if saved.is_ok() && !is_dash(path) => Some(path),
                    _ => None,
                };
                let replay = Replay { target: self.target, settings: &self.settings, saved };
                judgement.closing_text(&replay)
            }
            Format::Json => judgement.json(matches!(self.target, Target::File(_)).then_some(&name)),
            Format::Markdown => table::markdown(&[table::Row::judged(&name, judgement)]),
        })?;
        saved?;
        let is_accepted = judgement.decisive().verdict == Verdict::Accepted;
        Ok(if is_accepted { Status::Positive } else { Status::Negative })
    }

    fn print(&self, text: &str) -> Result<()> {
        stop_if_interrupted()?;
        if self.args.save.as_deref().is_some_and(is_dash) {
            // Standard output is the counterexample's. If this stream fails, none is left to say so.
            let _ = io::stderr().write_all(text.as_bytes());
            return Ok(());
        }
        output::print(text)
    }

    fn watch(&mut self, source: &Path) -> Result<Status> {
        let name = shown(source);
        loop {
            if self.args.format == Format::Text && io::stdout().is_terminal() {
                Term::stdout().clear_screen()?;
            }
            let files = self.target.files(self.settings.language);
            let judged = contents(&files);
            let result = interrupt::unless(|| contents(&files) != judged, || self.judge());
            stop_if_interrupted()?;
            output::stop_if_closed()?;
            let Some(result) = result else {
                output::note(&t!(
                    "{name} was saved; starting again",
                    "{name} 파일이 바뀌어 다시 채점합니다"
                ));
                wait_for_change(&files, &[])?;
                continue;
            };
            if let Err(error) = result {
                output::error(&format!("{error:#}"));
            }
            output::note(&t!(
                "watching {name}; save it to judge again, or press Ctrl-C\n",
                "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요\n"
            ));
            wait_for_change(&files, &judged)?;
        }
    }
}

/// Waits until the solution differs from `judged` and has stopped changing. Editors save in several
/// steps, and some replace the file.
fn wait_for_change(files: &[PathBuf], judged: &[Option<Vec<u8>>]) -> Result<()> {
    let mut before = Vec::new();
    loop {
        std::thread::sleep(LOOK_EVERY);
        stop_if_interrupted()?;
        let now = contents(files);
        if now[0].is_some() && now == before && now != judged {
            return Ok(());
        }
        before = now;
    }
}

fn contents(files: &[PathBuf]) -> Vec<Option<Vec<u8>>> {
    files.iter().map(|file| fs::read(file).ok()).collect()
}

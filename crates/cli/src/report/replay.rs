//! The commands that run a counterexample again, and show its steps.

use std::path::{Path, PathBuf};

use shark_core_grid::Problem;

use super::page;
use crate::judge::Report;
use crate::judge::settings::{DEFAULT_OUTPUT_MB, DEFAULT_STRESS, Settings, Target};
use crate::term::layout::heading;
use crate::term::quote::{quoted, quoted_path};

/// How the judge was called.
pub struct Replay<'a> {
    pub target: &'a Target,
    pub settings: &'a Settings,
    /// The file that the counterexample was saved in, if it was.
    pub saved: Option<&'a Path>,
}

impl Replay<'_> {
    /// Empty if the input or the source came by a pipe, and cannot be had again.
    pub(super) fn text<P: Problem>(&self, report: &Report<P>) -> String {
        if matches!(self.target, Target::File(source) if !source.is_file()) {
            return String::new();
        }
        let problem = P::NAME;
        let mut files = self.saved.into_iter().chain(self.settings.input.as_deref());
        let (file, flags) = match files.find(|file| file.is_file()) {
            Some(file) => (quoted_path(file), " --input".into()),
            None if self.settings.input.is_some() => return String::new(),
            None => (quoted_path(&unused_name()), self.case_flags() + " --save"),
        };
        let mut lines = vec![self.judge(problem, &format!("{flags} {file}"))];
        // Left to itself, `view` finds the counterexample that the usual cases give.
        let finds_it = self.settings.input.is_none() && self.case_flags().is_empty();
        lines.push(match self.target {
            Target::File(source) if page::can_show(report) => {
                let view =
                    format!("shark view {problem} {}{}", quoted_path(source), self.view_flags());
                if finds_it { view } else { format!("{view} --input {file}") }
            }
            _ => format!("shark trace {problem} {file}"),
        });
        let lines: String = lines.iter().map(|line| format!("    {line}\n")).collect();
        heading(t!("Replay it, and see every step", "반례를 다시 실행하고 과정 보기")) + &lines
    }

    /// The judge's command line, with `more` flags, each after a space.
    fn judge(&self, problem: &str, more: &str) -> String {
        let flags = self.run_flags() + more;
        match self.target {
            Target::File(source) => format!("shark judge {problem} {}{flags}", quoted_path(source)),
            Target::Command(words) => {
                let words: Vec<String> =
                    words.iter().map(|it| quoted(&it.to_string_lossy())).collect();
                format!("shark judge {problem}{flags} -- {}", words.join(" "))
            }
        }
    }

    /// The flags that decide the verdict on a case.
    fn run_flags(&self) -> String {
        let settings = self.settings;
        let mut flags = self.view_flags();
        if let Some(mb) = settings.memory_limit_mb {
            flags += &format!(" --memory-limit {mb}");
        }
        if settings.output_limit_mb != DEFAULT_OUTPUT_MB {
            flags += &format!(" --output-limit {}", settings.output_limit_mb);
        }
        if settings.lenient {
            flags += " --lenient";
        }
        flags
    }

    /// Those of them that `view` takes too.
    fn view_flags(&self) -> String {
        let language = self.settings.language.map(|language| format!(" --with {}", language.id));
        let time =
            self.settings.time_limit.map(|time| format!(" --time-limit {}", time.as_secs_f64()));
        [language, time].into_iter().flatten().collect()
    }

    /// The flags that decide which cases are run.
    fn case_flags(&self) -> String {
        let settings = self.settings;
        let mut flags = String::new();
        if let Some(dir) = &settings.tests {
            flags += &format!(" --tests {}", quoted_path(dir));
        }
        if settings.stress != DEFAULT_STRESS {
            flags += &format!(" --stress {}", settings.stress);
        }
        if settings.seed != 0 {
            flags += &format!(" --seed {}", settings.seed);
        }
        if settings.all {
            flags += " --all";
        }
        flags
    }
}

/// `--save` would refuse a file that is there.
fn unused_name() -> PathBuf {
    let mut name = PathBuf::from("failing.txt");
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = format!("failing-{number}.txt").into();
    }
    name
}

//! The program that a command line names, with its limits.

use std::time::Duration;

use anyhow::{Context, Result};
use shark_core_grid::Problem;

use super::report::Report;
use super::trial::Verdict;
use super::{Args, lint};
use crate::runner::{self, Language, Limits, Run, Solution, language};
use crate::term::layout::shown;

pub struct Program {
    pub language: Option<&'static Language>,
    /// `None` for a command.
    pub source: Option<Solution>,
    pub limits: Limits,
    pub notes: Vec<String>,
    built: runner::Program,
}

pub enum Built {
    Ready(Box<Program>),
    Rejected(Box<Report>),
}

impl Program {
    pub fn build<P: Problem>(args: &Args) -> Result<Built> {
        let Some(path) = &args.source else {
            let language = args.with.or(language::of_command(args.command[0].as_ref()));
            let limits = limits::<P>(language, args);
            let built = runner::Program::of_command(&args.command)?;
            return Ok(Built::Ready(Box::new(Self {
                language,
                source: None,
                limits,
                notes: Vec::new(),
                built,
            })));
        };
        crate::read::Source::open(Some(path))?;
        let name = shown(path);
        let language = args.with.or_else(|| language::of_source(path)).with_context(|| {
            t!(
                "{name}: the extension names no known language; use --with LANGUAGE, or put a command after --",
                "{name}: 확장자로 언어를 알 수 없습니다. --with로 언어를 고르거나 -- 뒤에 실행할 명령을 쓰세요"
            )
        })?;
        let solution = Solution::read(path, language)?;
        let limits = limits::<P>(Some(language), args);
        let mut notes = Vec::from_iter(lint::other_problem::<P>(path));
        Ok(match runner::Program::build(&solution, limits.memory)? {
            runner::Built::Ready(built) => {
                notes.extend(built.notes.clone());
                Built::Ready(Box::new(Self {
                    language: Some(language),
                    source: Some(solution),
                    limits,
                    notes,
                    built: *built,
                }))
            }
            runner::Built::Failed(compiler_output) => {
                let report = Report::new(Verdict::CompileError, Some(language), limits, notes);
                Built::Rejected(Box::new(Report { compiler_output, ..report }))
            }
        })
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        self.built.run(input, limits)
    }
}

fn limits<P: Problem>(language: Option<&Language>, args: &Args) -> Limits {
    let seconds = language.filter(|_| P::EXTRA_TIME).map_or(1, |language| language.seconds);
    let (times, plus) = language.map_or((1, 0), |language| language.memory);
    Limits {
        time: args.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory: args.memory_limit.unwrap_or(P::MEMORY_MB * times + plus) << 20,
        output: (args.output_limit << 20) as usize,
    }
}

//! A solution that is ready to run.

use std::cell::LazyCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::compile::compile;
use super::javac::Javac;
use super::process::confinement::{Job, Level, Stage};
use super::process::{self, Limits, Run, environment};
use super::run_dir::RunDir;
use super::setup::{HASH_SEED, Setup};
use super::solution::Solution;
use super::{command_line, readable, toolchain};
use crate::term::layout::shown;

/// The most that is read of a file kept from a run. So much of it does not count as output.
const MOST_BYTES_KEPT: usize = 64 << 20;

const EMPTY_PROGRAM_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory: 1 << 30, output: 1 << 20 };

#[derive(Clone, Default)]
pub struct Program {
    /// What the user should know of how it was built.
    pub notes: Vec<String>,
    command: Vec<OsString>,
    pub(super) warm_command: Option<Vec<OsString>>,
    /// `None` unless we built it.
    pub(super) setup: Option<Arc<Setup>>,
    /// What a run may read, beside its own folder.
    pub(super) readable: Vec<PathBuf>,
    /// The user's own command runs as they would run it.
    is_trusted: bool,
    /// Kept running for the copies that may be built next.
    _javac: Option<Arc<Javac>>,
}

pub enum Built {
    Ready(Box<Program>),
    /// With what the compiler said, after a line that names the standard if the language has one.
    Failed(String),
}

impl Program {
    /// The user's own command, to run in their folder with their rights.
    pub fn of_command(words: &[OsString]) -> Result<Self> {
        let mut command = words.to_vec();
        let program = command.first_mut().context("no command")?;
        let name = shown(program.as_ref());
        let found = which::which(&program).or_else(|_| which::which(Path::new(".").join(&program)));
        let missing = || t!("{name}: no such program", "{name}: 실행 파일을 찾을 수 없습니다");
        *program = found.ok().with_context(missing)?.into();
        Ok(Self { command, is_trusted: true, ..Self::default() })
    }

    /// A program that was built elsewhere.
    pub fn of_file(path: &Path, arguments: &[&str]) -> Result<Self> {
        let path = std::path::absolute(path)?;
        let mut command = vec![path.clone().into()];
        command.extend(arguments.iter().map(OsString::from));
        let readable =
            readable::with(&[readable::prefixes(&toolchain::linkers()), vec![path]].concat());
        Ok(Self { command, readable, ..Self::default() })
    }

    /// Builds `solution`, whose runtime will be told that it has `memory` bytes.
    pub fn build(solution: &Solution, memory: u64) -> Result<Built> {
        let setup = Setup::new(solution)?;
        let compiled = compile(solution, &setup.dir)?;
        if !compiled.succeeded {
            return Ok(Built::Failed(compiled.output));
        }
        let fill = |line| command_line::to_run(line, &compiled.toolchain, &setup, memory);
        Ok(Built::Ready(Box::new(Self {
            notes: [&setup.dir.layout.notes[..], &compiled.notes].concat(),
            command: fill(solution.language.run),
            warm_command: if solution.warm { solution.language.warm.map(fill) } else { None },
            readable: [compiled.toolchain.readable(), vec![setup.dir.root().into()]].concat(),
            setup: Some(Arc::new(setup)),
            is_trusted: false,
            _javac: compiled.javac,
        })))
    }

    /// Runs it on `input` in a fresh process and an empty folder.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        Ok(self.run_keeping(input, limits, &[], None)?.0)
    }

    /// The same with the variables `env` set. Also gives what the run left in `file`.
    pub fn run_keeping(
        &self,
        input: &str,
        limits: Limits,
        env: &[(&str, &str)],
        file: Option<&str>,
    ) -> Result<(Run, Vec<u8>)> {
        if self.is_trusted {
            let mut command = Command::new(&self.command[0]);
            environment::keep_most(&mut command);
            command
                .args(&self.command[1..])
                .envs(env.iter().copied())
                .stdin(file_of(input, &std::env::temp_dir())?);
            return Ok((process::run(command, limits)?, Vec::new()));
        }
        let level = self.job().level();
        let result = self.run_once(input, limits, env, file, level);
        let settled = self.settle(result.as_ref().is_ok_and(|(run, _)| run.succeeded()))?;
        if settled == level { result } else { self.run_once(input, limits, env, file, settled) }
    }

    pub(super) fn job(&self) -> Job {
        Job {
            language: self.setup.as_ref().map(|setup| setup.solution.language.id),
            stage: Stage::Run,
        }
    }

    /// How its runs are confined from now on, after one that `succeeded` or not.
    pub(super) fn settle(&self, succeeded: bool) -> Result<Level> {
        let empty = LazyCell::new(|| self.empty_program());
        let runs_empty_program = |level| {
            let Ok(Built::Ready(empty)) = &*empty else { return false };
            let result = empty.run_once("", EMPTY_PROGRAM_LIMITS, &[], None, level);
            result.is_ok_and(|(run, _)| run.succeeded())
        };
        let job = self.job();
        let level = job.settle(succeeded, runs_empty_program)?;
        // If no level helps, confinement is not the trouble.
        Ok(level.unwrap_or_else(|| job.settle_at(Level::Full)))
    }

    /// For a program that was built elsewhere, we stand in ourselves.
    fn empty_program(&self) -> Result<Built> {
        let Some(language) = self.setup.as_ref().map(|setup| setup.solution.language) else {
            let ours = Self::of_file(&std::env::current_exe()?, &["--version"])?;
            return Ok(Built::Ready(Box::new(ours)));
        };
        let solution = Solution::of_text(language.empty_program, language);
        Self::build(&Solution { warm: false, ..solution }, EMPTY_PROGRAM_LIMITS.memory)
    }

    fn run_once(
        &self,
        input: &str,
        limits: Limits,
        env: &[(&str, &str)],
        file: Option<&str>,
        level: Level,
    ) -> Result<(Run, Vec<u8>)> {
        let setup = self.setup.as_deref();
        let cwd =
            setup.map_or_else(|| RunDir::new(&std::env::temp_dir(), 0), Setup::empty_folder)?;
        let stdin = setup.map_or_else(|| Ok(input.into()), |setup| setup.supply(&cwd, input))?;
        let allowance = if file.is_some() { MOST_BYTES_KEPT } else { 0 };
        let sandbox = cwd.sandbox(limits.output + allowance, &self.readable, level);
        let mut command = cwd.command(&self.command, sandbox.as_ref())?;
        command.envs(setup.map(|setup| (HASH_SEED, setup.hash_seed(input).to_string())));
        // To open /dev/stdin is to open this file again, so it must be where the run may read.
        let readable = setup.map_or(cwd.path(), |setup| setup.dir.path());
        command.envs(env.iter().copied()).stdin(file_of(&stdin, readable)?);

        let supplied = cwd.size();
        let written = || {
            // The whole comes first, or what the kept file grew by in between would count.
            let whole = cwd.size();
            let kept = file.map_or(0, |file| cwd.size_of(file)).min(allowance as u64);
            whole.saturating_sub(supplied + kept)
        };
        let mut run = process::run_in(sandbox.as_ref(), command, limits, written)?;
        if let Some(setup) = setup {
            setup.collect(&cwd, &mut run, limits);
        }
        Ok((run, file.map(|file| cwd.read(file, allowance)).unwrap_or_default()))
    }
}

/// A file with no name in `folder`. It needs no feeding, so a program that never reads it cannot block us.
fn file_of(input: &str, folder: &Path) -> Result<File> {
    let mut file = tempfile::tempfile_in(folder)?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

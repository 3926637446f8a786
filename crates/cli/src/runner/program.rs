//! A solution that is ready to run.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::command_line;
use super::compile::compile;
use super::process::{self, Limits, Run};
use super::setup::{Setup, command_in};
use super::solution::Solution;
use super::warm::Warm;
use crate::term::layout::shown;

/// The most that is read of a file kept from a run.
const MOST_BYTES_KEPT: usize = 64 << 20;

#[derive(Clone, Default)]
pub struct Program {
    /// What the user should know of how it was built.
    pub notes: Vec<String>,
    /// What the compiler said of a build that succeeded.
    pub warnings: String,
    command: Vec<OsString>,
    warm_command: Option<Vec<OsString>>,
    /// `None` for a command.
    setup: Option<Arc<Setup>>,
}

pub enum Built {
    Ready(Box<Program>),
    /// With what the compiler said, after a line that names the standard if the language has one.
    Failed(String),
}

impl Program {
    /// A command that is ready to run, in the current folder.
    pub fn of_command(words: &[OsString]) -> Result<Self> {
        let mut command = words.to_vec();
        let program = command.first_mut().context("no command")?;
        let name = shown(program.as_ref());
        let found = which::which(&program).or_else(|_| which::which(Path::new(".").join(&program)));
        let missing = || t!("{name}: no such program", "{name}: 실행 파일을 찾을 수 없습니다");
        *program = found.ok().with_context(missing)?.into();
        Ok(Self { command, ..Self::default() })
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
            warm_command: solution.language.warm.filter(|_| solution.warm).map(fill),
            warnings: compiled.output,
            setup: Some(Arc::new(setup)),
        })))
    }

    /// A quicker way to run small cases, if the language has one. It starts nothing until used.
    pub fn warm(&self) -> Option<Warm> {
        Some(Warm::new(self.clone(), self.setup.clone()?, self.warm_command.clone()?))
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
        let Some(setup) = &self.setup else {
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]).envs(env.iter().copied()).stdin(file_of(input)?);
            return Ok((process::run(command, limits)?, Vec::new()));
        };
        let cwd = setup.empty_folder()?;
        let input = setup.supply(&cwd, input)?;
        let mut command = command_in(&cwd, &self.command);
        command.envs(env.iter().copied()).stdin(file_of(&input)?);
        let mut run = process::run(command, limits)?;
        setup.collect(&cwd, &mut run, limits);
        Ok((run, file.map(|file| cwd.read(file, MOST_BYTES_KEPT)).unwrap_or_default()))
    }
}

/// A file needs no feeding, so a program that never reads it cannot block us.
fn file_of(input: &str) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

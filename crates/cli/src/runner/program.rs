//! A solution that is ready to run.

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::build_dir::BuildDir;
use super::compile::compile;
use super::process::capture::decode;
use super::process::{self, End, Limits, Run};
use super::run_dir::RunDir;
use super::solution::Solution;
use super::{command_line, paths};

use crate::term::layout::shown;

/// The most that is read of a file kept from a run.
const MOST_BYTES_KEPT: usize = 64 << 20;

pub struct Program {
    /// What the user should know of how it was built.
    pub notes: Vec<String>,
    /// What the compiler said of a build that succeeded.
    pub warnings: String,
    command: Vec<OsString>,
    /// `None` for a command.
    build: Option<Build>,
}

pub enum Built {
    Ready(Box<Program>),
    /// With what the compiler said, after a line that names the standard if the language has one.
    Failed(String),
}

/// The files of a program that we built, and what each run of it is given.
struct Build {
    dir: BuildDir,
    input_prefix: String,
    input_files: Vec<String>,
    output_file: Option<String>,
    /// How many folders the paths that a run opens may climb.
    depth: usize,
    /// The way from a run's folder to the program's files. If there is none to go, each run gets a
    /// copy of them.
    up: String,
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
        Ok(Self { notes: Vec::new(), warnings: String::new(), command, build: None })
    }

    /// Builds `solution`, whose runtime will be told that it has `memory` bytes.
    pub fn build(solution: &Solution, memory: u64) -> Result<Built> {
        let build = Build::new(solution)?;
        let compiled = compile(solution, &build.dir)?;
        if !compiled.succeeded {
            return Ok(Built::Failed(compiled.output));
        }
        let template = solution.language.run;
        Ok(Built::Ready(Box::new(Self {
            notes: [&build.dir.layout.notes[..], &compiled.notes].concat(),
            warnings: compiled.output,
            command: command_line::to_run(
                template,
                &compiled.toolchain,
                &build.dir,
                memory,
                &build.up,
            ),
            build: Some(build),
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
        let prefix = self.build.as_ref().map_or("", |build| &build.input_prefix);
        let input = format!("{prefix}{input}");
        // A file needs no feeding, so a program that never reads it cannot block us.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).envs(env.iter().copied());
        let Some(build) = &self.build else {
            return Ok((process::run(command, limits)?, Vec::new()));
        };

        let cwd = build.prepare(&input)?;
        command.current_dir(cwd.path()).env("RUST_BACKTRACE", "0");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, cwd.path())));
        let mut run = process::run(command, limits)?;
        run.stderr = build.dir.restore(&run.stderr, cwd.path(), &build.up);
        if let Some(output_file) = &build.output_file {
            let output = cwd.read(output_file, limits.output + 1);
            if output.len() > limits.output {
                run.end = End::TooMuchOutput;
            }
            run.stdout = decode(&output);
        }
        Ok((run, file.map(|file| cwd.read(file, MOST_BYTES_KEPT)).unwrap_or_default()))
    }
}

impl Build {
    fn new(solution: &Solution) -> Result<Self> {
        let dir = BuildDir::new(solution)?;
        let opened = solution.input_files.iter().chain(&solution.output_file);
        let mut opened: Vec<&str> = opened.map(String::as_str).collect();
        // A script may look for its files beside itself, where runs at the same time would clash.
        let is_copied = solution.language.is_interpreted() && !opened.is_empty();
        if is_copied {
            opened.extend(dir.layout.paths());
        }
        let depth = paths::depth_for(opened)?;
        Ok(Self {
            dir,
            input_prefix: solution.input_prefix.clone(),
            input_files: solution.input_files.clone(),
            output_file: solution.output_file.clone(),
            depth,
            up: if is_copied { String::new() } else { RunDir::way_up(depth) },
        })
    }

    /// A folder for one run on `input`.
    fn prepare(&self, input: &str) -> Result<RunDir> {
        let cwd = RunDir::new(self.dir.path(), self.depth)?;
        if self.up.is_empty() {
            for file in self.dir.layout.all_files() {
                cwd.supply(&file.path, &file.text)?;
            }
        }
        for file in &self.input_files {
            cwd.supply(file, input)?;
        }
        if let Some(file) = &self.output_file {
            cwd.expect(file)?;
        }
        Ok(cwd)
    }
}

//! What each run of a built program is given, and what is taken from it afterwards.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use super::build_dir::BuildDir;
use super::paths;
use super::process::capture::decode;
use super::process::{End, Limits, Run};
use super::run_dir::RunDir;
use super::solution::Solution;

pub struct Setup {
    pub dir: BuildDir,
    /// The way from a run's folder to the program's files. If there is none to go, each run gets a
    /// copy of them.
    pub up: String,
    input_prefix: String,
    input_files: Vec<String>,
    output_file: Option<String>,
    /// How many folders the paths that a run opens may climb.
    depth: usize,
}

impl Setup {
    pub fn new(solution: &Solution) -> Result<Self> {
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
            up: if is_copied { String::new() } else { RunDir::way_up(depth) },
            input_prefix: solution.input_prefix.clone(),
            input_files: solution.input_files.clone(),
            output_file: solution.output_file.clone(),
            depth,
        })
    }

    pub fn empty_folder(&self) -> Result<RunDir> {
        RunDir::new(self.dir.path(), self.depth)
    }

    /// Fills `cwd` for a run on `input`, and gives what belongs on its standard input.
    pub fn supply(&self, cwd: &RunDir, input: &str) -> Result<String> {
        let input = format!("{}{input}", self.input_prefix);
        if self.up.is_empty() {
            for file in self.dir.layout.all_files() {
                cwd.supply(&file.path, &file.text)?;
            }
        }
        for file in &self.input_files {
            cwd.supply(file, &input)?;
        }
        if let Some(file) = &self.output_file {
            cwd.expect(file)?;
        }
        Ok(input)
    }

    /// Gives `run` the user's names for files, and the output file for its standard output.
    pub fn collect(&self, cwd: &RunDir, run: &mut Run, limits: Limits) {
        run.stderr = self.dir.restore(&run.stderr, cwd.path(), &self.up);
        if let Some(file) = &self.output_file {
            let output = cwd.read(file, limits.output + 1);
            if output.len() > limits.output {
                run.end = End::TooMuchOutput;
            }
            run.stdout = decode(&output);
        }
    }
}

/// The command of `words`, to be run in `cwd`, where it also keeps its temporary files.
pub fn command_in(cwd: &RunDir, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(cwd.path()).env("RUST_BACKTRACE", "0");
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, cwd.path())));
    command
}

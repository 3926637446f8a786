//! What each run of a built program is given, and what is taken from it afterwards.

use anyhow::Result;

use super::build_dir::BuildDir;
use super::language::Runtime;
use super::paths;
use super::process::capture::decode;
use super::process::{Limits, Run};
use super::run_dir::RunDir;
use super::solution::Solution;

pub const HASH_SEED: &str = "PYTHONHASHSEED";
/// Each costs the warm path a server for every worker.
const HASH_SEEDS: u64 = 4;

pub struct Setup {
    pub solution: Solution,
    pub dir: BuildDir,
    /// The way from a run's folder to the program's files. If there is none to go, each run gets a
    /// copy of them.
    pub up: String,
    /// How many folders the paths that a run opens may climb.
    depth: usize,
}

impl Setup {
    pub fn new(solution: &Solution) -> Result<Self> {
        let dir = BuildDir::new(solution)?;
        let opened = solution.input_files.iter().chain(&solution.output_file);
        let mut opened: Vec<&str> = opened.map(String::as_str).collect();
        // A script may look for its files beside itself, where runs at the same time would clash.
        let is_copied = solution.language.runtime == Runtime::Interpreter && !opened.is_empty();
        if is_copied {
            opened.extend(dir.layout.paths());
        }
        let depth = paths::depth_for(opened)?;
        let up = if is_copied { String::new() } else { RunDir::way_up(depth) };
        Ok(Self { solution: solution.clone(), dir, up, depth })
    }

    pub fn empty_folder(&self) -> Result<RunDir> {
        RunDir::new(self.dir.path(), self.depth)
    }

    /// What orders a set of strings in CPython. It varies, so that a program that depends on that
    /// order fails, and it varies by the input alone, so that the failure can be seen again.
    pub fn hash_seed(&self, input: &str) -> u64 {
        let seeds = if self.solution.language.id == "python" { HASH_SEEDS } else { 1 };
        input.bytes().map(u64::from).sum::<u64>() % seeds
    }

    /// Fills `cwd` for a run on `input`, and gives what belongs on its standard input.
    pub fn supply(&self, cwd: &RunDir, input: &str) -> Result<String> {
        let input = format!("{}{input}", self.solution.input_prefix);
        if self.up.is_empty() {
            for file in self.dir.layout.all_files() {
                cwd.supply(&file.path, &file.text)?;
            }
        }
        for file in &self.solution.input_files {
            cwd.supply(file, &input)?;
        }
        if let Some(file) = &self.solution.output_file {
            paths::make_folders(cwd.path(), file)?;
        }
        Ok(input)
    }

    /// Gives `run` the user's names for files, and the output file for its standard output.
    pub fn collect(&self, cwd: &RunDir, run: &mut Run, limits: Limits) {
        run.stderr = self.dir.restore(&run.stderr, cwd.path(), &self.up);
        if let Some(file) = &self.solution.output_file {
            run.stdout = decode(&cwd.read(file, limits.output));
        }
    }
}

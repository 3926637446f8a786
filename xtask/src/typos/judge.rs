//! Runs `shark judge`, and reads its report.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::language::Language;
use super::program::Program;

pub struct Judge {
    shark: PathBuf,
}

#[derive(Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub counterexample: Option<Counterexample>,
    pub first_wrong: Option<FirstWrong>,
    #[serde(default)]
    pub lines: Vec<SourceLine>,
    /// The whole report, as printed.
    #[serde(skip)]
    pub json: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    CompileError,
    #[serde(rename = "time-limit", alias = "memory-limit", alias = "output-limit")]
    OverLimit,
}

#[derive(Deserialize)]
pub struct Counterexample {
    pub input: String,
}

#[derive(Deserialize)]
pub struct FirstWrong {
    pub input: String,
    pub step: Option<usize>,
    pub phase: String,
    /// The row and the column, from 1.
    pub cell: Option<[i32; 2]>,
    pub expected: Option<i64>,
    pub actual: Option<i64>,
}

#[derive(Deserialize)]
pub struct SourceLine {
    pub line: usize,
}

impl Judge {
    pub fn new(shark: Option<PathBuf>) -> Result<Self> {
        Ok(Self { shark: shark.map_or_else(build_shark, Ok)? })
    }

    /// With time enough for a right program in any language.
    pub fn patiently(&self, program: &Program) -> Result<Report> {
        self.run(program, &["--time-limit", "60"])
    }

    /// With little time, so that an endless loop costs little. Python then cannot finish the
    /// largest cases, so a harmless slip in it may be over the limit instead of accepted.
    pub fn briskly(&self, program: &Program) -> Result<Report> {
        let seconds = match program.language {
            Language::Cpp => "1",
            Language::Java => "3",
            Language::Python => "2",
        };
        self.run(program, &["--time-limit", seconds, "--stress", "0"])
    }

    fn run(&self, program: &Program, flags: &[&str]) -> Result<Report> {
        let dir = tempfile::tempdir()?;
        let source = dir.path().join(&program.file);
        fs::write(&source, program.unmarked())?;
        let output = Command::new(&self.shark)
            .args(["judge", &program.problem, "--format", "json", "--lang", "en"])
            .args(flags)
            .arg(&source)
            .output()
            .with_context(|| format!("cannot run {}", self.shark.display()))?;
        let json = String::from_utf8(output.stdout)?;
        let report = serde_json::from_str(&json).with_context(|| {
            let stderr = String::from_utf8_lossy(&output.stderr);
            format!("no usable report on:\n{}\n{json}{stderr}", program.unmarked())
        })?;
        Ok(Report { json, ..report })
    }
}

impl Report {
    /// The input that the report speaks of.
    pub fn input(&self) -> Option<&str> {
        let followed = self.first_wrong.as_ref().map(|point| point.input.as_str());
        followed.or(self.counterexample.as_ref().map(|example| example.input.as_str()))
    }
}

fn build_shark() -> Result<PathBuf> {
    let root = crate::root();
    let built = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--package", "shark-cli"])
        .current_dir(root)
        .status()?;
    ensure!(built.success(), "the build of shark failed");
    let target = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    Ok(target.join("debug/shark").with_extension(env::consts::EXE_EXTENSION))
}

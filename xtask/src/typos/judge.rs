//! Runs `shark judge`, and reads its report.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;
use shark_core_grid::Problem;

use super::program::{Language, Program};

pub struct Judge {
    pub shark: PathBuf,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Report {
    verdict: String,
    failures: Vec<Failure>,
    pub parts: Vec<Part>,
    pub lines: Vec<SourceLine>,
    pub fix: Option<Fix>,
    /// The whole report, as printed.
    pub json: String,
}

#[derive(Deserialize)]
struct Failure {
    case: String,
}

#[derive(Deserialize)]
pub struct Part {
    pub id: String,
    pub status: Status,
    /// The first line and the last.
    pub lines: Option<[usize; 2]>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Right,
    Wrong,
    Missing,
    Unknown,
}

#[derive(Deserialize)]
pub struct SourceLine {
    pub line: usize,
}

#[derive(Deserialize)]
pub struct Fix {
    pub accepted: bool,
    pub edits: Vec<Edit>,
}

#[derive(Deserialize)]
pub struct Edit {
    pub line: usize,
    before: String,
    after: Vec<String>,
}

impl Judge {
    /// A short time limit makes an endless loop cheap, but the proof of a fix must have time for
    /// the largest cases.
    pub fn report(&self, program: &Program, source: &str, searches: bool) -> Result<Report> {
        let seconds = match program.language {
            Language::Cpp => 1,
            Language::Java => 3,
            Language::Python if searches => 20,
            Language::Python => 1,
        };
        let flags = if searches { "" } else { "--no-fix" };
        self.run(program, source, &format!("--time-limit {seconds} {flags}"), None)
    }

    /// Whether a version of `program` is Accepted, on one `input` or else as by default, given time.
    pub fn accepts(&self, program: &Program, source: &str, input: Option<&Path>) -> Result<bool> {
        Ok(self.run(program, source, "--time-limit 30 --no-fix", input)?.verdict == "accepted")
    }

    fn run(
        &self,
        program: &Program,
        source: &str,
        flags: &str,
        input: Option<&Path>,
    ) -> Result<Report> {
        let dir = tempfile::tempdir()?;
        let file = dir.path().join(&program.file);
        fs::write(&file, source)?;
        let output = Command::new(&self.shark)
            .args(["judge", &program.problem, "--format", "json", "--lang", "en"])
            .args(flags.split_whitespace())
            .args(input.into_iter().flat_map(|input| [Path::new("--input"), input]))
            .arg(&file)
            .output()
            .with_context(|| format!("cannot run {}", self.shark.display()))?;
        let json = String::from_utf8(output.stdout)?;
        let report = serde_json::from_str(&json).with_context(|| {
            let stderr = String::from_utf8_lossy(&output.stderr);
            format!("no usable report on:\n{source}\n{json}{stderr}")
        })?;
        Ok(Report { json, ..report })
    }
}

impl Report {
    /// A wrong answer, a crash or an endless loop. To run out of time on a large case is none.
    pub fn is_wrong<P: Problem>(&self) -> bool {
        let Some(failure) = self.failures.first() else { return false };
        let is_large = P::suite().iter().any(|case| case.large && case.name == failure.case);
        !(is_large && self.verdict.ends_with("-limit"))
    }
}

impl Part {
    pub fn is_blamed(&self) -> bool {
        matches!(self.status, Status::Wrong | Status::Missing)
    }
}

impl Fix {
    /// None if an edit misquotes its line.
    pub fn apply(&self, source: &str) -> Option<String> {
        let mut lines: Vec<String> = source.lines().map(String::from).collect();
        for edit in &self.edits {
            let line = lines.get_mut(edit.line.checked_sub(1)?).filter(|it| **it == edit.before)?;
            *line = edit.after.join("\n");
        }
        Some(lines.join("\n") + "\n")
    }
}

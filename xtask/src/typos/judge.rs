//! Runs `shark judge`, and reads its report.

use std::fs;
use std::path::PathBuf;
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
    counterexample: Option<Counterexample>,
    pub first_wrong: Option<FirstWrong>,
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
struct Counterexample {
    input: String,
}

#[derive(Deserialize)]
pub struct FirstWrong {
    input: String,
    pub step: Option<usize>,
    pub phase: String,
    /// Where the span starts, if the step and phase only end one.
    pub from: Option<Moment>,
    /// The row and the column, from 1.
    pub cell: Option<[i32; 2]>,
    pub expected: Option<f64>,
    pub actual: Option<f64>,
}

#[derive(Deserialize)]
pub struct Moment {
    pub step: usize,
    pub phase: String,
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
    pub fn report(&self, program: &Program, searches: bool) -> Result<Report> {
        let seconds = match program.language {
            Language::Cpp => 1,
            Language::Java => 3,
            Language::Python if searches => 20,
            Language::Python => 1,
        };
        let flags = if searches { "" } else { "--no-fix --stress 0" };
        self.run(program, &program.unmarked(), &format!("--time-limit {seconds} {flags}"))
    }

    /// Whether a version of `program` passes the suite and 1,000 random inputs that no search has
    /// seen, and not by luck.
    pub fn is_right(&self, program: &Program, source: &str) -> Result<bool> {
        let report =
            self.run(program, source, "--time-limit 60 --no-fix --stress 1000 --seed 1")?;
        Ok(report.verdict == "accepted" && report.lines.is_empty())
    }

    fn run(&self, program: &Program, source: &str, flags: &str) -> Result<Report> {
        let dir = tempfile::tempdir()?;
        let file = dir.path().join(&program.file);
        fs::write(&file, source)?;
        let output = Command::new(&self.shark)
            .args(["judge", &program.problem, "--format", "json", "--lang", "en"])
            .args(flags.split_whitespace())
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
        !(is_large && self.is_over_limit())
    }

    pub fn is_over_limit(&self) -> bool {
        self.verdict.ends_with("-limit")
    }

    /// The input that the point or the lines speak of, if there are any.
    pub fn input_of_claim(&self) -> Option<&str> {
        let example = self.counterexample.as_ref().filter(|_| !self.lines.is_empty());
        let followed = self.first_wrong.as_ref().map(|point| point.input.as_str());
        followed.or(example.map(|example| example.input.as_str()))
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

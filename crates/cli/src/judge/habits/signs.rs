//! What a habit is recognised by, and what comes of recognising one.

use std::cell::OnceCell;

use shark_core_grid::Problem;

use super::habit::Habit;
use super::proof;
use crate::judge::attempt::Attempt;
use crate::judge::settings::Settings;
use crate::judge::submission::Submission;
use crate::judge::verdict::Outcome;
use crate::runner::Solution;
use crate::source::{Source, Syntax};

/// An attempt that failed.
pub struct Rejection<'a> {
    pub submission: &'a Submission,
    /// Whether the user chose the language.
    pub language_chosen: bool,
    /// Only if it did not build.
    pub compiler_output: Option<&'a str>,
    /// The first failure, if it did.
    pub failure: Option<&'a Outcome>,
    /// Whether it got any answer right that takes reading the input.
    pub reads_its_input: bool,
    pub only_slow: bool,
    /// Whether it builds in the oldest and in the newest standard of C++, once that is asked.
    pub builds_in_standards: OnceCell<(bool, bool)>,
}

/// The signs of a habit, and how to allow for it.
pub struct Found {
    pub habit: Habit,
    pub change: Change,
}

pub enum Change {
    Solution(Solution),
    OverlookFormat,
    OverlookExitCode,
}

impl<'a> Rejection<'a> {
    pub fn of<P: Problem>(attempt: &'a Attempt<P>, settings: &Settings) -> Self {
        Self {
            submission: &attempt.variant.submission,
            language_chosen: settings.language.is_some(),
            compiler_output: attempt.compiler_output(),
            failure: attempt.results.first_failure().map(|result| &result.outcome),
            reads_its_input: proof::reads_its_input(attempt),
            only_slow: attempt.is_only_slow(),
            builds_in_standards: OnceCell::new(),
        }
    }
}

/// The solution's file number `index`.
pub fn parsed(solution: &Solution, index: usize) -> Source {
    // Kotlin and Rust write comments, names and strings much as Java does.
    Source::parse(&solution.files[index].text, solution.language.syntax.unwrap_or(Syntax::Java))
}

pub fn has_pypy() -> bool {
    ["pypy3", "pypy"].iter().any(|name| which::which(name).is_ok())
}

//! Ways of keeping a solution that an online judge rejects, though the logic may be right. Each is
//! allowed for in a copy, for a second verdict.

mod dialect;
mod files;
mod proof;
mod table;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

pub use self::files::Mention;
use self::table::{ROWS, Row};
use super::attempt::{Attempt, Build, Variant};
use super::plan::Plan;
use super::settings::Settings;
use super::submission::Submission;
use super::verdict::{Outcome, Tolerance};
use crate::logs::answer::FormatError;
use crate::runner::{Language, Solution};
use crate::source::{Source, Syntax};
use crate::term::interrupt::stop_if_interrupted;

/// The solution as it stands, but for what would make its verdict depend on the system.
pub fn as_it_stands(mut submission: Submission) -> Variant {
    let skipped_pause = match &mut submission {
        Submission::Source { solution, .. } => dialect::skip_pause(solution),
        _ => None,
    };
    Variant { submission, tolerance: Tolerance::default(), skipped_pause }
}

/// What a solution does, with what a report tells of it.
#[derive(Clone)]
pub enum Habit {
    /// The paths of the others.
    SeveralFiles(Vec<String>),
    /// The words and headers that only Microsoft's compiler knows.
    VisualStudio(Vec<&'static str>),
    /// It builds only in this standard of C++.
    OtherStandard(&'static Language),
    ReadsAFile(Mention),
    WritesAFile(Mention),
    CountOfCases,
    NonZeroExit {
        code: i32,
        exception: Option<String>,
    },
    /// It prints an answer that can be made out, with this beside it.
    Prints(FormatError),
    NeedsPypy,
}

/// A habit that caused a rejection.
#[derive(Clone)]
pub struct Allowed {
    pub id: &'static str,
    pub habit: Habit,
    /// Whether the same build was only judged more kindly.
    pub keeps_the_program: bool,
}

/// What a habit is recognised by.
struct Rejection<'a> {
    submission: &'a Submission,
    /// Whether the user chose the language.
    language_chosen: bool,
    /// Only if it did not build.
    compiler_output: Option<&'a str>,
    /// The first failure, if it did.
    failure: Option<&'a Outcome>,
    /// Whether it got any answer right that takes reading the input.
    reads_its_input: bool,
    only_slow: bool,
}

/// The signs of a habit, and how to allow for it.
struct Found {
    habit: Habit,
    change: Change,
}

enum Change {
    Solution(Solution),
    OverlookFormat,
    OverlookExitCode,
}

/// Allows for one habit after another while one is the cause. Gives the last attempt and the
/// habits, if there were any.
pub fn allow<P: Problem>(
    strict: &Attempt<P>,
    plan: &Plan<P>,
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Option<(Attempt<P>, Vec<Allowed>)>> {
    let mut search = Search { plan, settings, progress, allowed: Vec::new() };
    let mut last = None;
    while let Some(next) = search.next(last.as_ref().unwrap_or(strict))? {
        last = Some(next);
    }
    Ok(last.map(|last| (last, search.allowed)))
}

struct Search<'a, P> {
    plan: &'a Plan<P>,
    settings: &'a Settings,
    progress: &'a ProgressBar,
    allowed: Vec<Allowed>,
}

impl<P: Problem> Search<'_, P> {
    /// The attempt with one more habit allowed for.
    fn next(&mut self, before: &Attempt<P>) -> Result<Option<Attempt<P>>> {
        if before.is_accepted() {
            return Ok(None);
        }
        let rejection = Rejection::of(before, self.settings);
        for row in ROWS {
            if self.allowed.iter().any(|allowed| allowed.id == row.id) {
                continue;
            }
            let Some(Found { habit, change }) = (row.recognise)(&rejection) else { continue };
            let keeps_the_program = !matches!(change, Change::Solution(_));
            // A tool that is missing or broken costs the second verdict, and not the first.
            let after = self.attempt(before, row, change);
            stop_if_interrupted()?;
            if let Ok(after) = after
                && row.proof.holds(before, &after)?
            {
                self.allowed.push(Allowed { id: row.id, habit, keeps_the_program });
                return Ok(Some(after));
            }
        }
        Ok(None)
    }

    fn attempt(&self, before: &Attempt<P>, row: &Row, change: Change) -> Result<Attempt<P>> {
        let mut variant = before.variant.clone();
        let mut build = before.build.clone();
        match change {
            Change::Solution(changed) => {
                if let Submission::Source { solution, .. } = &mut variant.submission {
                    *solution = changed;
                }
                build = Build::of::<P>(&variant, self.settings)?;
            }
            Change::OverlookFormat => {}
            Change::OverlookExitCode => variant.tolerance.exit_code = true,
        }
        variant.tolerance.format_errors.extend(row.overlooks);
        Attempt::run(variant, build, self.plan, self.progress)
    }
}

impl<'a> Rejection<'a> {
    fn of<P: Problem>(attempt: &'a Attempt<P>, settings: &Settings) -> Self {
        Self {
            submission: &attempt.variant.submission,
            language_chosen: settings.language.is_some(),
            compiler_output: attempt.compiler_output(),
            failure: attempt.results.first_failure().map(|result| &result.outcome),
            reads_its_input: proof::reads_its_input(attempt),
            only_slow: attempt.is_only_slow(),
        }
    }
}

/// The solution's file number `index`.
fn parsed(solution: &Solution, index: usize) -> Source {
    // Kotlin and Rust write comments, names and strings much as Java does.
    Source::parse(&solution.files[index].text, solution.language.syntax.unwrap_or(Syntax::Java))
}

pub fn has_pypy() -> bool {
    ["pypy3", "pypy"].iter().any(|name| which::which(name).is_ok())
}

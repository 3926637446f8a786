//! Ways of keeping a solution that an online judge rejects, though the logic may be right. Each is
//! allowed for in a copy, for a second verdict.

mod dialect;
mod files;
mod proof;
mod source;
mod table;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

use self::table::{HABITS, Habit};
use super::attempt::{Attempt, Build};
use super::plan::Plan;
use super::settings::Settings;
use super::submission::Submission;
use super::verdict::{Outcome, Tolerance};
use crate::runner::Solution;
use crate::term::interrupt::stop_if_interrupted;
use crate::term::lang::say;

/// A solution, with what has been allowed for so far.
#[derive(Clone)]
pub struct Variant {
    pub submission: Submission,
    pub tolerance: Tolerance,
}

impl Variant {
    /// The solution as it stands, but for what would make its verdict depend on the system.
    pub fn new(mut submission: Submission, notes: &mut Vec<String>) -> Self {
        if let Submission::Source { solution, .. } = &mut submission {
            notes.extend(dialect::skip_pause(solution));
        }
        Self { submission, tolerance: Tolerance::default() }
    }
}

/// A habit that caused a rejection.
#[derive(Clone)]
pub struct Allowed {
    pub id: &'static str,
    /// What the solution does, as a clause.
    pub cause: String,
    /// How it was allowed for, to follow "with".
    pub allowance: &'static str,
    /// Whether the same build was only judged more kindly.
    pub keeps_the_program: bool,
    /// What to do about it, if it is the solution's fault.
    pub hint: Option<String>,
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
    change: Change,
    cause: String,
    hint: Option<String>,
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
        for habit in HABITS {
            if self.allowed.iter().any(|allowed| allowed.id == habit.id) {
                continue;
            }
            let Some(Found { change, cause, hint }) = (habit.recognise)(&rejection) else {
                continue;
            };
            let keeps_the_program = !matches!(change, Change::Solution(_));
            // A tool that is missing or broken costs the second verdict, and not the first.
            let after = self.attempt(before, habit, change);
            stop_if_interrupted()?;
            if let Ok(after) = after
                && habit.proof.holds(before, &after)?
            {
                let allowance = say(habit.allowance);
                self.allowed.push(Allowed {
                    id: habit.id,
                    cause,
                    allowance,
                    keeps_the_program,
                    hint,
                });
                return Ok(Some(after));
            }
        }
        Ok(None)
    }

    fn attempt(&self, before: &Attempt<P>, habit: &Habit, change: Change) -> Result<Attempt<P>> {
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
        variant.tolerance.format_errors.extend(habit.overlooks);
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

pub fn has_pypy() -> bool {
    ["pypy3", "pypy"].iter().any(|name| which::which(name).is_ok())
}

//! Ways of keeping a solution that an online judge rejects, though the logic may be right. Each is
//! allowed for in a copy, for a second verdict.

mod dialect;
mod files;
mod habit;
mod proof;
mod signs;
mod table;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

pub use self::habit::{Habit, Mention};
pub use self::signs::has_pypy;
use self::signs::{Change, Found, Rejection};
use self::table::ROWS;
use super::attempt::{Attempt, Build, Variant};
use super::plan::Plan;
use super::settings::Settings;
use super::submission::Submission;
use super::verdict::Tolerance;
use crate::term::interrupt::stop_if_interrupted;

/// The solution as it stands, but for what would make its verdict depend on the system.
pub fn as_it_stands(mut submission: Submission) -> Variant {
    let skipped_pause = match &mut submission {
        Submission::Source { solution, .. } => dialect::skip_pause(solution),
        _ => None,
    };
    Variant { submission, tolerance: Tolerance::default(), skipped_pause }
}

/// A habit that caused a rejection.
#[derive(Clone)]
pub struct Allowed {
    pub id: &'static str,
    pub habit: Habit,
    /// Whether the same build was only judged more kindly.
    pub keeps_the_program: bool,
}

/// Allows for one habit after another while one is the cause. Gives the last attempt and the
/// habits, if there were any.
pub fn allow<P: Problem>(
    strict: &Attempt<P>,
    plan: &Plan<P>,
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Option<(Attempt<P>, Vec<Allowed>)>> {
    let mut allowed: Vec<Allowed> = Vec::new();
    let mut last = None;
    'search: loop {
        let before = last.as_ref().unwrap_or(strict);
        if before.is_accepted() {
            break;
        }
        let rejection = Rejection::of(before, settings);
        for row in ROWS {
            if allowed.iter().any(|allowed| allowed.id == row.id) {
                continue;
            }
            let Some(Found { habit, change }) = (row.recognise)(&rejection) else { continue };
            let keeps_the_program = !matches!(change, Change::Solution(_));
            // A tool that is missing or broken costs the second verdict, and not the first.
            let after = changed(before, change, settings).and_then(|(mut variant, build)| {
                variant.tolerance.format_errors.extend(row.overlooks);
                Attempt::run(variant, build, plan, progress)
            });
            stop_if_interrupted()?;
            if let Ok(after) = after
                && row.proof.holds(before, &after)?
            {
                allowed.push(Allowed { id: row.id, habit, keeps_the_program });
                last = Some(after);
                continue 'search;
            }
        }
        break;
    }
    Ok(last.map(|last| (last, allowed)))
}

fn changed<P: Problem>(
    before: &Attempt<P>,
    change: Change,
    settings: &Settings,
) -> Result<(Variant, Build)> {
    let mut variant = before.variant.clone();
    let mut build = before.build.clone();
    match change {
        Change::Solution(changed) => {
            if let Submission::Source { solution, .. } = &mut variant.submission {
                *solution = changed;
            }
            build = Build::of::<P>(&variant, settings)?;
        }
        Change::OverlookFormat => {}
        Change::OverlookExitCode => variant.tolerance.exit_code = true,
    }
    Ok((variant, build))
}

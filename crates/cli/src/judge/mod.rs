//! From a solution to a verdict, a counterexample and its cause.
//!
//! An `attempt` builds the solution and runs the `plan`'s cases on it. If one of the `habits` is
//! why it failed, another attempt allows for that. The last attempt's failure is then looked into:
//! `investigate` shrinks it and names known mistakes, `following` gives each of its parts a
//! verdict, and `repair` a fix. All of this ends in a `judgement`, which is data.

mod attempt;
pub mod cases;
mod confinement;
pub mod diagnose;
pub mod discover;
mod edits;
mod following;
pub mod habits;
mod investigate;
mod judged;
mod judgement;
pub mod luck;
pub mod other_problem;
pub mod path_names;
mod plan;
mod probed;
mod program;
mod repair;
pub mod repaired;
pub mod settings;
mod shrink;
pub mod slow;
pub mod submission;
pub mod verdict;

use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

use self::attempt::{Attempt, Build};
use self::cases::TestCase;
use self::diagnose::Diagnosis;
use self::habits::Allowed;
use self::investigate::investigate;
pub use self::judged::{Judged, Played};
pub use self::judgement::{Failure, Judgement, Note, Report, SecondVerdict};
use self::plan::Plan;
use self::probed::Probed;
use self::settings::Settings;
use self::submission::Submission;
pub use self::verdict::Verdict;
use crate::follow::Follower;
use crate::runner::{Runtime, pool};

/// How many runs shrinking may take, where a process is quick to start and where it is not.
const NATIVE_TRIES: usize = 1200;
const OTHER_TRIES: usize = 300;

/// Judges `submission` on the suite and on the user's `own` cases.
pub fn judge<P: Problem>(
    submission: Submission,
    own: &[Arc<TestCase<P>>],
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Judged<P>> {
    let variant = habits::as_it_stands(submission.clone());
    let mut probed = Probed::start::<P>(&variant, settings);
    let (build, plan) =
        pool::both(|| Build::of::<P>(&variant, settings), || Plan::new(settings, own));
    let strict = Attempt::run(variant, build?, &plan, progress)?;
    let mut judged = both_verdicts(submission, strict, &mut probed, plan, settings, progress)?;
    let Judged { judgement, attempt, plan, .. } = &mut judged;
    if attempt.is_accepted() {
        let is_timed = judgement.strict.timing.is_some();
        let report = judgement.deepest_mut();
        if let Some((input, finding)) = following::own_input(attempt, plan)? {
            (report.passed_input, report.followed) = (Some(input), finding);
        }
        report.luck = luck::check(attempt, &mut probed, plan)?;
        if !is_timed {
            report.timing = slow::close_to_the_limit(attempt)?;
        }
    }
    let mut notes = confinement::notes(attempt);
    notes.extend(attempt.variant.skipped_pause.map(|line| Note::SkippedPause { line }));
    if let Some(second) = &mut judgement.second {
        second.report.notes.extend(notes.clone());
    }
    judgement.strict.notes.extend(notes);
    Ok(judged)
}

/// Goes on from the `strict` attempt at `submission` to a second verdict, and explains the last.
fn both_verdicts<P: Problem>(
    submission: Submission,
    strict: Attempt<P>,
    probed: &mut Probed,
    plan: Plan<P>,
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Judged<P>> {
    let second = habits::allow(&strict, &plan, settings, progress)?;
    let last = second.as_ref().map_or(&strict, |(last, _)| last);
    let (report, follower) = explained(last, probed, &plan, settings, progress)?;
    let (judgement, attempt) = match second {
        None => (Judgement { strict: report, second: None, lenient: false, fix: None }, strict),
        Some((last, allowed)) => {
            // Slowness has a cause, which another interpreter only hides.
            let strict = if strict.is_only_slow() && last.is_accepted() {
                explained(&strict, probed, &plan, settings, progress)?.0
            } else {
                beside_second_verdict(&strict, &plan, &allowed, &report)
            };
            let second = Some(SecondVerdict { report, allowed });
            (Judgement { strict, second, lenient: settings.lenient, fix: None }, last)
        }
    };
    Ok(Judged { judgement, submission, attempt, follower, plan, settings: settings.clone() })
}

/// The report on `attempt`, with all that can be found out about its failure, and the
/// follower if that took one.
fn explained<P: Problem>(
    attempt: &Attempt<P>,
    probed: &mut Probed,
    plan: &Plan<P>,
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<(Report<P>, Option<Follower<P>>)> {
    let mut report = Report::of(attempt, plan);
    let (Some(program), Some(failure)) = (attempt.program(), attempt.results.first_failure())
    else {
        return Ok((report, None));
    };
    // From here on, nothing counts the work that is left.
    progress.unset_length();
    let verdict = failure.outcome.verdict;
    if failure.case.tests_speed() && matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
        let (timing, mistakes) = slow::too_slow(attempt, program, failure, settings)?;
        report.timing = Some(timing);
        report.mistakes = mistakes.into_iter().map(Diagnosis::of).collect();
        return Ok((report, None));
    }

    let starting = following::start(attempt, probed, verdict);
    let is_native = report.language.is_some_and(|language| language.runtime == Runtime::Native);
    let tries = if is_native { NATIVE_TRIES } else { OTHER_TRIES };
    let results = &attempt.results.cases;
    let mut found =
        program.reliably(|| investigate(program, &plan.suite, results.clone(), failure, tries))?;
    let input = found.counterexample.case.input.clone();
    let may_never_end = verdict.is_costly() && !failure.case.tests_speed();
    let mut follower = None;
    let follow = || -> Result<()> {
        if found.worth_following {
            let follower = follower.insert(starting.wait()?);
            report.followed = following::follow(follower, attempt, plan, &mut found)?;
        }
        Ok(())
    };
    let find_loop = || if may_never_end { slow::endless(attempt, &input) } else { Ok(None) };
    let (followed, timing) = pool::both(follow, find_loop);
    followed?;
    report.timing = timing?;

    report.counterexample = Some(found.counterexample);
    report.mistakes = found.diagnoses;
    report.mistakes.extend(found.mistakes.into_iter().map(Diagnosis::of));
    report.notes.extend(found.notes);
    Ok((report, follower))
}

/// The strict report, when a habit is the cause and `second` tells the rest.
fn beside_second_verdict<P: Problem>(
    strict: &Attempt<P>,
    plan: &Plan<P>,
    allowed: &[Allowed],
    second: &Report<P>,
) -> Report<P> {
    let mut report = Report::of(strict, plan);
    report.mistakes = allowed.iter().cloned().map(Diagnosis::Habit).collect();
    if strict.is_only_slow() {
        report.timing = second.timing.clone();
    }

    // The very same program gave wrong numbers, so what was found of those holds here too.
    if second.verdict == report.verdict && allowed.iter().all(|habit| habit.keeps_the_program) {
        report.counterexample = second.counterexample.clone();
        report.mistakes.extend(second.mistakes.iter().cloned());
        report.followed = second.followed.clone();
    }
    report
}

#[cfg(test)]
mod tests;

//! From a solution to a verdict, a counterexample and its cause.
//!
//! An `attempt` builds the solution and runs the `plan`'s cases on it. If one of the `habits` is
//! why it failed, another attempt allows for that. The last attempt's failure is then looked into:
//! `investigate` shrinks it and names known mistakes, and `pointer` follows the program to its first
//! wrong line. All of this sees a `program` only as a function from an input to a run.

mod attempt;
pub mod cases;
mod diagnose;
pub mod discover;
mod edits;
mod facts;
mod habits;
mod investigate;
mod other_problem;
pub mod path_names;
mod plan;
mod pointer;
mod program;
pub mod report;
pub mod settings;
mod shrink;
mod stderr;
mod stdout;
pub mod submission;
mod verdict;
mod warm;

use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

use self::attempt::{Attempt, Build};
use self::cases::TestCase;
use self::diagnose::Diagnosis;
use self::habits::{Allowed, Variant};
use self::plan::Plan;
use self::report::{Counterexample, Judgement, Report, SecondVerdict};
use self::settings::Settings;
use self::submission::Submission;
pub use self::verdict::Verdict;
use crate::follow::Follower;
use crate::runner::pool;

/// How many runs shrinking may take, where a process is quick to start and where it is not.
const NATIVE_TRIES: usize = 1200;
const OTHER_TRIES: usize = 300;

/// Judges `submission` on the suite and on the user's `own` cases.
pub fn judge<P: Problem>(
    submission: Submission,
    own: &[Arc<TestCase<P>>],
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Judgement> {
    let mut notes = Vec::new();
    let variant = Variant::new(submission, &mut notes);
    let (build, plan) =
        pool::both(|| Build::of::<P>(&variant, settings), || Plan::new(settings, own));
    let mut judgement = judge_build(variant, build?, &plan, settings, progress)?;
    notes.into_iter().for_each(|note| judgement.add_note(note));
    Ok(judgement)
}

fn judge_build<P: Problem>(
    variant: Variant,
    build: Build,
    plan: &Plan<P>,
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Judgement> {
    let strict = Attempt::run(variant, build, plan, progress)?;
    let Some((last, allowed)) = habits::allow(&strict, plan, settings, progress)? else {
        return Ok(Judgement::strict(explained(&strict, plan, progress)?));
    };
    let report = explained(&last, plan, progress)?;
    // Slowness may have a known cause, which another interpreter only hides.
    let strict = if strict.is_only_slow() {
        explained(&strict, plan, progress)?
    } else {
        beside_second_verdict(&strict, plan, &allowed, &report)
    };
    Ok(Judgement {
        strict,
        second: Some(SecondVerdict { report, allowed }),
        lenient: settings.lenient,
    })
}

/// The report on `attempt`, with all that can be found out about its failure.
fn explained<P: Problem>(
    attempt: &Attempt<P>,
    plan: &Plan<P>,
    progress: &ProgressBar,
) -> Result<Report> {
    let mut report = Report::of(attempt, plan);
    let (Some(program), Some(failure)) = (attempt.program(), attempt.results.first_failure())
    else {
        return Ok(report);
    };
    progress.set_message(t!("looking for the cause", "원인을 찾는 중"));
    // It builds its copy of the solution meanwhile.
    let start_follower = || Follower::start(attempt.variant.submission.solution(), program.limits);
    let follower = (!failure.outcome.verdict.is_costly()).then(start_follower);
    let is_native = report.language.is_some_and(|language| language.seconds == 1);
    let tries = if is_native { NATIVE_TRIES } else { OTHER_TRIES };
    let mut found =
        investigate::investigate(program, plan, &attempt.results.cases, failure, tries)?;
    if let Some(follower) = follower.filter(|_| found.worth_following) {
        report.pointer = pointer::follow(follower, program, &mut found, report.one_input)?;
    }

    report.counterexample = Some(Counterexample::of(&found.counterexample));
    report.mistakes = found.diagnoses;
    report.mistakes.extend(found.mistakes.into_iter().map(Diagnosis::of));
    // A format error does not account for numbers that are wrong as well.
    let is_named = report.mistakes.len() > found.counterexample.outcome.format_errors.len();
    if report.pointer.point.is_empty() && !is_named || attempt.is_only_slow() {
        report.findings = found.facts;
    }
    report.findings.extend(habits::pypy_advice(attempt));
    report.notes.extend(found.notes);
    Ok(report)
}

/// The strict report, when a habit is the cause and `second` tells the rest.
fn beside_second_verdict<P: Problem>(
    strict: &Attempt<P>,
    plan: &Plan<P>,
    allowed: &[Allowed],
    second: &Report,
) -> Report {
    let mut report = Report::of(strict, plan);
    report.mistakes = allowed.iter().filter_map(Allowed::diagnosis).collect();

    // The very same program gave wrong numbers, so what was found of those holds here too.
    if second.verdict == report.verdict && allowed.iter().all(|habit| habit.keeps_the_program) {
        report.counterexample = second.counterexample.clone();
        report.mistakes.extend(second.mistakes.iter().cloned());
        report.pointer = second.pointer.clone();
        report.findings = second.findings.clone();
    }
    report
}

#[cfg(test)]
mod tests;

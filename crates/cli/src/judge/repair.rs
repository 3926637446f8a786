//! Has a fix searched for, and proves it with the whole judge.

use std::cell::RefCell;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Input, Problem};

use super::attempt::{Attempt, Build};
use super::habits;
use super::judged::Judged;
use super::luck::{self, Luck};
use super::probed::Probed;
use super::repaired::{NoSearch, Proof, Repair};
use super::slow::Timing;
use super::submission::Submission;
use super::verdict::{CaseResult, Verdict};
use crate::fix::patch::{line_edits, patched};
use crate::fix::{self, Case, PartState, Refutation, Ruling, Stage, Subject, prints};
use crate::follow::fault::Cause;
use crate::logs::{answer, exception};
use crate::runner::{Run, Solution};
use crate::source::Lines;
use crate::term::interrupt::stop_if_interrupted;

/// On how many of the cases that a solution has passed a schema is held to it.
const PASSED_CASES: usize = 4;

impl<P: Problem> Judged<P> {
    pub fn search_for_fix(&mut self, progress: &ProgressBar) -> Result<()> {
        if self.attempt.is_accepted() {
            return Ok(());
        }
        let repair = search(self, progress);
        stop_if_interrupted()?;
        // A tool that is missing or broken costs the fix, and not the report.
        let failed = |error| Repair::NotSought(NoSearch::Failed(format!("{error:#}")));
        self.judgement.fix = Some(repair.unwrap_or_else(failed));
        Ok(())
    }
}

fn search<P: Problem>(judged: &Judged<P>, progress: &ProgressBar) -> Result<Repair> {
    let (mut subject, counterexample) = match subject(judged) {
        Ok(found) => found,
        Err(reason) => return Ok(Repair::NotSought(reason)),
    };
    let (case, run) = (&counterexample.case, &counterexample.outcome.run);
    let printed_lines = run.stdout.lines().count() + run.stderr.lines().count();
    if printed_lines > case.answer.numbers().len() && (run.succeeded() || !run.stdout.is_empty()) {
        subject.solution.files[0].text = prints::silenced(&subject)?;
    }

    let report = judged.judgement.deepest();
    let text = subject.solution.main().text.clone();
    let judged_text = report.files.first().map_or("", |file| &file.text);
    let places = report.followed.lines.iter().map(|it| it.place).filter(|it| it.file == 0);
    let numbers = places.map(|place| Lines::of(judged_text).number(place.span.start));
    let shown = Vec::from_iter(numbers.flat_map(|it| text.lines().nth(it - 1)).map(String::from));
    let parts = judged
        .follower
        .as_ref()
        .map_or(Vec::new(), |it| PartState::all(&report.followed.parts, it));
    let start = Stage { text, parts, refutation: refutation(&case.input, run) };

    let last_proof = RefCell::new(None);
    let judge = |text: &str| match prove(judged, text)? {
        Ok(proof) => {
            last_proof.replace(Some(proof));
            Ok(Ruling::Proved)
        }
        Err(ruling) => Ok(ruling),
    };
    let searched = fix::search(&subject, start, &shown, &judge, progress)?;
    if searched.tried == 0 && searched.fixes.is_empty() {
        return Ok(Repair::NotSought(NoSearch::NothingToTry));
    }
    let proof = if searched.is_proved { last_proof.take() } else { None };
    Ok(Repair::Sought { file: subject.solution.main().name.clone(), searched, proof })
}

/// The solution to search and its counterexample, or else why there is no search.
fn subject<P: Problem>(judged: &Judged<P>) -> Result<(Subject, &CaseResult<P>), NoSearch> {
    let Judged { attempt, plan, .. } = judged;
    let report = judged.judgement.deepest();
    let solution = attempt.variant.submission.solution().ok_or(NoSearch::NoSource)?;
    let syntax = solution.language.syntax.ok_or(NoSearch::Language(solution.language))?;
    let failure = attempt.results.first_failure().zip(report.counterexample.as_ref());
    let (failure, counterexample) = failure.ok_or(NoSearch::DoesNotBuild)?;
    if report.one_input {
        return Err(NoSearch::OneInput);
    }
    if failure.outcome.right_numbers {
        return Err(NoSearch::RightNumbers);
    }
    // Each try would cost as much as the run did, unless a step count can end it.
    if report.verdict.is_costly() && !matches!(report.timing, Some(Timing::Endless { .. })) {
        return Err(NoSearch::OverALimit);
    }
    let mut subject = Subject::new::<P>(solution, syntax, attempt.build.limits);
    subject.overlooks_exit = attempt.variant.tolerance.exit_code;
    let small = plan.suite.iter().filter(|case| !case.tests_speed());
    subject.small = small.map(|case| Case::new(&case.input)).collect();
    subject.answered = answered(attempt, solution, counterexample);
    Ok((subject, counterexample))
}

/// Some cases with what the solution answered.
fn answered<P: Problem>(
    attempt: &Attempt<P>,
    solution: &Solution,
    CaseResult { case, outcome }: &CaseResult<P>,
) -> Vec<Case> {
    let passed = attempt.results.cases.iter().filter(|it| it.outcome.verdict == Verdict::Accepted);
    let passed = passed.rev().map(|it| Case::new(&it.case.input)).filter(Case::is_tiny);
    let mut cases = Vec::from_iter(passed.take(PASSED_CASES));
    // In C and C++ a wrong number may come of undefined behaviour, which no copy need repeat.
    if outcome.run.succeeded() && !solution.is_c() {
        let wrong = answer::read(&outcome.run.stdout, &case.answer).answer;
        cases.extend(wrong.map(|answer| Case::expecting(&case.input, answer)));
    }
    cases
}

fn refutation<P: Problem>(input: &Input<P>, run: &Run) -> Refutation {
    let overflows_stack = exception::tells_of_stack_overflow(&run.stderr);
    Refutation { case: Case::new(input), shape: input.shape(), overflows_stack }
}

/// Whether the edits that are shown for `text` make it, and fit the learner's own lines. Allowing
/// for a habit leaves the lines where they are, so they do unless they touch one that it changed.
fn can_be_shown<P: Problem>(judged: &Judged<P>, text: &str) -> bool {
    let both = judged.submission.solution().zip(judged.attempt.variant.submission.solution());
    let Some((own, judged)) = both else { return false };
    let fixed = prints::restored(text);
    let edits = line_edits(&judged.main().text, &fixed);
    patched(&judged.main().text, &edits) == Some(fixed)
        && patched(&own.main().text, &edits).is_some()
}

/// Builds the solution afresh with `text` for its main file, and judges it as the last attempt was.
fn prove<P: Problem>(judged: &Judged<P>, text: &str) -> Result<Result<Proof, Ruling>> {
    let Judged { plan, settings, judgement, .. } = judged;
    if !can_be_shown(judged, text) {
        return Ok(Err(Ruling::Refused));
    }
    let mut variant = judged.attempt.variant.clone();
    if let Submission::Source { solution, .. } = &mut variant.submission {
        solution.files[0].text = text.into();
    }
    let mut probed = Probed::start::<P>(&variant, settings);
    let build = Build::of::<P>(&variant, settings)?;
    let mut attempt = Attempt::run(variant, build, plan, &ProgressBar::hidden())?;
    let mut habits = judgement.second.as_ref().map(|it| it.allowed.clone()).unwrap_or_default();
    // The fault may have hidden a habit: a line after the answer, or the need for PyPy.
    let has_right_numbers =
        attempt.results.first_failure().is_some_and(|it| it.outcome.right_numbers);
    if (has_right_numbers || attempt.is_only_slow())
        && let Some((second, more)) =
            habits::allow(&attempt, plan, settings, &ProgressBar::hidden())?
    {
        attempt = second;
        habits.extend(more);
    }
    let is_too_slow = attempt.is_only_slow();
    if !is_too_slow {
        if let Some(result) = attempt.results.first_failure() {
            return Ok(Err(Ruling::Refuted(refutation(&result.case.input, &result.outcome.run))));
        }
        if !attempt.is_accepted() || adds_luck(judged, &luck::check(&attempt, &mut probed, plan)?)?
        {
            return Ok(Err(Ruling::Refused));
        }
    }
    Ok(Ok(Proof {
        is_too_slow,
        cases: plan.cases.len(),
        random: attempt.results.stress_passed,
        habits,
        is_silenced: prints::restored(text) != text,
    }))
}

/// Whether any of the `luck` of a fixed solution, such as an index out of range, is new.
fn adds_luck<P: Problem>(judged: &Judged<P>, luck: &[Luck]) -> Result<bool> {
    if luck.is_empty() {
        return Ok(false);
    }
    let before = luck::check(&judged.attempt, &mut Probed::default(), &judged.plan)?;
    let is_same = |old: &Luck, new: &Luck| match (&old.cause, &new.cause) {
        (Cause::Unset { name, .. }, Cause::Unset { name: other, .. }) => name == other,
        (old, new) => old == new,
    };
    Ok(!luck.iter().all(|new| before.iter().any(|old| is_same(old, new))))
}

//! Has a fix searched for, and proves it with the whole judge.

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Input, Problem};

use super::attempt::{Attempt, Build};
use super::habits;
use super::judged::Judged;
use super::luck::{self, Luck};
use super::probed::Probed;
use super::slow::Timing;
use super::submission::Submission;
use crate::fix::{self, Case, Failure, Fix, LineEdit, Proof, Search};
use crate::follow::fault::Cause;
use crate::logs::exception;
use crate::runner::Run;
use crate::term::interrupt::stop_if_interrupted;

impl<P: Problem> Judged<P> {
    pub fn search_for_fix(&mut self, progress: &ProgressBar) -> Result<()> {
        self.judgement.fix = search(self, progress)?;
        Ok(())
    }
}

/// `None` too for a failure that no edit is sought for: being slow or large, or printing right numbers badly.
fn search<P: Problem>(judged: &Judged<P>, progress: &ProgressBar) -> Result<Option<Fix>> {
    let Judged { attempt, plan, .. } = judged;
    let report = judged.judgement.deepest();
    let is_wrong = attempt.results.first_failure().is_some_and(|it| !it.outcome.right_numbers);
    // Each try would cost as much as the run did, unless a step count can end it.
    let is_costly =
        report.verdict.is_costly() && !matches!(report.timing, Some(Timing::Endless { .. }));
    let is_sought = is_wrong && !is_costly && !report.one_input;
    let solution = attempt.variant.submission.solution().filter(|_| is_sought);
    let Some((solution, counterexample)) = solution.zip(report.counterexample.as_ref()) else {
        return Ok(None);
    };
    let Some(syntax) = solution.language.syntax else { return Ok(None) };

    let small =
        plan.suite.iter().filter(|case| !case.tests_speed()).map(|case| Case::new(&case.input));
    let search = Search {
        solution,
        syntax,
        small: small.collect(),
        judge: &|text| judge(judged, text),
        progress,
        proofs: 0.into(),
    };
    let failure = failure(counterexample.input.clone(), &counterexample.run);
    let found = search.run(&failure, &report.followed);
    stop_if_interrupted()?;
    // A tool that is missing or broken costs the fix, and not the report.
    let Ok(Some((fixed, proof))) = found else {
        return Ok(None);
    };
    Ok(edits(judged, &fixed).map(|edits| Fix { file: solution.main().name.clone(), edits, proof }))
}

/// The edits that make the learner's own text `fixed`. Allowing for a habit leaves the lines where
/// they are, so these hold for both texts, unless they touch a line that was changed for one.
fn edits<P: Problem>(judged: &Judged<P>, fixed: &str) -> Option<Vec<LineEdit>> {
    let own = &judged.submission.solution()?.main().text;
    let edits = fix::line_edits(&judged.attempt.variant.submission.solution()?.main().text, fixed);
    edits.iter().all(|edit| own.lines().nth(edit.line - 1) == Some(&edit.before)).then_some(edits)
}

fn failure<P>(input: Input<P>, run: &Run) -> Failure<P> {
    Failure { input, overflows_stack: exception::tells_of_stack_overflow(&run.stderr) }
}

/// Builds the solution afresh with `text` for its main file, and judges it as the last attempt was.
fn judge<P: Problem>(judged: &Judged<P>, text: &str) -> Result<fix::Judged<P>> {
    let Judged { plan, settings, .. } = judged;
    if edits(judged, text).is_none() {
        return Ok(fix::Judged::Refused);
    }
    let mut variant = judged.attempt.variant.clone();
    if let Submission::Source { solution, .. } = &mut variant.submission {
        solution.files[0].text = text.into();
    }
    let mut probed = Probed::start::<P>(&variant, settings);
    let build = Build::of::<P>(&variant, settings)?;
    let mut attempt = Attempt::run(variant, build, plan, &ProgressBar::hidden())?;
    let mut needs = None;
    if attempt.is_only_slow() {
        // The original failed before it came to a large case, where it would have needed PyPy too.
        if let Some((second, _)) = habits::allow(&attempt, plan, settings, &ProgressBar::hidden())?
        {
            needs = second.variant.submission.language();
            attempt = second;
        }
    }
    if attempt.is_only_slow() {
        return Ok(fix::Judged::Proved(Proof::RightButSlow));
    }
    if let Some(result) = attempt.results.first_failure() {
        return Ok(fix::Judged::Fails(failure(result.case.input.clone(), &result.outcome.run)));
    }
    if !attempt.is_accepted() || adds_luck(judged, &luck::check(&attempt, &mut probed, plan)?)? {
        return Ok(fix::Judged::Refused);
    }
    let (cases, random) = (plan.cases.len(), attempt.results.stress_passed);
    Ok(fix::Judged::Proved(Proof::Accepted { cases, random, needs }))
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

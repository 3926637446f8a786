//! What the judge found. The modules below tell it: to people, to scripts, and in a table.

mod json;
mod replay;
mod summary;
pub mod table;
mod text;

use std::time::Duration;

use shark_core_grid::Problem;

pub use self::replay::Replay;
use super::attempt::Attempt;
use super::diagnose::Diagnosis;
use super::habits::Allowed;
use super::plan::Plan;
use super::pointer::Pointer;
use super::verdict::{CaseResult, Verdict};
use crate::runner::{Language, Limits, Run};
use crate::term::lang::say;

pub struct Judgement {
    /// As an online judge would have it.
    pub strict: Report,
    /// Only if a habit caused a rejection.
    pub second: Option<SecondVerdict>,
    /// Whether the second verdict is the one that counts.
    pub lenient: bool,
}

pub struct SecondVerdict {
    pub report: Report,
    pub allowed: Vec<Allowed>,
}

pub struct Report {
    pub verdict: Verdict,
    pub problem: &'static str,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    /// Whether only the user's one input was run.
    pub one_input: bool,
    /// How many named cases there are, how many were run and passed, and how many random ones did.
    pub cases: usize,
    pub cases_run: usize,
    pub passed: usize,
    pub stress_passed: u32,
    /// The most that any case took.
    pub cpu: Duration,
    pub memory: u64,
    pub failures: Vec<(String, Verdict)>,
    pub counterexample: Option<Counterexample>,
    pub pointer: Pointer,
    pub mistakes: Vec<Diagnosis>,
    pub findings: Vec<String>,
    pub notes: Vec<String>,
    pub compiler_output: String,
}

#[derive(Clone)]
pub struct Counterexample {
    pub input: String,
    expected: String,
    run: Run,
}

impl Judgement {
    pub fn strict(report: Report) -> Self {
        Self { strict: report, second: None, lenient: false }
    }

    /// The report whose verdict counts.
    pub fn decisive(&self) -> &Report {
        if self.lenient { self.deepest() } else { &self.strict }
    }

    /// The report that says most about the logic.
    pub fn deepest(&self) -> &Report {
        self.second.as_ref().map_or(&self.strict, |second| &second.report)
    }

    /// The failing input that is shown, or else the one that only the strict verdict has.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.deepest().counterexample.as_ref().or(self.decisive().counterexample.as_ref())
    }

    pub fn add_note(&mut self, note: String) {
        if let Some(second) = &mut self.second {
            second.report.notes.push(note.clone());
        }
        self.strict.notes.push(note);
    }
}

impl Report {
    /// The verdict and its counts, with the first failure for a counterexample.
    pub(super) fn of<P: Problem>(attempt: &Attempt<P>, plan: &Plan<P>) -> Self {
        let results = &attempt.results.cases;
        let runs = || results.iter().map(|result| &result.outcome.run);
        let failed = results.iter().filter(|result| !result.outcome.is_accepted());
        let failures: Vec<_> =
            failed.map(|it| (it.case.name.clone(), it.outcome.verdict)).collect();
        let built = attempt.program().is_some();
        let unfailed = if built { Verdict::Accepted } else { Verdict::CompileError };
        let mut notes = attempt.build.notes.clone();
        notes.extend(results.iter().find_map(other_reading));
        Self {
            verdict: failures.first().map_or(unfailed, |&(_, verdict)| verdict),
            problem: P::NAME,
            language: attempt.variant.submission.language(),
            limits: attempt.build.limits,
            one_input: plan.suite.is_empty(),
            cases: if built { plan.cases.len() } else { 0 },
            cases_run: results.len().min(plan.cases.len()),
            passed: results.len() - failures.len(),
            stress_passed: attempt.results.stress_passed,
            cpu: runs().map(|run| run.cpu).max().unwrap_or_default(),
            memory: runs().map(|run| run.memory).max().unwrap_or_default(),
            failures,
            counterexample: attempt.results.first_failure().map(Counterexample::of),
            pointer: Pointer::default(),
            mistakes: Vec::new(),
            findings: Vec::new(),
            notes,
            compiler_output: attempt.compiler_output().unwrap_or_default().into(),
        }
    }
}

/// The note for an answer that is right only by the problem's other reading.
fn other_reading<P: Problem>(CaseResult { case, outcome }: &CaseResult<P>) -> Option<String> {
    let (other, note) = P::other_reading(&case.answer)?;
    (outcome.is_accepted() && outcome.answer == Some(other)).then(|| say(note).into())
}

impl Counterexample {
    pub(super) fn of<P: Problem>(CaseResult { case, outcome }: &CaseResult<P>) -> Self {
        Self {
            input: case.input.to_string(),
            expected: case.answer.to_string(),
            run: outcome.run.clone(),
        }
    }
}

//! What the judge found, as data.

use std::sync::Arc;
use std::time::Duration;

use shark_core_grid::{Input, Problem, Text};

use super::attempt::Attempt;
use super::diagnose::Diagnosis;
use super::habits::Allowed;
use super::luck::Luck;
use super::plan::Plan;
use super::repaired::Repair;
use super::slow::Timing;
use super::verdict::{CaseResult, Verdict};
use crate::follow::finding::Finding;
use crate::runner::instrument::named_line;
use crate::runner::{Language, Limits, Solution, SourceFile};

pub struct Judgement<P: Problem> {
    /// As an online judge would have it.
    pub strict: Report<P>,
    /// Only if a habit caused a rejection.
    pub second: Option<SecondVerdict<P>>,
    /// Whether the second verdict is the one that counts.
    pub lenient: bool,
    /// For the program of the deepest report. `None` if it is right, or no fix is wanted.
    pub fix: Option<Repair>,
}

pub struct SecondVerdict<P: Problem> {
    pub report: Report<P>,
    pub allowed: Vec<Allowed>,
}

pub struct Report<P: Problem> {
    pub verdict: Verdict,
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
    pub failures: Vec<Failure>,
    pub counterexample: Option<CaseResult<P>>,
    /// The source that was run, which the places below point into. Empty for a command.
    pub files: Vec<SourceFile>,
    pub followed: Finding,
    /// The user's one input, if it was followed although the answer is right.
    pub passed_input: Option<Input<P>>,
    /// What could have failed a program that was accepted.
    pub luck: Vec<Luck>,
    pub timing: Option<Timing>,
    pub mistakes: Vec<Diagnosis>,
    pub notes: Vec<Note>,
    pub compiler_output: String,
    /// The first line of the source that the compiler's output names.
    pub compiler_line: Option<usize>,
}

/// A case that was not passed.
pub struct Failure {
    pub case: String,
    /// Its place among the cases that were run, from 1.
    pub number: usize,
    /// Whether it is the user's own, and so named after their file.
    pub is_own: bool,
    pub verdict: Verdict,
}

/// What is worth knowing beside the verdict.
#[derive(Clone)]
pub enum Note {
    /// What the runner says of how it built or ran the program.
    Runner(String),
    /// An answer was right only by the problem's other reading, which this tells.
    OtherReading(Text),
    ShrinkingUnfinished,
    /// It failed because its sandbox refused it something.
    Refused,
    /// Its sandbox could limit only what it writes.
    ReadsUnconfined,
    Unconfined,
    SkippedPause {
        line: usize,
    },
}

impl<P: Problem> Judgement<P> {
    /// The report whose verdict counts.
    pub fn decisive(&self) -> &Report<P> {
        if self.lenient { self.deepest() } else { &self.strict }
    }

    /// The report that says most about the logic.
    pub fn deepest(&self) -> &Report<P> {
        self.second.as_ref().map_or(&self.strict, |second| &second.report)
    }

    pub(super) fn deepest_mut(&mut self) -> &mut Report<P> {
        self.second.as_mut().map_or(&mut self.strict, |second| &mut second.report)
    }

    /// The failing input that is shown, or else the one that only the strict verdict has.
    pub fn counterexample(&self) -> Option<&CaseResult<P>> {
        self.deepest().counterexample.as_ref().or(self.decisive().counterexample.as_ref())
    }
}

impl<P: Problem> Report<P> {
    /// The input that `followed` speaks of.
    pub fn followed_input(&self) -> Option<&Input<P>> {
        self.counterexample.as_ref().map(|it| &it.case.input).or(self.passed_input.as_ref())
    }

    /// The verdict and its counts, with the first failure for a counterexample.
    pub(super) fn of(attempt: &Attempt<P>, plan: &Plan<P>) -> Self {
        let results = &attempt.results.cases;
        let runs = || results.iter().map(|result| &result.outcome.run);
        let failures = failures(results, plan);
        let built = attempt.program().is_some();
        let unfailed = if built { Verdict::Accepted } else { Verdict::CompileError };
        let solution = attempt.variant.submission.solution();
        let compiler_output = attempt.compiler_output().unwrap_or_default();
        let mut notes = Vec::from_iter(attempt.build.notes.iter().cloned().map(Note::Runner));
        notes.extend(results.iter().find_map(other_reading));
        Self {
            verdict: failures.first().map_or(unfailed, |failure| failure.verdict),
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
            counterexample: attempt.results.first_failure().cloned(),
            files: solution.map(|solution| solution.files.clone()).unwrap_or_default(),
            followed: Finding::default(),
            passed_input: None,
            luck: Vec::new(),
            timing: None,
            mistakes: Vec::new(),
            notes,
            compiler_output: compiler_output.into(),
            compiler_line: solution.and_then(|it| first_named_line(it, compiler_output)),
        }
    }
}

fn failures<P>(results: &[CaseResult<P>], plan: &Plan<P>) -> Vec<Failure> {
    let mut failures = Vec::new();
    for (CaseResult { case, outcome }, number) in results.iter().zip(1..) {
        if outcome.is_accepted() {
            continue;
        }
        let is_it = |other| Arc::ptr_eq(case, other);
        let is_own = plan.cases.iter().any(is_it) && !plan.suite.iter().any(is_it);
        failures.push(Failure {
            case: case.name.clone(),
            number,
            is_own,
            verdict: outcome.verdict,
        });
    }
    failures
}

fn first_named_line(solution: &Solution, output: &str) -> Option<usize> {
    let (file, line) = output.lines().find_map(|line| named_line(solution, line))?;
    // With `#line`, a source can make a compiler give any number.
    (line <= solution.files[file].text.lines().count() + 1).then_some(line)
}

/// The note for an answer that is right only by the problem's other reading.
fn other_reading<P: Problem>(CaseResult { case, outcome }: &CaseResult<P>) -> Option<Note> {
    let (other, note) = P::other_reading(&case.answer)?;
    (outcome.is_accepted() && outcome.answer == Some(other)).then_some(Note::OtherReading(note))
}

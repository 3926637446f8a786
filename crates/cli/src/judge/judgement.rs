//! What the judge found, as data.

use std::time::Duration;

use shark_core_grid::{Problem, Shape, Text};

use super::attempt::Attempt;
use super::diagnose::Diagnosis;
use super::facts::Fact;
use super::following::Followed;
use super::habits::Allowed;
use super::luck::Luck;
use super::path_names::Named;
use super::plan::Plan;
use super::repair::Fix;
use super::slow::Timing;
use super::verdict::{CaseResult, Verdict};
use crate::read::problems::Identity;
use crate::runner::{Language, Limits, Run, SourceFile};

pub struct Judgement {
    /// As an online judge would have it.
    pub strict: Report,
    /// Only if a habit caused a rejection.
    pub second: Option<SecondVerdict>,
    /// Whether the second verdict is the one that counts.
    pub lenient: bool,
    /// For the program of the deepest report.
    pub fix: Option<Fix>,
}

pub struct SecondVerdict {
    pub report: Report,
    pub allowed: Vec<Allowed>,
}

pub struct Report {
    pub verdict: Verdict,
    pub problem: &'static Identity,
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
    /// The source that was run, which the places below point into. Empty for a command.
    pub files: Vec<SourceFile>,
    pub followed: Followed,
    /// What could have failed a program that was accepted.
    pub luck: Vec<Luck>,
    pub timing: Option<Timing>,
    pub mistakes: Vec<Diagnosis>,
    pub facts: Vec<Fact>,
    pub notes: Vec<Note>,
    pub compiler_output: String,
}

#[derive(Clone)]
pub struct Counterexample {
    pub input: String,
    pub shape: Shape,
    pub expected: String,
    pub run: Run,
}

/// What is worth knowing beside the verdict.
#[derive(Clone)]
pub enum Note {
    /// What the runner says of how it built or ran the program.
    Runner(String),
    /// An answer was right only by the problem's other reading, which this tells.
    OtherReading(Text),
    ShrinkingUnfinished,
    /// The path names another problem.
    PathNames(Named),
    Unconfined,
    SkippedPause {
        line: usize,
    },
}

impl Judgement {
    pub fn strict(report: Report) -> Self {
        Self { strict: report, second: None, lenient: false, fix: None }
    }

    /// The report whose verdict counts.
    pub fn decisive(&self) -> &Report {
        if self.lenient { self.deepest() } else { &self.strict }
    }

    /// The report that says most about the logic.
    pub fn deepest(&self) -> &Report {
        self.second.as_ref().map_or(&self.strict, |second| &second.report)
    }

    pub(super) fn deepest_mut(&mut self) -> &mut Report {
        self.second.as_mut().map_or(&mut self.strict, |second| &mut second.report)
    }

    /// The failing input that is shown, or else the one that only the strict verdict has.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.deepest().counterexample.as_ref().or(self.decisive().counterexample.as_ref())
    }

    pub fn add_note(&mut self, note: Note) {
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
        let solution = attempt.variant.submission.solution();
        let mut notes = Vec::from_iter(attempt.build.notes.iter().cloned().map(Note::Runner));
        notes.extend(results.iter().find_map(other_reading));
        Self {
            verdict: failures.first().map_or(unfailed, |&(_, verdict)| verdict),
            problem: const { &Identity::of::<P>() },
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
            files: solution.map(|solution| solution.files.clone()).unwrap_or_default(),
            followed: Followed::default(),
            luck: Vec::new(),
            timing: None,
            mistakes: Vec::new(),
            facts: Vec::new(),
            notes,
            compiler_output: attempt.compiler_output().unwrap_or_default().into(),
        }
    }
}

/// The note for an answer that is right only by the problem's other reading.
fn other_reading<P: Problem>(CaseResult { case, outcome }: &CaseResult<P>) -> Option<Note> {
    let (other, note) = P::other_reading(&case.answer)?;
    (outcome.is_accepted() && outcome.answer == Some(other)).then_some(Note::OtherReading(note))
}

impl Counterexample {
    pub(super) fn of<P: Problem>(CaseResult { case, outcome }: &CaseResult<P>) -> Self {
        Self {
            input: case.input.to_string(),
            shape: case.input.shape(),
            expected: case.answer.to_string(),
            run: outcome.run.clone(),
        }
    }
}

//! Names the mistakes that account for everything a program did. A wrong name is worse than none.

use std::collections::HashMap;
use std::sync::Arc;

use shark_core_grid::{Answer, Effect, Exposure, Input, Mistake, Problem, Symptom};

use super::cases::TestCase;
use super::habits::Allowed;
use super::verdict::{CaseResult, Outcome, Verdict};
use crate::follow::finding::Known;
use crate::logs::answer::FormatError;
use crate::logs::exception;
use crate::read::is_right_answer;
use crate::read::problems::Identity;

/// A mistake that is named.
#[derive(Clone)]
pub enum Diagnosis {
    /// One of a problem's catalogue.
    Known(Known),
    Habit(Allowed),
    Format(FormatError),
    OutputVaries,
    SameOutput {
        answer: Answer,
        cases: usize,
    },
    OtherProblem(&'static Identity),
}

impl Diagnosis {
    pub fn of<P: Problem>(mistake: &Mistake<P>) -> Self {
        Self::Known(Known::of(mistake))
    }

    /// A name for scripts, which never changes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Known(known) => known.id,
            Self::Habit(habit) => habit.id,
            Self::Format(error) => error.id(),
            Self::OutputVaries => "output-varies",
            Self::SameOutput { .. } => "same-output",
            Self::OtherProblem(_) => "solves-another-problem",
        }
    }
}

/// What is amiss in how the program prints, on the counterexample `failure` and throughout.
pub fn printing<P: Problem>(results: &[CaseResult<P>], failure: &Outcome) -> Vec<Diagnosis> {
    let is_habit = |error: &&FormatError| {
        let everywhere = results.iter().all(|result| result.outcome.format_errors.contains(error));
        // A thread that dies prints nothing either, and one case shows no habit.
        let is_telling = results.len() > 1 && exception::line(&failure.run.stderr).is_none();
        !error.must_be_constant() || everywhere && is_telling
    };
    let errors = failure.format_errors.iter().filter(is_habit);
    errors.cloned().map(Diagnosis::Format).chain(same_output(results)).collect()
}

fn same_output<P: Problem>(results: &[CaseResult<P>]) -> Option<Diagnosis> {
    let answer = results[0].outcome.answer.as_ref()?;
    let is_same = results.iter().all(|result| result.outcome.answer.as_ref() == Some(answer));
    let should_differ = results.iter().any(|result| result.case.answer != results[0].case.answer);
    (is_same && should_differ)
        .then(|| Diagnosis::SameOutput { answer: answer.clone(), cases: results.len() })
}

/// The small cases of `suite` that have no result yet.
pub fn untried<P>(suite: &[Arc<TestCase<P>>], results: &[CaseResult<P>]) -> Vec<Arc<TestCase<P>>> {
    let is_tried = |case| results.iter().any(|result| Arc::ptr_eq(&result.case, case));
    suite.iter().filter(|case| !case.large && !is_tried(case)).cloned().collect()
}

/// Whether a known mistake would hang on a small case, which is then best tried last.
pub fn may_never_end<P: Problem>(case: &TestCase<P>) -> bool {
    P::MISTAKES.iter().any(|mistake| hangs(mistake, &case.input))
}

fn hangs<P: Problem>(mistake: &Mistake<P>, input: &Input<P>) -> bool {
    match mistake.effect {
        Effect::Hazard { symptom: Symptom::Timeout(_), exposure } => {
            exposure(input) == Exposure::Likely
        }
        _ => false,
    }
}

struct Hazard {
    symptom: Symptom,
    /// One for each result.
    exposures: Vec<Exposure>,
}

/// The one mistake, or else the two, that would do exactly what the program did.
pub fn known_mistakes<P: Problem>(
    results: &[CaseResult<P>],
    suite: &[Arc<TestCase<P>>],
) -> Vec<&'static Mistake<P>> {
    if results.iter().all(|result| result.outcome.right_numbers) {
        return Vec::new();
    }
    // On inputs whose answers never differ, a mistake cannot be told from ignoring the input.
    let mut answers = results.iter().map(|result| &result.outcome.answer);
    if answers.all(|answer| answer.is_some() && *answer == results[0].outcome.answer) {
        return Vec::new();
    }
    // Small failures first: they rule most suspects out at once.
    let mut results = results.to_vec();
    results.sort_by_key(|result| (result.case.input.shape().numbers, result.outcome.right_numbers));
    let untried = untried(suite, &results);
    let suspects = Vec::from_iter(P::MISTAKES);
    let hazards: HashMap<&str, Hazard> =
        suspects.iter().filter_map(|it| Some((it.id, Hazard::of(it, &results)?))).collect();

    Mistake::shared_by_all_that_fit(&suspects, |group| {
        // A small case is left untried only after others have hung.
        if !group.iter().any(|mistake| untried.iter().all(|case| hangs(mistake, &case.input))) {
            return false;
        }
        let hazards: Vec<&Hazard> = group.iter().filter_map(|it| hazards.get(it.id)).collect();
        if hazards.len() == group.len() {
            return fits(&results, &hazards, |case| case.answer.clone());
        }
        Mistake::combinations(group).any(|rules| {
            fits(&results, &hazards, |case| P::watch(&case.input, Some(&rules), |_| {}))
        })
    })
}

/// Whether each result is as predicted or else a breakdown by one of `hazards`, and each hazard
/// shows where it should.
fn fits<P: Problem>(
    results: &[CaseResult<P>],
    hazards: &[&Hazard],
    predict: impl Fn(&TestCase<P>) -> Answer,
) -> bool {
    let mut breakdowns = Vec::new();
    for (index, CaseResult { case, outcome }) in results.iter().enumerate() {
        if is_as_predicted::<P>(outcome, &predict(case)) {
            continue;
        }
        let is_cause =
            |it: &&Hazard| it.exposures[index] > Exposure::Safe && shows(it.symptom, outcome);
        if !hazards.iter().any(is_cause) {
            return false;
        }
        breakdowns.push((index, outcome));
    }
    hazards.iter().all(|hazard| hazard.mostly_shows(&breakdowns))
}

fn is_as_predicted<P: Problem>(outcome: &Outcome, predicted: &Answer) -> bool {
    // Past 32 bits, what a program prints depends on its language.
    let overflows = predicted.numbers().iter().any(|&number| i32::try_from(number).is_err());
    overflows
        || outcome.answer.as_ref().is_some_and(|answer| is_right_answer::<P>(predicted, answer))
}

impl Hazard {
    fn of<P: Problem>(mistake: &Mistake<P>, results: &[CaseResult<P>]) -> Option<Self> {
        let Effect::Hazard { symptom, exposure } = mistake.effect else { return None };
        let exposures = results.iter().map(|result| exposure(&result.case.input)).collect();
        Some(Self { symptom, exposures })
    }

    /// Whether it shows on more than half of the cases where it is likely.
    fn mostly_shows(&self, breakdowns: &[(usize, &Outcome)]) -> bool {
        let likely = self.exposures.iter().filter(|&&exposure| exposure == Exposure::Likely);
        let shown = breakdowns.iter().filter(|(index, outcome)| {
            self.exposures[*index] == Exposure::Likely && shows(self.symptom, outcome)
        });
        2 * shown.count() > likely.count()
    }
}

fn shows(symptom: Symptom, outcome: &Outcome) -> bool {
    let run = &outcome.run;
    let overflowed = run.overflowed_stack() || exception::tells_of_stack_overflow(&run.stderr);
    match symptom {
        Symptom::StackOverflow => outcome.verdict == Verdict::RuntimeError && overflowed,
        Symptom::OutOfBounds => !outcome.verdict.is_costly() && !overflowed,
        Symptom::Timeout(_) => outcome.verdict == Verdict::TimeLimit,
    }
}

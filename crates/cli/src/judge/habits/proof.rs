//! What must come of allowing for a habit before it is called the cause. A source can show the
//! signs of one, such as a file that it opens only at home, and fail for another reason.

use anyhow::Result;
use shark_core_grid::Problem;

use crate::judge::attempt::Attempt;
use crate::judge::verdict::{CaseResult, Outcome};
use crate::logs::exception;

#[derive(Clone, Copy)]
pub enum Proof {
    /// Nothing: the failure itself shows the habit.
    None,
    Builds,
    /// It gets further, or fails in another way.
    Differs,
    /// It gives an answer, right or wrong.
    Answers,
    /// It gives a right answer at last, or numbers its one answer `#1`.
    CountsOneCase,
    /// What it prints before it ends badly is its answer, and no debug print.
    EndsAfterAnswering,
    /// Another interpreter passes what the first did, and finds every module.
    RunsAsWell,
}

impl Proof {
    pub fn holds<P: Problem>(self, before: &Attempt<P>, after: &Attempt<P>) -> Result<bool> {
        let last = after.results.cases.last().map(|result| &result.outcome);
        Ok(match self {
            Self::None => true,
            Self::Builds => after.program().is_some(),
            Self::Differs => differs(before, after)?,
            Self::Answers => {
                after.results.cases.iter().any(|result| result.outcome.answer.is_some())
            }
            Self::CountsOneCase => {
                reads_its_input(after) || last.is_some_and(|it| it.run.stdout.starts_with("#1"))
            }
            Self::EndsAfterAnswering => ends_after_answering(before, after),
            Self::RunsAsWell => runs_as_well(before, after),
        })
    }
}

/// Whether it got any answer right that takes reading the input.
pub fn reads_its_input<P: Problem>(attempt: &Attempt<P>) -> bool {
    attempt.results.cases.iter().any(|it| it.outcome.right_numbers && !it.case.is_trivial())
}

/// What `attempt` came to on the case of `result`.
fn outcome_on<'a, P>(attempt: &'a Attempt<P>, result: &CaseResult<P>) -> Option<&'a Outcome> {
    let same = attempt.results.cases.iter().find(|it| it.case.name == result.case.name)?;
    Some(&same.outcome)
}

fn ends_after_answering<P: Problem>(before: &Attempt<P>, after: &Attempt<P>) -> bool {
    let Some(failure) = before.results.first_failure() else { return false };
    let is_right_after = outcome_on(after, failure).is_some_and(|it| it.right_numbers);
    failure.outcome.right_numbers || is_right_after && reads_its_input(after)
}

fn runs_as_well<P: Problem>(before: &Attempt<P>, after: &Attempt<P>) -> bool {
    let Some(failure) = after.results.first_failure() else { return after.is_accepted() };
    let exception = exception::line(&failure.outcome.run.stderr).unwrap_or_default();
    let lacks_module =
        ["ModuleNotFoundError", "ImportError"].iter().any(|it| exception.starts_with(it));
    !lacks_module && !outcome_on(before, failure).is_some_and(Outcome::is_accepted)
}

fn differs<P: Problem>(before: &Attempt<P>, after: &Attempt<P>) -> Result<bool> {
    let (Some(program), Some(failure)) = (before.program(), before.results.first_failure()) else {
        let first_error = |attempt: &Attempt<P>| attempt.compiler_output().map(first_error);
        return Ok(first_error(before) != first_error(after));
    };
    Ok(match after.results.first_failure() {
        None => after.is_accepted(),
        Some(other) if is_same_failure(failure, other) => false,
        // A program whose output varies differs from itself.
        Some(_) => is_same_failure(failure, &program.fresh(&failure.case)?),
    })
}

/// The words of a compiler's first error, without the place.
fn first_error(output: &str) -> String {
    let words = output.lines().find_map(|line| line.split_once("error"));
    words.map_or(output, |(_, words)| words).to_owned()
}

fn is_same_failure<P>(one: &CaseResult<P>, other: &CaseResult<P>) -> bool {
    let same_case = one.case.name == other.case.name;
    let (one, other) = (&one.outcome, &other.outcome);
    same_case
        && one.agrees_with(other)
        && exception::line(&one.run.stderr) == exception::line(&other.run.stderr)
}

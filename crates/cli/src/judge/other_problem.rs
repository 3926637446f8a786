//! Tells which problem a program is for, by running it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::Problem;

use super::cases::{self, TestCase};
use super::program::Program;
use super::settings::Settings;
use super::submission::Submission;
use super::verdict::{CaseResult, Outcome, Tolerance};
use crate::read::problems::{Identity, PROBLEMS, with_problem};
use crate::runner::{self, Built, Limits};

/// How many of the other problem's inputs it must get right.
pub const WITNESSES: usize = 3;
/// A program that is right on more than one case in this many is at least trying this problem.
const BY_CHANCE: usize = 8;
/// How many small cases of a problem are tried on a program whose problem is not known.
const TRIES: usize = 4;
/// A smaller answer could be hit upon by a program that reads the input as something else.
const TELLING: i64 = 10;

/// Names the problem that the program solves, if `results` show that it is not this one.
pub fn solved_by<P: Problem>(
    program: &Program,
    results: &[CaseResult<P>],
) -> Result<Option<&'static Identity>> {
    let right = results.iter().filter(|it| it.outcome.right_numbers && !it.case.is_trivial());
    if right.count() * BY_CHANCE > results.len() {
        return Ok(None);
    }
    for problem in PROBLEMS.iter().filter(|problem| problem.name != P::NAME) {
        if with_problem!(problem, Other => solves::<Other>(program))? {
            return Ok(Some(problem));
        }
    }
    Ok(None)
}

fn solves<P: Problem>(program: &Program) -> Result<bool> {
    let inputs = (1..).flat_map(|number| cases::random::<P>(0, number));
    for case in inputs.filter(|case| !case.is_trivial()).take(WITNESSES) {
        if !program.fresh(&Arc::new(case))?.outcome.right_numbers {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The problem that `submission` solves a case of, or else the only one that it answers at all.
pub fn guess(submission: &Submission, settings: &Settings) -> Result<Option<&'static Identity>> {
    // Small cases fit the memory limit of any problem.
    let limits = with_problem!(PROBLEMS[0], P => settings.limits::<P>(submission.language()));
    let limits = Limits { time: Duration::from_secs(1), ..limits };
    let Built::Ready(program) = submission.build(limits.memory)? else { return Ok(None) };
    let mut answered = Vec::new();
    for problem in PROBLEMS {
        let outcomes = with_problem!(problem, P => try_small_cases::<P>(&program, limits))?;
        if outcomes.iter().any(|outcome| outcome.right_numbers) {
            return Ok(Some(problem));
        }
        if outcomes.iter().any(|outcome| outcome.answer.is_some()) {
            answered.push(problem);
        }
    }
    Ok(if answered.len() == 1 { answered.pop() } else { None })
}

/// Stops at a right answer, or at a limit.
fn try_small_cases<P: Problem>(program: &runner::Program, limits: Limits) -> Result<Vec<Outcome>> {
    let small = P::suite().into_iter().filter(|case| !case.large);
    let cases = small.map(|case| TestCase::new(case.name, case.input));
    let mut outcomes = Vec::new();
    for case in cases.filter(|case| case.answer.numbers()[0] >= TELLING).take(TRIES) {
        let run = program.run(&case.input.to_string(), limits)?;
        outcomes.push(Outcome::of(run, &case, &Tolerance::default()));
        if outcomes.iter().any(|it| it.right_numbers || it.verdict.is_costly()) {
            break;
        }
    }
    Ok(outcomes)
}

//! Notices a solution of another of the problems.

use std::sync::Arc;

use anyhow::Result;
use shark_core_grid::Problem;
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::cases;
use super::program::Program;
use super::verdict::CaseResult;

/// How many of the other problem's inputs it must get right.
const WITNESSES: usize = 3;
/// A program that is right on more than one case in this many is at least trying this problem.
const BY_CHANCE: usize = 8;

/// A problem that a program solves, and on how many inputs that was seen.
#[derive(Clone, Copy)]
pub struct OtherProblem {
    pub name: &'static str,
    pub number: &'static str,
    pub inputs: usize,
}

/// Names the problem that the program solves, if `results` show that it is not this one.
pub fn solved_by<P: Problem>(
    program: &Program,
    results: &[CaseResult<P>],
) -> Result<Option<OtherProblem>> {
    let right = results.iter().filter(|it| it.outcome.right_numbers && !it.case.is_trivial());
    if right.count() * BY_CHANCE > results.len() {
        return Ok(None);
    }
    let checks = [solves::<P, Tornado>, solves::<P, Firestorm>, solves::<P, Rain>];
    checks.iter().find_map(|solves| solves(program).transpose()).transpose()
}

fn solves<P: Problem, Other: Problem>(program: &Program) -> Result<Option<OtherProblem>> {
    if P::NAME == Other::NAME {
        return Ok(None);
    }
    let inputs = (1..).flat_map(|number| cases::random::<Other>(0, number));
    for case in inputs.filter(|case| !case.is_trivial()).take(WITNESSES) {
        if !program.fresh(&Arc::new(case))?.outcome.right_numbers {
            return Ok(None);
        }
    }
    Ok(Some(OtherProblem { name: Other::NAME, number: Other::NUMBER, inputs: WITNESSES }))
}

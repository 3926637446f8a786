//! Looks for what could have failed a program that is accepted.

use std::thread::{self, JoinHandle};

use anyhow::Result;
use shark_core_grid::Problem;

use super::attempt::Attempt;
use super::habits::Variant;
use super::plan::Plan;
use super::settings::Settings;
use crate::follow::fault::Checker;
pub use crate::follow::fault::Fault as Luck;
use crate::runner::{Solution, pool};

const SMALL_CASES: usize = 6;
const MOST_SHOWN: usize = 3;

/// The checks, which are built beside the solution and its run.
pub struct Checks {
    solution: Option<Solution>,
    building: Option<JoinHandle<Result<Option<Checker>>>>,
}

impl Checks {
    pub fn start<P: Problem>(variant: &Variant, settings: &Settings) -> Self {
        let solution = variant.submission.solution().cloned();
        let limits = settings.limits::<P>(variant.submission.language());
        let build = |copy: Solution| thread::spawn(move || Checker::build(&copy, limits));
        Self { building: solution.clone().map(build), solution }
    }

    /// For the `accepted` attempt, which may have allowed for habits since the start.
    pub fn finish<P: Problem>(
        mut self,
        accepted: &Attempt<P>,
        plan: &Plan<P>,
    ) -> Result<Vec<Luck>> {
        let Some(building) = self.building.take() else { return Ok(Vec::new()) };
        let mut checker = pool::result(building.join())?;
        if let Some((first, last)) =
            self.solution.as_ref().zip(accepted.variant.submission.solution())
            && !runs_alike(first, last)
        {
            checker = Checker::build(last, accepted.build.limits)?;
        }
        let Some(checker) = checker else { return Ok(Vec::new()) };
        let inputs = inputs(plan);
        let mut faults = checker.check(&inputs.iter().map(String::as_str).collect::<Vec<_>>())?;
        faults.truncate(MOST_SHOWN);
        Ok(faults)
    }
}

impl Drop for Checks {
    /// Waits for the build, so that its folder is removed.
    fn drop(&mut self) {
        if let Some(building) = self.building.take() {
            let _ = building.join();
        }
    }
}

fn runs_alike(first: &Solution, last: &Solution) -> bool {
    first.language.id == last.language.id
        && first.files.iter().map(|it| &it.text).eq(last.files.iter().map(|it| &it.text))
        && (&first.input_prefix, &first.input_files) == (&last.input_prefix, &last.input_files)
}

/// A largest case, which takes longest and so goes first, and small ones from all over the plan.
fn inputs<P: Problem>(plan: &Plan<P>) -> Vec<String> {
    let largest = plan.cases.iter().max_by_key(|case| {
        let shape = case.input.shape();
        (shape.side, shape.steps, case.answer.numbers().to_vec())
    });
    let small: Vec<_> = plan.cases.iter().filter(|case| !case.large).collect();
    let spread = small.iter().rev().step_by(small.len().div_ceil(SMALL_CASES).max(1));
    largest.into_iter().chain(spread.copied()).map(|case| case.input.to_string()).collect()
}

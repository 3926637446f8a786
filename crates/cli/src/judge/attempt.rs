//! One variant of a solution, built and run on the plan's cases.

use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

use super::plan::{Plan, Results};
use super::program::{Program, WarmPath};
use super::settings::Settings;
use super::submission::Submission;
use super::verdict::{CaseResult, Tolerance, Verdict};
use crate::runner::{Built, Limits};

/// A solution, with what has been allowed for so far.
#[derive(Clone)]
pub struct Variant {
    pub submission: Submission,
    pub tolerance: Tolerance,
    /// The line of the first `system("pause")`, which does nothing in the copy.
    pub skipped_pause: Option<usize>,
}

#[derive(Clone)]
pub struct Build {
    /// The program, or else what the compiler said.
    pub program: Result<Program, String>,
    pub limits: Limits,
    pub notes: Vec<String>,
}

impl Build {
    pub fn of<P: Problem>(variant: &Variant, settings: &Settings) -> Result<Self> {
        let limits = settings.limits::<P>(variant.submission.language());
        let built = match variant.submission.build(limits.memory)? {
            Built::Ready(built) => *built,
            Built::Failed(output) => {
                return Ok(Self { program: Err(output), limits, notes: Vec::new() });
            }
        };
        let notes = built.notes.clone();
        let warm = built
            .warm()
            .map(|warm| WarmPath::new(Box::new(move |input, limits| warm.run(input, limits))));
        let mut program =
            Program::new(Arc::new(move |input, limits| built.run(input, limits)), limits);
        program.warm = warm.map(Arc::new);
        Ok(Self { program: Ok(program), limits, notes })
    }
}

pub struct Attempt<P> {
    pub variant: Variant,
    pub build: Build,
    /// Empty if it did not build.
    pub results: Results<P>,
}

impl<P: Problem> Attempt<P> {
    pub fn run(
        variant: Variant,
        mut build: Build,
        plan: &Plan<P>,
        progress: &ProgressBar,
    ) -> Result<Self> {
        let mut results = Results { cases: Vec::new(), stress_passed: 0 };
        if let Ok(program) = &mut build.program {
            program.tolerance = variant.tolerance.clone();
            program.limits.output = variant.tolerance.output_limit(build.limits.output);
            results = plan.run(program, progress)?;
        }
        Ok(Self { variant, build, results })
    }

    pub fn program(&self) -> Option<&Program> {
        self.build.program.as_ref().ok()
    }

    pub fn compiler_output(&self) -> Option<&str> {
        self.build.program.as_ref().err().map(String::as_str)
    }

    /// Whether it fails, and only by being too slow on large cases.
    pub fn is_only_slow(&self) -> bool {
        let is_slow =
            |it: &CaseResult<P>| it.case.tests_speed() && it.outcome.verdict == Verdict::TimeLimit;
        self.results.first_failure().is_some()
            && self.results.cases.iter().all(|it| it.outcome.is_accepted() || is_slow(it))
    }

    pub fn is_accepted(&self) -> bool {
        self.program().is_some() && self.results.first_failure().is_none()
    }
}

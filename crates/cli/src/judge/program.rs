//! A program as the judge sees it: a function from an input to a run.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::Problem;

use super::cases::TestCase;
use super::verdict::{CaseResult, Outcome, Tolerance};
use super::warm::WarmPath;
use crate::runner::{Limits, Run};

pub type RunFn = dyn Fn(&str, Limits) -> Result<Run> + Send + Sync;

#[derive(Clone)]
pub struct Program {
    /// Runs it in a fresh process.
    pub run: Arc<RunFn>,
    /// A quicker way, which changes no result.
    pub warm: Option<Arc<WarmPath>>,
    pub limits: Limits,
    pub tolerance: Tolerance,
}

impl Program {
    pub fn new(run: Arc<RunFn>, limits: Limits) -> Self {
        Self { run, warm: None, limits, tolerance: Tolerance::default() }
    }

    /// The same under a time limit of at most `time`.
    pub fn within(&self, time: Duration) -> Self {
        Self { limits: Limits { time: time.min(self.limits.time), ..self.limits }, ..self.clone() }
    }

    /// Runs `case` in a fresh process.
    pub fn fresh<P: Problem>(&self, case: &Arc<TestCase<P>>) -> Result<CaseResult<P>> {
        let outcome = self.outcome(&*self.run, case, self.limits)?;
        Ok(CaseResult { case: Arc::clone(case), outcome })
    }

    /// Runs `case` for a verdict: any failure is one of a fresh process.
    pub fn judge<P: Problem>(&self, case: &Arc<TestCase<P>>) -> Result<CaseResult<P>> {
        self.warm.as_ref().map_or_else(|| self.fresh(case), |warm| warm.judge(self, case))
    }

    /// Runs `case` to learn about a failure that is already known.
    pub fn explore<P: Problem>(&self, case: &Arc<TestCase<P>>) -> Result<CaseResult<P>> {
        self.warm.as_ref().map_or_else(|| self.fresh(case), |warm| warm.explore(self, case))
    }

    /// Does `work`, and does it again with fresh processes if the warm path proved false meanwhile.
    pub fn reliably<T>(&self, work: impl Fn() -> Result<T>) -> Result<T> {
        let is_warm = || self.warm.as_ref().is_some_and(|warm| warm.is_trusted());
        let was_warm = is_warm();
        let result = work()?;
        if was_warm && !is_warm() { work() } else { Ok(result) }
    }

    pub fn outcome<P: Problem>(
        &self,
        run: &RunFn,
        case: &TestCase<P>,
        limits: Limits,
    ) -> Result<Outcome> {
        Ok(Outcome::of(run(&case.input.to_string(), limits)?, case, &self.tolerance))
    }
}

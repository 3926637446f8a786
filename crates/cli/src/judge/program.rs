//! A program as the judge sees it: a function from an input to a run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::Problem;

use super::cases::TestCase;
use super::verdict::{CaseResult, Outcome, Tolerance};
use crate::runner::{Limits, Run};
use crate::term::interrupt::stop_if_interrupted;

/// A small case that takes longer than this on the warm path is left to a fresh process.
const WARM_PATIENCE: Duration = Duration::from_secs(1);
/// One small case in this many runs both ways.
const CHECK_EVERY: usize = 80;

type RunFn = dyn Fn(&str, Limits) -> Result<Run> + Send + Sync;

/// Runs a case in a process that is already started, which for Java and Python is several times
/// quicker. A verdict never depends on it: a failure counts only from a fresh process, large cases
/// and some small ones always get one, and any difference turns the warm path off.
pub struct WarmPath {
    run: Box<RunFn>,
    trusted: AtomicBool,
    runs: AtomicUsize,
}

impl WarmPath {
    pub fn new(run: Box<RunFn>) -> Self {
        Self { run, trusted: AtomicBool::new(true), runs: AtomicUsize::new(0) }
    }

    fn is_trusted(&self) -> bool {
        self.trusted.load(Relaxed)
    }

    pub fn turn_off(&self) {
        self.trusted.store(false, Relaxed);
    }
}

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
        let run = (self.run)(&case.input.to_string(), self.limits)?;
        Ok(CaseResult { case: Arc::clone(case), outcome: Outcome::of(run, case, &self.tolerance) })
    }

    /// Runs `case` for a verdict: any failure is one of a fresh process.
    pub fn judge<P: Problem>(&self, case: &Arc<TestCase<P>>) -> Result<CaseResult<P>> {
        self.warm_or_fresh(case, self.within(WARM_PATIENCE).limits, Outcome::is_accepted)
    }

    /// Runs `case` to learn about a failure that is already known. A wrong answer or a crash is taken
    /// on trust, so the caller runs the one that it reports afresh.
    pub fn explore<P: Problem>(&self, case: &Arc<TestCase<P>>) -> Result<CaseResult<P>> {
        self.warm_or_fresh(case, self.limits, |outcome| !outcome.verdict.is_costly())
    }

    /// Runs `case` on the warm path within `limits`, and afresh unless that outcome `is_enough`.
    fn warm_or_fresh<P: Problem>(
        &self,
        case: &Arc<TestCase<P>>,
        limits: Limits,
        is_enough: fn(&Outcome) -> bool,
    ) -> Result<CaseResult<P>> {
        let path = match &self.warm {
            Some(path) if path.is_trusted() && !case.large => path,
            _ => return self.fresh(case),
        };
        let is_check_due = path.runs.fetch_add(1, Relaxed) % CHECK_EVERY == CHECK_EVERY / 4;
        let run = (path.run)(&case.input.to_string(), limits).ok();
        let warm = run.map(|run| Outcome::of(run, case, &self.tolerance));
        stop_if_interrupted()?;
        match warm {
            Some(mut outcome) if is_enough(&outcome) && !is_check_due => {
                // What a shared process takes is not the program's.
                outcome.run.cpu = Duration::ZERO;
                outcome.run.memory = 0;
                Ok(CaseResult { case: Arc::clone(case), outcome })
            }
            warm => {
                let fresh = self.fresh(case)?;
                if !warm.is_some_and(|warm| warm.agrees_with(&fresh.outcome)) {
                    path.turn_off();
                }
                Ok(fresh)
            }
        }
    }

    /// Does `work`, and does it again with fresh processes if the warm path proved false meanwhile.
    pub fn reliably<T>(&self, work: impl Fn() -> Result<T>) -> Result<T> {
        let is_warm = || self.warm.as_ref().is_some_and(|warm| warm.is_trusted());
        let was_warm = is_warm();
        let result = work()?;
        if was_warm && !is_warm() { work() } else { Ok(result) }
    }
}

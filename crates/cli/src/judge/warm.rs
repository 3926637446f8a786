//! When to run a case in a process that is already started, which for Java and Python is several
//! times quicker. A verdict never depends on it: a failure counts only from a fresh process, large
//! cases and some small ones always get one, and any difference turns the warm path off.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::Problem;

use super::cases::TestCase;
use super::program::{Program, RunFn};
use super::verdict::{CaseResult, Outcome};
use crate::runner::Limits;
use crate::term::interrupt::stop_if_interrupted;

/// One small case in this many runs both ways.
const CHECK_EVERY: usize = 80;
/// A small case that takes longer than this is left to a fresh process.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct WarmPath {
    run: Box<RunFn>,
    trusted: AtomicBool,
    runs: AtomicUsize,
}

impl WarmPath {
    pub fn new(run: Box<RunFn>) -> Self {
        Self { run, trusted: AtomicBool::new(true), runs: AtomicUsize::new(0) }
    }

    pub fn is_trusted(&self) -> bool {
        self.trusted.load(Relaxed)
    }

    pub fn turn_off(&self) {
        self.trusted.store(false, Relaxed);
    }

    pub fn judge<P: Problem>(
        &self,
        program: &Program,
        case: &Arc<TestCase<P>>,
    ) -> Result<CaseResult<P>> {
        let limits = Limits { time: program.limits.time.min(PATIENCE), ..program.limits };
        self.run(program, case, limits, Outcome::is_accepted)
    }

    /// Takes a wrong answer or a crash on trust. The caller runs the one that it reports afresh.
    pub fn explore<P: Problem>(
        &self,
        program: &Program,
        case: &Arc<TestCase<P>>,
    ) -> Result<CaseResult<P>> {
        self.run(program, case, program.limits, |outcome| !outcome.verdict.is_costly())
    }

    fn run<P: Problem>(
        &self,
        program: &Program,
        case: &Arc<TestCase<P>>,
        limits: Limits,
        is_enough: fn(&Outcome) -> bool,
    ) -> Result<CaseResult<P>> {
        if case.large || !self.is_trusted() {
            return program.fresh(case);
        }
        let is_due = self.runs.fetch_add(1, Relaxed) % CHECK_EVERY == CHECK_EVERY / 4;
        let warm = program.outcome(&*self.run, case, limits).ok();
        stop_if_interrupted()?;
        match warm {
            Some(mut outcome) if is_enough(&outcome) && !is_due => {
                // What a shared process takes is not the program's.
                outcome.run.cpu = Duration::ZERO;
                outcome.run.memory = 0;
                Ok(CaseResult { case: Arc::clone(case), outcome })
            }
            warm => {
                let fresh = program.fresh(case)?;
                if !warm.is_some_and(|warm| warm.agrees_with(&fresh.outcome)) {
                    self.turn_off();
                }
                Ok(fresh)
            }
        }
    }
}

//! When to run a case in a process that is already started, which for Java and Python is several
//! times quicker. A verdict never depends on it: a failure counts only from a fresh process, large
//! cases and some small ones always get one, and any difference turns the warm path off.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use crate::runner::{Limits, Run};

/// One small case in this many runs both ways.
const CHECK_EVERY: usize = 80;

pub type RunFn = dyn Fn(&str, Limits) -> Result<Run> + Send + Sync;

pub struct WarmPath {
    pub run: Box<RunFn>,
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

    /// Counts a run, and tells whether it is one of those that a fresh process must confirm.
    pub fn is_check_due(&self) -> bool {
        self.runs.fetch_add(1, Relaxed) % CHECK_EVERY == CHECK_EVERY / 4
    }
}

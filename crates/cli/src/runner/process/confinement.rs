//! How closely builds and runs are confined: fully, unless even an empty program needs more room. A
//! solution never decides it, since its fault may be the very access that was refused.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use crate::runner::language::Language;
use crate::runner::process_tree::Sandbox;
use crate::term::interrupt::stop_if_interrupted;

/// The closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Full,
    /// It can read whatever the user can.
    WritesOnly,
    Off,
}

impl Level {
    /// As much of the `full` sandbox as this level has.
    pub(in crate::runner) fn of(self, full: Sandbox) -> Option<Sandbox> {
        match self {
            Self::Full => Some(full),
            Self::WritesOnly => Some(Sandbox { readable: None, ..full }),
            Self::Off => None,
        }
    }
}

/// A kind of work, which has a level of its own.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Job {
    /// `None` for a program that was built elsewhere.
    pub language: Option<&'static str>,
    pub stage: Stage,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Build { tool: PathBuf, standard: Option<&'static str> },
    Run,
}

fn settled() -> MutexGuard<'static, BTreeMap<Job, Level>> {
    static SETTLED: Mutex<BTreeMap<Job, Level>> = Mutex::new(BTreeMap::new());
    SETTLED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    /// The level to work at. If [`Self::settle`] then gives another, the work is done again.
    pub fn level(&self) -> Level {
        settled().get(self).copied().unwrap_or(Level::Full)
    }

    /// The level from now on, after work that `succeeded` or not. `None` if there is no level at
    /// which an empty program `works`.
    pub fn settle(
        &self,
        succeeded: bool,
        mut works: impl FnMut(Level) -> bool,
    ) -> Result<Option<Level>> {
        if let Some(&level) = settled().get(self) {
            return Ok(Some(level));
        }
        let mut levels = [Level::Full, Level::WritesOnly, Level::Off].into_iter();
        let found = levels.find(|&level| succeeded || works(level));
        stop_if_interrupted()?;
        Ok(found.map(|level| self.settle_at(level)))
    }

    /// Gives `level`, unless another thread has settled first.
    pub fn settle_at(&self, level: Level) -> Level {
        *settled().entry(self.clone()).or_insert(level)
    }
}

/// The loosest level at which `language` has been built or run so far.
pub fn loosest(language: Option<&Language>) -> Level {
    let id = language.map(|language| language.id);
    let settled = settled();
    let jobs = settled.iter().filter(|(job, _)| job.language == id);
    jobs.map(|(_, &level)| level).max().unwrap_or(Level::Full)
}

//! Looks for what could have failed a program that is accepted.

use anyhow::Result;
use shark_core_grid::Problem;

use super::attempt::Attempt;
use super::habits::Variant;
use super::plan::Plan;
use super::settings::Settings;

pub struct Luck;

/// The checks, under way beside the build and the main run.
pub struct Checks;

impl Checks {
    pub fn start<P: Problem>(_variant: &Variant, _settings: &Settings) -> Self {
        Self
    }

    /// For the `accepted` attempt, which may have allowed for habits since the start.
    pub fn finish<P: Problem>(self, _accepted: &Attempt<P>, _plan: &Plan<P>) -> Result<Vec<Luck>> {
        Ok(Vec::new())
    }
}

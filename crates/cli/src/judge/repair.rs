//! Has a fix searched for, and proves it with the whole judge.

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Problem;

use super::Judged;

pub struct Fix;

pub fn search<P: Problem>(_judged: &Judged<P>, _progress: &ProgressBar) -> Result<Option<Fix>> {
    Ok(None)
}

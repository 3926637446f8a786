//! `shark explain`: the rules and a worked example.

use anyhow::Result;
use shark_core_grid::Problem;

use super::Status;
use crate::render::statement::explanation;
use crate::term::pager;

#[derive(clap::Args)]
pub struct Args {}

pub fn run<P: Problem>() -> Result<Status> {
    pager::page(&explanation::<P>()?)?;
    Ok(Status::Positive)
}

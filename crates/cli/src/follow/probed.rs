//! The copy with probes, built and run.

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::log::{self, Log};
use super::probe::{self, Site};
use crate::runner::syntax::Syntax;
use crate::runner::{Built, Limits, Program, Run, Solution};

pub struct Probed {
    pub syntax: Syntax,
    pub sites: Vec<Site>,
    program: Program,
    limits: Limits,
}

/// A run of the copy.
pub struct Observed {
    pub run: Run,
    pub log: Log,
}

impl Probed {
    /// `None` for a language without probes, or if the copy does not build.
    pub fn build(solution: &Solution, limits: Limits) -> Result<Option<Self>> {
        let Some(syntax) = Syntax::of(solution.language) else { return Ok(None) };
        let (copy, sites) = probe::insert(solution, syntax);
        Ok(match Program::build(&copy, limits.memory)? {
            Built::Ready(program) => Some(Self { syntax, sites, program: *program, limits }),
            Built::Failed(_) => None,
        })
    }

    /// What the compiler said of it.
    pub fn warnings(&self) -> &str {
        &self.program.warnings
    }

    /// Logs the grids, and any index out of range.
    pub fn follow<P: Problem>(&self, input: &Input<P>) -> Result<Observed> {
        self.run(&input.to_string(), input.shape().side)
    }

    /// Logs only an index out of range, which is quick enough for any input.
    pub fn check_indexes<P: Problem>(&self, input: &Input<P>) -> Result<Observed> {
        self.run(&input.to_string(), 0)
    }

    fn run(&self, input: &str, side: usize) -> Result<Observed> {
        let side = side.to_string();
        let env = [("SHARK_SIDE", &side[..])];
        let (run, log) = self.program.run_keeping(input, self.limits, &env, Some(log::FILE))?;
        Ok(Observed { run, log: Log::parse(&String::from_utf8_lossy(&log), &self.sites) })
    }
}

impl Observed {
    /// Whether the log tells of a whole run like `original`. If not, no grid in it is to be trusted.
    pub fn is_faithful(&self, original: &Run) -> bool {
        self.log.is_whole && self.run.end == original.end && self.run.stdout == original.stdout
    }
}

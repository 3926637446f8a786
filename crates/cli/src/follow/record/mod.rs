//! Records a run: what a probed copy of a solution does to its arrays and variables.
//!
//! `placement` and `statements` choose the `site`s, and `probe` writes the copy, which is built with
//! a runtime from `assets/probes`. What that logs, `parse` reads into `event`s.

mod added_lines;
mod arrays;
mod event;
mod parse;
mod placement;
mod probe;
mod site;
mod statements;
#[cfg(test)]
pub(super) mod tests;

use std::sync::Arc;

use anyhow::Result;

use self::added_lines::AddedLines;
pub use self::event::{ArrayId, Log, Origin, Outside, Rows, What};
pub(super) use self::placement::can_be_probed;
use self::placement::{Placed, place};
pub use self::site::{Role, Site};
use crate::runner::instrument::{self, Purpose};
use crate::runner::{Limits, Program, Run, Solution};
use crate::source::Source;

/// Where the probes write, in the program's working folder.
const FILE: &str = "probes.log";
/// A run is over before the optimising tier could pay.
const JVM_OPTIONS: (&str, &str) = ("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");

/// The copy with probes, built.
pub struct Recorder {
    sources: Arc<[Source]>,
    sites: Vec<Site>,
    program: Program,
    added_lines: AddedLines,
    pub limits: Limits,
}

/// A run of the copy.
pub struct Recording {
    pub run: Run,
    pub log: Log,
}

impl Recorder {
    /// `None` for a language without probes, or if the copy does not build.
    pub fn build(solution: &Solution, limits: Limits) -> Result<Option<Self>> {
        Self::build_early(solution, limits, || true)
    }

    /// The same, before it is known whether the solution itself builds. If the copy's first build
    /// fails, `original_builds` must tell.
    pub fn build_early(
        solution: &Solution,
        limits: Limits,
        original_builds: impl FnOnce() -> bool,
    ) -> Result<Option<Self>> {
        let Some(syntax) = solution.language.syntax else { return Ok(None) };
        let sources: Arc<[Source]> =
            solution.files.iter().map(|file| Source::parse(&file.text, syntax)).collect();
        let Placed { sites, mut probes } = place(&sources);
        let program = instrument::build_with_probes(
            solution,
            Purpose::Record,
            &mut probes,
            limits.memory,
            original_builds,
        )?;
        let added_lines = AddedLines::new(solution, &probes);
        Ok(program.map(|program| Self { sources, sites, program, added_lines, limits }))
    }

    /// Runs it on a grid of this `side`. With 0 it logs only faults, which suits any size.
    pub fn record(&self, input: &str, side: usize) -> Result<Recording> {
        let env = [("SHARK_SIDE", &side.to_string()[..]), JVM_OPTIONS];
        let (mut run, bytes) = self.program.run_keeping(input, self.limits, &env, Some(FILE))?;
        run.stderr = self.added_lines.renumber(&run.stderr);
        let text = String::from_utf8_lossy(&bytes);
        Ok(Recording { run, log: Log::parse(&text, self.sources.clone(), self.sites.clone()) })
    }

    /// Runs it with Python's recursion limit raised to `depth`, whatever the program sets.
    pub fn run_with_recursion_limit(&self, input: &str, depth: usize) -> Result<Run> {
        let env = [("SHARK_SIDE", "0"), ("SHARK_DEPTH", &depth.to_string()[..])];
        Ok(self.program.run_keeping(input, self.limits, &env, Some(FILE))?.0)
    }
}

impl Recording {
    /// Whether the log tells of a whole run like `original`.
    pub fn is_faithful(&self, original: &Run) -> bool {
        !self.log.is_cut && self.run.end == original.end && self.run.stdout == original.stdout
    }
}

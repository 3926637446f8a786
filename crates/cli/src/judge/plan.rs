//! Which cases are run for a verdict, and in what order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Problem, Shape};

use super::cases::{self, TestCase};
use super::edits::scaled;
use super::program::Program;
use super::settings::Settings;
use super::verdict::{CaseResult, Verdict};
use crate::runner::End;
use crate::runner::pool::{self, in_order};

/// How many random inputs are held at once.
const STRESS_BATCH: u32 = 1000;
/// From this time limit on, one part in [`REHEARSED`] of the largest case is run beside the small
/// ones. If that is slow, each large case runs alone, and so needs no second chance.
const LONG_LIMIT: Duration = Duration::from_secs(4);
const REHEARSED: u32 = 9;

pub struct Plan<P> {
    pub suite: Vec<Arc<TestCase<P>>>,
    /// The suite's small cases, the user's own, and the suite's large ones.
    pub cases: Vec<Arc<TestCase<P>>>,
    stress: u32,
    seed: u64,
    all: bool,
}

pub struct Results<P> {
    /// The named cases that were run, in order, and the random one that failed, if one did.
    pub cases: Vec<CaseResult<P>>,
    pub stress_passed: u32,
}

impl<P> Results<P> {
    pub fn first_failure(&self) -> Option<&CaseResult<P>> {
        self.cases.iter().find(|result| !result.outcome.is_accepted())
    }
}

impl<P: Problem> Plan<P> {
    pub fn new(settings: &Settings, own: &[Arc<TestCase<P>>]) -> Self {
        let one_input = settings.input.is_some();
        let suite = if one_input { Vec::new() } else { cases::suite() };
        let small = suite.iter().filter(|case| !case.large);
        let large = suite.iter().filter(|case| case.large);
        Self {
            cases: small.chain(own).chain(large).cloned().collect(),
            suite,
            stress: if one_input { 0 } else { settings.stress },
            seed: settings.seed,
            all: settings.all,
        }
    }

    pub fn run(&self, program: &Program, progress: &ProgressBar) -> Result<Results<P>> {
        program.reliably(|| {
            progress.set_length(self.cases.len() as u64 + u64::from(self.stress));
            progress.set_position(0);
            let mut results =
                Results { cases: self.run_named(program, progress)?, stress_passed: 0 };
            if results.first_failure().is_none() {
                self.run_random(program, progress, &mut results)?;
            }
            Ok(results)
        })
    }

    /// Runs the cases up to the first failure, or all of them.
    fn run_named(&self, program: &Program, progress: &ProgressBar) -> Result<Vec<CaseResult<P>>> {
        // The first case runs alone, since a program that eats memory does so there too.
        let mut first = program.fresh(&self.cases[0])?;
        if first.outcome.run.end == End::Idle {
            first = second_chance(program, first)?;
        }
        let start_up = first.outcome.run.cpu;
        let mut results = vec![first];
        let mut end = self.cases.len();
        // Where a second chance would be a long wait, the large cases are first rehearsed.
        if program.limits.time >= LONG_LIMIT && self.goes_on_after(&results) {
            let small = self.cases.iter().position(|case| case.tests_speed()).unwrap_or(end).max(1);
            let (ran, looks_slow) = pool::both(
                || self.run_side_by_side(program, small, &mut results, progress),
                || self.looks_slow(program, start_up),
            );
            ran?;
            end = if looks_slow? { small } else { end };
        }
        self.run_side_by_side(program, end, &mut results, progress)?;
        while self.goes_on_after(&results) {
            results.push(program.fresh(&self.cases[results.len()])?);
            progress.inc(1);
        }
        Ok(results)
    }

    /// Goes on from `results` to the case before `end`.
    fn run_side_by_side(
        &self,
        program: &Program,
        end: usize,
        results: &mut Vec<CaseResult<P>>,
        progress: &ProgressBar,
    ) -> Result<()> {
        while results.len() < end && self.goes_on_after(results) {
            progress.set_position(results.len() as u64);
            let known_slow = results.iter().any(is_too_slow);
            let halts = |result: &CaseResult<P>| {
                is_too_slow(result) && !known_slow || !result.outcome.is_accepted() && !self.all
            };
            let work = |case: &_| program.judge(case).inspect(|_| progress.inc(1));
            results.extend(in_order(&self.cases[results.len()..end], work, halts)?);
            if !known_slow && let Some(last) = results.pop() {
                results.push(second_chance(program, last)?);
            }
        }
        Ok(())
    }

    /// Whether a part of the last case's work takes more than that part of the limit.
    fn looks_slow(&self, program: &Program, start_up: Duration) -> Result<bool> {
        let Some(last) = self.cases.last().filter(|case| case.large) else { return Ok(false) };
        let Shape { size, steps, .. } = last.input.shape();
        let size = if steps == 0 { (size / 3) | 1 } else { size };
        let Some(part) = scaled(&last.input, size, steps / REHEARSED as usize) else {
            return Ok(false);
        };
        let program = program.within(start_up + program.limits.time / REHEARSED);
        Ok(is_too_slow(&program.fresh(&TestCase::unnamed(part))?))
    }

    fn goes_on_after(&self, results: &[CaseResult<P>]) -> bool {
        results.len() < self.cases.len()
            && (self.all || results.iter().all(|result| result.outcome.is_accepted()))
    }

    fn run_random(
        &self,
        program: &Program,
        progress: &ProgressBar,
        results: &mut Results<P>,
    ) -> Result<()> {
        let work = |&number: &u32| {
            let case = Arc::new(cases::random(self.seed, number)?);
            program.judge(&case).inspect(|_| progress.inc(1))
        };
        while results.stress_passed < self.stress {
            let last = results.stress_passed.saturating_add(STRESS_BATCH).min(self.stress);
            let numbers = Vec::from_iter(results.stress_passed + 1..=last);
            for result in in_order(&numbers, work, |result| !result.outcome.is_accepted())? {
                let result = second_chance(program, result)?;
                if !result.outcome.is_accepted() {
                    results.cases.push(result);
                    return Ok(());
                }
                results.stress_passed += 1;
            }
        }
        Ok(())
    }
}

fn is_too_slow<P>(result: &CaseResult<P>) -> bool {
    result.outcome.verdict == Verdict::TimeLimit
}

/// Runs a case again, alone, if other runs or a virus scanner may be why it was too slow. They cannot
/// keep a small case computing for a whole limit.
fn second_chance<P: Problem>(program: &Program, result: CaseResult<P>) -> Result<CaseResult<P>> {
    let is_in_doubt = result.case.tests_speed() || result.outcome.run.end == End::Idle;
    if is_too_slow(&result) && is_in_doubt { program.fresh(&result.case) } else { Ok(result) }
}

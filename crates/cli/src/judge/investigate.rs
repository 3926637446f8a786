//! From a failure to a small counterexample and what is known of its cause.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Mistake, Problem};

use super::cases::TestCase;
use super::diagnose::{self, Diagnosis};
use super::judgement::Note;
use super::other_problem;
use super::plan::Plan;
use super::program::Program;
use super::shrink::{self, Tried};
use super::verdict::{CaseResult, Verdict};
use crate::runner::pool::in_order;

/// After how many probes that run into a limit the probing ends.
const COSTLY_PROBES: usize = 2;
/// How often a small counterexample is run again, to see that it fails in the same way.
const RERUNS: usize = 4;
/// How many tries shrinking gets when each failing one is stopped, and after how long.
const ENDLESS_TRIES: usize = 60;
const SHORT_LIMIT: Duration = Duration::from_millis(50);

pub struct Investigation<P: Problem> {
    pub counterexample: CaseResult<P>,
    /// What is amiss apart from the rules.
    pub diagnoses: Vec<Diagnosis>,
    /// The known mistakes that would do just what the program did.
    pub mistakes: Vec<&'static Mistake<P>>,
    /// Whether the program's grids could tell more.
    pub worth_following: bool,
    pub notes: Vec<Note>,
}

struct Investigator<'a, P> {
    program: &'a Program,
    suite: &'a [Arc<TestCase<P>>],
    first_failure: &'a CaseResult<P>,
    results: Vec<CaseResult<P>>,
}

/// Looks into `first_failure`, one of `results`, with at most `tries` runs for shrinking.
pub fn investigate<P: Problem>(
    program: &Program,
    plan: &Plan<P>,
    results: &[CaseResult<P>],
    first_failure: &CaseResult<P>,
    tries: usize,
) -> Result<Investigation<P>> {
    program.reliably(|| {
        let suite = &plan.suite;
        Investigator { program, suite, first_failure, results: results.to_vec() }.run(tries)
    })
}

impl<P: Problem> Investigator<'_, P> {
    fn run(mut self, tries: usize) -> Result<Investigation<P>> {
        let verdict = self.first_failure.outcome.verdict;
        let mut found = Investigation {
            counterexample: self.first_failure.clone(),
            diagnoses: Vec::new(),
            mistakes: Vec::new(),
            worth_following: true,
            notes: Vec::new(),
        };
        // The user's one input is neither compared with others nor shrunk.
        let has_suite = !self.suite.is_empty();
        if has_suite {
            self.probe()?;
            if let Some(other) = other_problem::solved_by(&self.quick_program(), &self.results)? {
                return Ok(Investigation {
                    diagnoses: vec![Diagnosis::OtherProblem(other)],
                    worth_following: false,
                    ..found
                });
            }
            if !verdict.is_costly() {
                self.shrink(tries, &mut found)?;
            } else if !self.first_failure.case.tests_speed() {
                self.shrink_endless(&mut found)?;
            }
        }
        if !verdict.is_costly() && !self.repeats(&mut found.counterexample)? {
            return Ok(Investigation { diagnoses: vec![Diagnosis::OutputVaries], ..found });
        }

        found.diagnoses = diagnose::printing(&self.results, &found.counterexample.outcome);
        if has_suite {
            self.results.push(found.counterexample.clone());
            found.mistakes = diagnose::known_mistakes(&self.results, self.suite);
        }
        found.worth_following &= !found.counterexample.outcome.right_numbers;
        Ok(found)
    }

    /// Runs the small cases, which tell causes apart.
    fn probe(&mut self) -> Result<()> {
        let is_tried = |case: &&Arc<_>| self.results.iter().any(|it| Arc::ptr_eq(&it.case, case));
        let wanted = self.suite.iter().filter(|case| !case.large && !is_tried(case));
        let mut cases: Vec<_> = wanted.cloned().collect();
        cases.sort_by_cached_key(|case| diagnose::may_never_end(case));

        let program = self.quick_program();
        let halts = |result: &CaseResult<P>| result.outcome.verdict.is_costly();
        let known = usize::from(halts(self.first_failure));
        for _ in known..COSTLY_PROBES {
            let results = in_order(&cases, |case| program.explore(case), halts)?;
            cases.drain(..results.len());
            self.results.extend(results);
        }
        Ok(())
    }

    /// The most that a run took, of those that ended by themselves.
    fn slowest(&self) -> Option<Duration> {
        let ended = self.results.iter().filter(|result| !result.outcome.verdict.is_costly());
        ended.map(|result| result.outcome.run.cpu).max()
    }

    /// The program under a time limit that no small case comes near, so that a hang costs little.
    fn quick_program(&self) -> Program {
        self.program.within((10 * self.slowest().unwrap_or_default()).max(Duration::from_secs(1)))
    }

    fn shrink(&self, tries: usize, found: &mut Investigation<P>) -> Result<()> {
        let verdict = self.first_failure.outcome.verdict;
        let failures = self.results.iter().filter(|result| result.outcome.verdict == verdict);
        // Wrong numbers tell more than right ones that are badly printed.
        let start = failures
            .min_by_key(|result| (result.outcome.right_numbers, shrink::weight(&result.case.input)))
            .unwrap_or(self.first_failure);

        let program = self.quick_program();
        let shrunk = shrink::shrink(&start.case.input, tries, |input| {
            let result = program.explore(&Arc::new(TestCase::new(String::new(), input)))?;
            let outcome = &result.outcome;
            Ok(if outcome.verdict.is_costly() {
                Tried::HitALimit
            } else if outcome.verdict == verdict
                && outcome.right_numbers <= start.outcome.right_numbers
            {
                Tried::Fails(result)
            } else {
                Tried::Passes
            })
        })?;
        found.counterexample = shrunk.failure.unwrap_or_else(|| start.clone());
        if !shrunk.finished {
            found.notes.push(Note::ShrinkingUnfinished);
        }
        Ok(())
    }

    /// Shrinks a small case that runs into a limit. A try that is still running after a short time
    /// counts as failing, so the result is run once more under the real limits.
    fn shrink_endless(&self, found: &mut Investigation<P>) -> Result<()> {
        let first = self.first_failure;
        let start_up = self.results.iter().find(|it| !it.outcome.verdict.is_costly());
        let start_up = start_up.map_or(SHORT_LIMIT, |it| it.outcome.run.cpu);
        let program = self.program.within(SHORT_LIMIT + 2 * start_up);
        let shrunk = shrink::shrink(&first.case.input, ENDLESS_TRIES, |input| {
            let result = program.fresh(&Arc::new(TestCase::new(String::new(), input)))?;
            Ok(if result.outcome.verdict.is_costly() {
                Tried::Fails(result)
            } else {
                Tried::Passes
            })
        })?;
        if let Some(shrunk) = shrunk.failure {
            let again = self.program.fresh(&shrunk.case)?;
            if again.outcome.verdict == first.outcome.verdict {
                found.counterexample = again;
            }
        }
        Ok(())
    }

    /// Whether `failure` comes out the same in fresh processes, one of whose runs it then holds.
    fn repeats(&self, failure: &mut CaseResult<P>) -> Result<bool> {
        let cases = vec![&failure.case; if failure.case.large { 1 } else { RERUNS }];
        let differs = |again: &CaseResult<P>| !again.outcome.agrees_with(&failure.outcome);
        let reruns = in_order(&cases, |case| self.program.fresh(case), differs)?;
        match reruns.last() {
            Some(again) if !differs(again) => *failure = again.clone(),
            // Slowness on a busy machine is not output that varies.
            Some(again) if again.outcome.verdict == Verdict::TimeLimit => {}
            _ => {
                self.program.warm.iter().for_each(|warm| warm.turn_off());
                return Ok(false);
            }
        }
        Ok(true)
    }
}

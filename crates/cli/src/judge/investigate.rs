//! From a failure to a small counterexample and what is known of its cause.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Mistake, Problem};

use super::cases::TestCase;
use super::diagnose::{self, Diagnosis};
use super::facts::Fact;
use super::judgement::Note;
use super::plan::Plan;
use super::program::Program;
use super::shrink::{self, Tried};
use super::verdict::{CaseResult, Verdict};
use super::{facts, other_problem};
use crate::runner::pool::in_order;

/// After how many probes that run into a limit the probing ends.
const COSTLY_PROBES: usize = 2;
/// How often a small counterexample is run again, to see that it fails in the same way.
const RERUNS: usize = 4;

pub struct Investigation<P: Problem> {
    pub counterexample: CaseResult<P>,
    /// What is amiss apart from the rules.
    pub diagnoses: Vec<Diagnosis>,
    /// The known mistakes that would do just what the program did.
    pub mistakes: Vec<&'static Mistake<P>>,
    /// What the runs prove.
    pub facts: Vec<Fact>,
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
            facts: Vec::new(),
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
            }
        }
        if !verdict.is_costly() && !self.repeats(&mut found.counterexample)? {
            return Ok(Investigation { diagnoses: vec![Diagnosis::OutputVaries], ..found });
        }

        found.diagnoses = diagnose::printing(&self.results, &found.counterexample.outcome);
        if has_suite {
            let printed_nothing = self.results.iter().all(|result| result.outcome.answer.is_none());
            if found.diagnoses.is_empty() || !printed_nothing {
                found.facts = facts::proved(&self.results);
            }
            self.results.push(found.counterexample.clone());
            found.mistakes = diagnose::known_mistakes(&self.results, self.suite);
        }
        found.worth_following &= !found.counterexample.outcome.right_numbers;
        Ok(found)
    }

    /// Runs the cases that would tell causes apart: the small ones, or the large ones for a program
    /// that is only slow.
    fn probe(&mut self) -> Result<()> {
        let for_speed = facts::is_only_slow(&self.results);
        let is_tried = |case: &&Arc<_>| self.results.iter().any(|it| Arc::ptr_eq(&it.case, case));
        let wanted = self.suite.iter().filter(|case| case.large == for_speed);
        let mut cases: Vec<_> = wanted.filter(|case| !is_tried(case)).cloned().collect();
        cases.sort_by_cached_key(|case| diagnose::may_never_end(case));

        let program = if for_speed { self.program.clone() } else { self.quick_program() };
        let halts = |result: &CaseResult<P>| !for_speed && result.outcome.verdict.is_costly();
        for _ in 0..COSTLY_PROBES {
            let results = in_order(&cases, |case| program.explore(case), halts)?;
            cases.drain(..results.len());
            self.results.extend(results);
        }
        Ok(())
    }

    /// The program under a time limit that no small case comes near, so that a hang costs little.
    fn quick_program(&self) -> Program {
        let ended = self.results.iter().filter(|result| !result.outcome.verdict.is_costly());
        let slowest = ended.map(|result| result.outcome.run.cpu).max().unwrap_or_default();
        let mut program = self.program.clone();
        program.limits.time = (10 * slowest).max(Duration::from_secs(1)).min(program.limits.time);
        program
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

//! The solution that a search works on.

use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Format, Problem};

use super::cases::{self, Case};
use super::parts::{self, PartState};
use crate::logs::answer;
use crate::runner::{Built, Limits, Program, Solution};
use crate::source::Syntax;

/// For one run on a tiny case, outside a schema.
const TIME: Duration = Duration::from_secs(1);

pub struct Subject {
    pub solution: Solution,
    pub syntax: Syntax,
    pub limits: Limits,
    /// Whether the verdict overlooks a bad exit after the answer.
    pub overlooks_exit: bool,
    /// The suite's small cases.
    pub small: Vec<Case>,
    /// Some cases with what the solution answered, right or wrong. A schema must answer the same.
    pub answered: Vec<Case>,
    // What depends on the problem, so that the rest of the search need not.
    pub(super) format: &'static Format,
    pub(super) random: fn() -> Vec<Case>,
    pub(super) follow: fn(&Solution, Limits) -> Result<Vec<PartState>>,
}

impl Subject {
    /// Of a solution that is judged strictly, with no cases yet.
    pub fn new<P: Problem>(solution: &Solution, syntax: Syntax, limits: Limits) -> Self {
        let mut solution = solution.clone();
        solution.files[0].text = solution.main().text.lines().flat_map(|it| [it, "\n"]).collect();
        Self {
            solution,
            syntax,
            limits,
            overlooks_exit: false,
            small: Vec::new(),
            answered: Vec::new(),
            format: P::FORMAT,
            random: cases::random::<P>,
            follow: parts::follow::<P>,
        }
    }

    /// The solution with `text` for its main file.
    pub fn with(&self, text: &str) -> Solution {
        let mut solution = Solution { warm: false, ..self.solution.clone() };
        solution.files[0].text = text.into();
        solution
    }

    /// Builds `text` for the main file, and gives what it prints for an input.
    pub fn build(&self, text: &str) -> Result<Option<impl Fn(&str) -> Result<String> + use<>>> {
        let Built::Ready(program) = Program::build(&self.with(text), self.limits.memory)? else {
            return Ok(None);
        };
        let limits = Limits { time: self.limits.time.min(TIME), ..self.limits };
        Ok(Some(move |input: &str| Ok(program.run(input, limits)?.stdout)))
    }

    /// Whether `text`, built by itself, passes the `cases`. `None` if it does not build.
    pub fn passes(&self, text: &str, cases: &[Case]) -> Result<Option<bool>> {
        let Some(run) = self.build(text)? else { return Ok(None) };
        for case in cases {
            if !case.accepts(answer::read(&run(&case.input)?, &case.answers[0]).answer.as_ref()) {
                return Ok(Some(false));
            }
        }
        Ok(Some(true))
    }
}

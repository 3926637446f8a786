//! The search: one round for each edit. Every bound is a count, so the result is the same on any
//! machine.

use std::cell::Cell;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Input, Problem};

use super::Proof;
use super::cases::Case;
use super::kinds::sizes;
use super::round::Round;
use super::suspects::Suspects;
use crate::follow::finding::Finding;
use crate::runner::Solution;
use crate::source::{Source, Syntax, apply};

/// How often the judge is asked.
const MOST_PROOFS: usize = 8;

pub struct Search<'a, P> {
    pub solution: &'a Solution,
    pub syntax: Syntax,
    /// The suite's small cases.
    pub small: Vec<Case<P>>,
    /// Judges a text for the main file.
    pub judge: &'a dyn Fn(&str) -> Result<Judged<P>>,
    pub progress: &'a ProgressBar,
    pub proofs: Cell<usize>,
}

pub enum Judged<P> {
    Proved(Proof),
    Fails(Failure<P>),
    /// It does not build, or passes in a way that is not to be shown.
    Refused,
}

pub struct Failure<P> {
    pub input: Input<P>,
    pub overflows_stack: bool,
}

/// The text of a main file, and what is proved of it.
pub type Found = Option<(String, Proof)>;

/// The solution after some edits, while it still fails.
pub struct Stage<P> {
    pub text: String,
    pub fails: Case<P>,
    pub suspects: Suspects,
}

impl<P: Problem> Search<'_, P> {
    /// `finding` is what following made of the `failure`.
    pub fn run(&self, failure: &Failure<P>, finding: &Finding) -> Result<Found> {
        let text =
            &String::from_iter(self.solution.main().text.lines().map(|line| format!("{line}\n")));
        if let Some(found) = self.with_room(text, failure)? {
            return Ok(Some(found));
        }
        let stage = Stage {
            text: text.into(),
            fails: Case::new(&failure.input),
            suspects: Suspects::of(finding, &self.solution.main().text),
        };
        Round { search: self, stage: &stage }.run()
    }

    pub(super) fn prove(&self, text: String) -> Result<Found> {
        Ok(match self.judged(&text)? {
            Judged::Proved(proof) => Some((text, proof)),
            Judged::Fails(failure) => self.with_room(&text, &failure)?,
            Judged::Refused => None,
        })
    }

    /// Tries larger arrays or a deeper stack, if the `failure` may be for want of those.
    pub(super) fn with_room(&self, text: &str, failure: &Failure<P>) -> Result<Found> {
        let source = Source::parse(text, self.syntax);
        let ways = sizes::edits(&source, P::FORMAT, failure.input.shape(), failure.overflows_stack);
        for edits in ways {
            let text = apply(text, &edits);
            if let Judged::Proved(proof) = self.judged(&text)? {
                return Ok(Some((text, proof)));
            }
        }
        Ok(None)
    }

    pub(super) fn judged(&self, text: &str) -> Result<Judged<P>> {
        self.proofs.set(self.proofs.get() + 1);
        if self.proofs.get() > MOST_PROOFS { Ok(Judged::Refused) } else { (self.judge)(text) }
    }
}

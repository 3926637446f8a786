//! Has the text of an edited main file judged, a limited number of times.

use std::cell::Cell;

use anyhow::Result;
use shark_core_grid::Shape;

use super::cases::Case;
use super::kinds::sizes;
use super::subject::Subject;
use crate::source::{Source, apply};

/// How often the judge is asked in one search.
const MOST_PROOFS: usize = 8;

/// What the judge says of a text.
pub enum Ruling {
    Proved,
    Refuted(Refutation),
    /// It does not build, or passes in a way that is not to be shown.
    Refused,
}

/// A case that a text fails.
#[derive(Clone)]
pub struct Refutation {
    pub case: Case,
    pub shape: Shape,
    pub overflows_stack: bool,
}

pub struct Prover<'a> {
    subject: &'a Subject,
    judge: &'a dyn Fn(&str) -> Result<Ruling>,
    asked: Cell<usize>,
}

impl<'a> Prover<'a> {
    pub fn new(subject: &'a Subject, judge: &'a dyn Fn(&str) -> Result<Ruling>) -> Self {
        Self { subject, judge, asked: Cell::new(0) }
    }

    pub fn judge(&self, text: &str) -> Result<Ruling> {
        self.asked.set(self.asked.get() + 1);
        if self.asked.get() > MOST_PROOFS { Ok(Ruling::Refused) } else { (self.judge)(text) }
    }

    /// `text` with larger arrays or a deeper stack, if it fails for want of those. No small case
    /// can try such an edit, so it goes straight to the judge.
    pub fn enlarged(&self, text: &str, refutation: &Refutation) -> Result<Option<String>> {
        let Subject { syntax, format, .. } = *self.subject;
        let source = Source::parse(text, syntax);
        for edits in sizes::edits(&source, format, refutation.shape, refutation.overflows_stack) {
            let text = apply(text, &edits);
            if matches!(self.judge(&text)?, Ruling::Proved) {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }
}

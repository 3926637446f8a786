//! The search: one round for each edit. Every bound is a count, so the result is the same on any
//! machine.

use std::cell::Cell;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Input, Problem};

use super::cases::Case;
use super::kinds::room;
use super::progress::Nominee;
use super::round::{Outcome, Round};
use super::suspects::Suspects;
use super::{Proof, progress};
use crate::follow::Follower;
use crate::follow::finding::Finding;
use crate::frames;
use crate::runner::{Limits, Solution};
use crate::source::{Source, Syntax, apply};

const MOST_EDITS: usize = 3;
/// How often the judge is asked.
const MOST_PROOFS: usize = 8;

pub struct Search<'a, P> {
    pub solution: &'a Solution,
    pub syntax: Syntax,
    pub limits: Limits,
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
    /// `finding` is about the `failure`.
    pub fn run(&self, failure: &Failure<P>, finding: &Finding) -> Result<Found> {
        let text =
            &String::from_iter(self.solution.main().text.lines().map(|line| format!("{line}\n")));
        if let Some(found) = self.with_room(text, failure)? {
            return Ok(Some(found));
        }
        let mut stage = Stage {
            text: text.into(),
            fails: Case::new(&failure.input),
            suspects: Suspects::of(finding, &self.solution.main().text),
        };
        let mut followers: Vec<(String, Follower<P>)> = Vec::new();
        for edits in 1..=MOST_EDITS {
            let nominees = match (Round { search: self, stage: &stage }).run(edits < MOST_EDITS)? {
                Outcome::Found(found) => return Ok(Some(found)),
                Outcome::Nominees(nominees) => nominees,
            };
            if followers.is_empty() && !nominees.is_empty() {
                followers.push((text.into(), self.follower(text)?));
            }
            let Some((_, last)) = followers.last() else { break };
            let Some((next, follower)) = self.advance(&stage, last, nominees)? else { break };
            followers.push((next.text.clone(), follower));
            stage = next;
        }
        let Some(frame) = finding.wrong_frame() else { return Ok(None) };
        let phase = frames::moment::<P>(frame).1;
        for (text, follower) in followers.into_iter().skip(1) {
            if progress::is_mended(&follower, phase, &self.small)? {
                return Ok(Some((text, Proof::Phase(phase))));
            }
        }
        Ok(None)
    }

    /// The first nominee whose grids stay right for longer, or else as long, with a clear gain.
    fn advance(
        &self,
        stage: &Stage<P>,
        follower: &Follower<P>,
        nominees: Vec<Nominee<P>>,
    ) -> Result<Option<(Stage<P>, Follower<P>)>> {
        let before = progress::reach(follower, &stage.fails)?;
        let can_improve = before.is_some() && follower.on_sample.wrong_frame().is_some();
        let mut level = None;
        for Nominee { text, fails, is_clear_gain } in nominees {
            let follower = self.follower(&text)?;
            let after = progress::reach(&follower, &stage.fails)?;
            if before.is_some_and(|old| after.is_none_or(|new| new[0] < old[0] || new[1] < old[1]))
            {
                continue;
            }
            let suspects = Suspects::of(&follower.look(&fails.input, None)?, &text);
            let next = (Stage { text, fails, suspects }, follower);
            if before.is_some() && after > before || !can_improve && is_clear_gain {
                return Ok(Some(next));
            }
            level = level.or(is_clear_gain.then_some(next));
        }
        Ok(level)
    }

    fn follower(&self, text: &str) -> Result<Follower<P>> {
        let mut solution = self.solution.clone();
        solution.files[0].text = text.into();
        Follower::new(Some(&solution), self.limits)
    }

    pub(super) fn prove(&self, text: String) -> Result<Found> {
        Ok(match self.judged(&text)? {
            Judged::Proved(proof) => Some((text, proof)),
            Judged::Fails(failure) => self.with_room(&text, &failure)?,
            Judged::Refused => None,
        })
    }

    /// Tries larger arrays or a deeper stack, if the `failure` may be for want of those.
    fn with_room(&self, text: &str, failure: &Failure<P>) -> Result<Found> {
        let largest =
            P::FORMAT.contest_sizes().last().and_then(|size| P::FORMAT.shape(size, 1).ok());
        let source = Source::parse(text, self.syntax);
        let (side, largest) = (failure.input.shape().side, largest.map_or(0, |shape| shape.side));
        let ways = if failure.overflows_stack && self.syntax == Syntax::Python {
            vec![room::deeper_stack(&source)]
        } else {
            room::larger_arrays(&source, side, largest)
        };
        for edits in ways {
            let text = apply(text, &edits);
            if let Judged::Proved(proof) = self.judged(&text)? {
                return Ok(Some((text, proof)));
            }
        }
        Ok(None)
    }

    fn judged(&self, text: &str) -> Result<Judged<P>> {
        self.proofs.set(self.proofs.get() + 1);
        if self.proofs.get() > MOST_PROOFS { Ok(Judged::Refused) } else { (self.judge)(text) }
    }
}

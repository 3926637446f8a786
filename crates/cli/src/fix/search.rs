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
use crate::runner::{Limits, Solution, pool};
use crate::source::{Source, Syntax, apply};

pub const MOST_EDITS: usize = 3;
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

/// What an edit gains, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    /// The grids stay right for longer, or else cannot tell and more answers are right.
    Sure,
    InAnswers,
    None,
}

impl<P: Problem> Search<'_, P> {
    /// `finding` is what the `follower` made of the `failure`.
    pub fn run(
        &self,
        failure: &Failure<P>,
        follower: Option<&Follower<P>>,
        finding: &Finding,
    ) -> Result<Found> {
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
        for edit in 1..=MOST_EDITS {
            let nominees = match (Round { search: self, stage: &stage }).run(edit)? {
                Outcome::Found(found) => return Ok(Some(found)),
                Outcome::Nominees(nominees) => nominees,
            };
            let Some(last) = followers.last().map(|it| &it.1).or(follower) else { break };
            let Some((next, follower)) = self.advance(&stage, last, nominees)? else { break };
            followers.push((next.text.clone(), follower));
            stage = next;
        }
        let Some(frame) = finding.wrong_frame() else { return Ok(None) };
        let phase = frames::moment::<P>(frame).1;
        for (text, follower) in followers {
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
        if nominees.is_empty() {
            return Ok(None);
        }
        let before = progress::reach(follower, &stage.fails)?;
        let can_improve = before.is_some() && follower.on_sample.wrong_frame().is_some();
        let (solution, limits) = (self.solution, self.limits);
        let follow = |nominee: &Nominee<P>| {
            let mut solution = solution.clone();
            solution.files[0].text.clone_from(&nominee.text);
            let follower = Follower::build(&solution, limits)?;
            let after = progress::reach(&follower, &stage.fails)?;
            let falls_back = before
                .is_some_and(|old| after.is_none_or(|new| new[0] < old[0] || new[1] < old[1]));
            let gain = match nominee.is_clear_gain {
                _ if falls_back => Gain::None,
                _ if before.is_some() && after > before => Gain::Sure,
                true if can_improve => Gain::InAnswers,
                true => Gain::Sure,
                false => Gain::None,
            };
            Ok((gain, follower))
        };
        let followed = pool::in_order(&nominees, follow, |it| it.0 == Gain::Sure)?;
        let best = followed.into_iter().zip(nominees).min_by_key(|((gain, _), _)| *gain);
        let Some(((Gain::Sure | Gain::InAnswers, follower), Nominee { text, fails, .. })) = best
        else {
            return Ok(None);
        };
        let suspects = Suspects::of(&follower.look(&fails.input, None)?, &text);
        Ok(Some((Stage { text, fails, suspects }, follower)))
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
        let largest =
            P::FORMAT.contest_sizes().last().and_then(|size| P::FORMAT.shape(size, 1).ok());
        let source = Source::parse(text, self.syntax);
        let (side, largest) = (failure.input.shape().side, largest.map_or(0, |shape| shape.side));
        let ways = if failure.overflows_stack && self.syntax == Syntax::Python {
            vec![room::deeper_stack(&source)]
        } else {
            room::within_arrays(&source, side, largest)
        };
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

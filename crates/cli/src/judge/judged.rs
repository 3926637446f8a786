//! A judgement, with what it takes to go on from it: to play its run, or to search for a fix.

use anyhow::Result;
use shark_core_grid::{Answer, Input, Problem};

use super::attempt::Attempt;
use super::cases::TestCase;
use super::following;
use super::judgement::Judgement;
use super::plan::Plan;
use super::probed::Probed;
use super::settings::Settings;
use super::slow::Timing;
use super::submission::Submission;
use super::verdict::Outcome;
use crate::follow::Follower;

pub struct Judged<P: Problem> {
    pub judgement: Judgement<P>,
    /// The solution as the learner wrote it.
    pub(super) submission: Submission,
    /// The attempt of the deepest report.
    pub(super) attempt: Attempt<P>,
    /// Of that attempt, if it was followed.
    pub(super) follower: Option<Follower<P>>,
    pub(super) plan: Plan<P>,
    pub(super) settings: Settings,
}

/// The input that a solution is played on, and the answer that it gave there.
pub struct Played<P> {
    pub input: Input<P>,
    pub printed: Option<Answer>,
}

impl<P: Problem> Judged<P> {
    /// Picks the input to play, and sees that the deepest report has followed the run on it. It is
    /// the counterexample, or else the user's one input or the problem's example.
    pub fn play(&mut self) -> Result<Played<P>> {
        let report = self.judgement.deepest_mut();
        let failure = match report.timing {
            Some(Timing::Slow { .. }) => None,
            _ => report.counterexample.as_ref(),
        };
        let input: Input<P> = match (failure, self.plan.cases.first()) {
            (Some(failure), _) => failure.case.input.clone(),
            (None, Some(own)) if report.one_input => own.input.clone(),
            _ => P::EXAMPLE.parse()?,
        };
        let Some(program) = self.attempt.program() else {
            return Ok(Played { input, printed: None });
        };
        let (run, printed) = match failure {
            Some(failure) => (failure.outcome.run.clone(), failure.outcome.answer.clone()),
            None => {
                let run = (program.run)(&input.to_string(), program.limits)?;
                let case = TestCase::new(String::new(), input.clone());
                (run.clone(), Outcome::of(run, &case, &program.tolerance).answer)
            }
        };
        if report.followed.history.frames.is_empty() && report.followed.gave_up.is_none() {
            let follower = following::start(&self.attempt, &mut Probed::default(), report.verdict);
            report.followed = follower.wait()?.follow(&input, &run)?;
        }
        Ok(Played { input, printed })
    }
}

//! Picks the input that a solution is played on, and sees that its run there has been followed.

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::probed::Probed;
use super::slow::Timing;
use super::{Judged, following};

impl<P: Problem> Judged<P> {
    /// The input of the deepest report's `followed`: the counterexample, or else the user's one
    /// input or the problem's example.
    pub fn play(&mut self) -> Result<Input<P>> {
        let report = self.judgement.deepest_mut();
        let is_only_slow = matches!(report.timing, Some(Timing::Slow { .. }));
        let failure = report.counterexample.as_ref().filter(|_| !is_only_slow);
        let input: Input<P> = match (failure, self.plan.cases.first()) {
            (Some(failure), _) => failure.input.parse()?,
            (None, Some(own)) if report.one_input => own.input.clone(),
            _ => P::EXAMPLE.parse()?,
        };
        let followed = &report.followed;
        let is_untried = followed.history.frames.is_empty() && followed.gave_up.is_none();
        if let Some(program) = self.attempt.program().filter(|_| is_untried) {
            let run = match failure {
                Some(failure) => failure.run.clone(),
                None => (program.run)(&input.to_string(), program.limits)?,
            };
            let follower = following::start(&self.attempt, &mut Probed::default(), report.verdict);
            report.followed = follower.wait()?.follow(&input, &run)?;
        }
        Ok(input)
    }
}

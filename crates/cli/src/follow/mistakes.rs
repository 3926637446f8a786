//! Holds the catalogue's known mistakes against a followed run.

use shark_core_grid::{Effect, Grid, Input, Mistake, Problem};

use super::Follower;
use super::finding::{Deed, Finding, Point};
use crate::frames;

/// The mistakes whose search takes in the wrong cells. A wrong count may give the same answers.
const WRONG_SEARCHES: [&str; 4] = [
    "search-starts-on-empty-cells",
    "search-crosses-empty-cells",
    "search-stops-at-neighbours",
    "groups-join-by-corners",
];

impl<P: Problem> Follower<P> {
    /// Of the mistakes that give the program's answers, those that `finding` bears out. A small input
    /// may fit by chance, so the sample must go wrong as one of them does too.
    pub fn borne_out(
        &self,
        mut mistakes: Vec<&'static Mistake<P>>,
        input: &Input<P>,
        finding: &Finding,
    ) -> Vec<&'static Mistake<P>> {
        let fits_sample =
            mistakes.iter().any(|it| self.on_sample.bears_out(&self.sample, it) != Some(false));
        mistakes.retain(|it| fits_sample && finding.bears_out(input, it) != Some(false));
        if mistakes.is_empty() {
            mistakes.extend(self.known_mistake(input, finding));
        }
        mistakes
    }

    /// The one known mistake that leaves just the wrong grid of `finding`, and that of the sample too.
    /// It goes by the first wrong phase alone, so other faults do not hide it.
    fn known_mistake(&self, input: &Input<P>, finding: &Finding) -> Option<&'static Mistake<P>> {
        let shows = |finding: &Finding, input, mistake| {
            // Many a mistake does nothing in some phase, and so does a program that is not written yet.
            let held = finding.wrong_frame().and_then(|frame| finding.history.frames.get(frame));
            let has_acted = held.is_some_and(|held| held.writes.iter().any(|it| it.old != it.new));
            has_acted
                && matches!(finding.point, Some(Point::Grid(_)))
                && finding.bears_out(input, mistake) == Some(true)
        };
        let mut fitting = P::MISTAKES
            .iter()
            .filter(|&it| shows(finding, input, it) && shows(&self.on_sample, &self.sample, it));
        fitting.next().filter(|_| fitting.next().is_none())
    }
}

impl Finding {
    /// Whether `mistake`, in some form, would have kept the grids right as long as this run on `input`
    /// did, and then gone wrong in the same way. `None` if the run cannot tell.
    fn bears_out<P: Problem>(&self, input: &Input<P>, mistake: &Mistake<P>) -> Option<bool> {
        let point =
            self.point.as_ref().filter(|_| matches!(mistake.effect, Effect::Rule { .. }))?;
        let habit = self.history.habit;
        let right = frames::grids(input, frames::habit_rules::<P>(habit).as_ref());
        let fits = |form| {
            let rules = mistake.apply(frames::habit_rules::<P>(habit).unwrap_or_default(), form);
            let mut frames: Vec<(Grid, Option<i64>)> = vec![(input.grid(), None)];
            let answer =
                P::watch(input, Some(&rules), |it| frames.push((it.grid.clone(), it.scene.lost())));
            let is_right_before =
                |end| frames.iter().map(|it| &it.0).take(end).eq(right.iter().take(end));
            // A mistaken tornado may stop early.
            let at = |frame: usize| &frames[frame.min(frames.len() - 1)];
            match point {
                Point::Input => false,
                Point::Grid(wrong) => {
                    is_right_before(frames.len().min(*wrong.span.start()))
                        && at(wrong.frame).0 == wrong.actual
                }
                Point::Lost { step, actual, .. } => at(*step).1 == Some(*actual),
                Point::Answer(number) => {
                    is_right_before(right.len())
                        && !(self.deed == Some(Deed::FindsGroups)
                            && WRONG_SEARCHES.contains(&mistake.id))
                        && number.is_none_or(|it| answer.numbers()[it.index] == it.actual)
                }
            }
        };
        Some((0..mistake.forms()).any(fits))
    }
}

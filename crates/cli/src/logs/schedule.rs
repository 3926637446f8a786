//! Programs that print at the same places in every step.

use shark_core_grid::Problem;

use crate::frames::can_change;

/// When a program prints its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Before the first step.
    pub start: bool,
    /// In each step, after this many of its phases. 0 is before the step.
    pub points: Vec<usize>,
    /// Whether it takes a harmless step more, and prints that too.
    spare_step: bool,
    /// After the last step.
    pub end: bool,
}

impl Schedule {
    /// Every schedule for `P`, the commonest first.
    pub(super) fn all<P: Problem>() -> Vec<Self> {
        let is_point = |&done: &usize| done == 0 || can_change::<P>(done);
        let mut choices: Vec<Vec<usize>> = vec![Vec::new()];
        for point in (0..=P::PHASES.len()).rev().filter(is_point) {
            let with_point = choices.iter().map(|later| [&[point], &later[..]].concat());
            choices.extend(with_point.collect::<Vec<_>>());
        }
        let mut all = Vec::new();
        for points in &choices {
            for spare_step in [false, true] {
                for (start, end) in [(false, false), (true, false), (false, true), (true, true)] {
                    let can_spare = P::SPARE_STEP && !points.is_empty();
                    if (end || !points.is_empty()) && (can_spare || !spare_step) {
                        all.push(Self { start, points: points.clone(), spare_step, end });
                    }
                }
            }
        }
        all.sort_by_key(|it| (it.points.contains(&0), it.end && !it.points.is_empty(), it.start));
        all
    }

    /// The frame of each grid that it prints. One past the last frame is a spare step's.
    pub(super) fn frames<P: Problem>(&self, last: usize) -> impl Iterator<Item = usize> {
        let phases = P::PHASES.len();
        let end = last + usize::from(self.spare_step && last > 0) * phases;
        // Without this, a schedule with no points would walk through every step.
        let step_starts = (0..if self.points.is_empty() { 0 } else { end }).step_by(phases);
        let in_steps = step_starts.flat_map(|start| self.points.iter().map(move |it| start + it));
        self.start.then_some(0).into_iter().chain(in_steps).chain(self.end.then_some(end))
    }
}

//! Programs that print at the same places in every step.

use std::cmp::Ordering;

use shark_core_grid::Problem;

use super::fingerprint::Fingerprint;
use super::frames::can_change_grid;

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

/// How a log's grids compare with the frames that a schedule prints.
#[derive(Clone)]
pub struct Fit {
    pub schedule: Schedule,
    /// How the log's length compares with the schedule's.
    pub length: Ordering,
    /// How many grids are right, from the first.
    pub right: usize,
    /// How many are wrong in all.
    pub wrong: usize,
    /// The frame of the last of those right grids, or 0.
    pub last_right: usize,
    /// The frame that the first wrong grid should be.
    pub missed: Option<usize>,
}

impl Schedule {
    /// Every schedule for `P`, the commonest first.
    pub fn all<P: Problem>() -> Vec<Self> {
        let is_point = |&done: &usize| done == 0 || can_change_grid(P::PHASES[done - 1]);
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
    fn frames<P: Problem>(&self, last: usize) -> impl Iterator<Item = usize> {
        let phases = P::PHASES.len();
        let end = last + usize::from(self.spare_step && last > 0) * phases;
        // Without this, a schedule with no points would walk through every step.
        let step_starts = (0..if self.points.is_empty() { 0 } else { end }).step_by(phases);
        let in_steps = step_starts.flat_map(|start| self.points.iter().map(move |it| start + it));
        self.start.then_some(0).into_iter().chain(in_steps).chain(self.end.then_some(end))
    }

    /// `None` if the log cannot have been printed so, right or wrong: where the schedule prints
    /// one frame twice, the log has two different grids.
    pub fn fit<P: Problem>(self, frames: &[Fingerprint], grids: &[Fingerprint]) -> Option<Fit> {
        let last = frames.len() - 1;
        let printed: Vec<usize> = self.frames::<P>(last).take(grids.len() + 1).collect();
        let mut neighbours = printed.windows(2).zip(grids.windows(2));
        if neighbours.any(|(frames, grids)| frames[0] == frames[1] && grids[0] != grids[1]) {
            return None;
        }
        let is_wrong =
            |&index: &usize| frames.get(printed[index]).is_some_and(|&it| it != grids[index]);
        let compared = 0..printed.len().min(grids.len());
        let first_wrong = compared.clone().find(is_wrong);
        let right = first_wrong.unwrap_or(compared.end);
        Some(Fit {
            schedule: self,
            length: grids.len().cmp(&printed.len()),
            right,
            wrong: compared.filter(is_wrong).count(),
            last_right: printed[..right].last().map_or(0, |&frame| frame.min(last)),
            missed: first_wrong.map(|index| printed[index]),
        })
    }
}

#[cfg(test)]
mod tests {
    use shark_rain::Rain;
    use shark_tornado::Tornado;

    use super::*;

    fn printed<P: Problem>(last: usize) -> Vec<Vec<usize>> {
        Schedule::all::<P>().iter().map(|it| it.frames::<P>(last).collect()).collect()
    }

    #[test]
    fn rain_is_printed_round_any_phase_that_changes_it() {
        let all = printed::<Rain>(8);
        for frames in [&[8][..], &[0, 8], &[4, 8], &[0, 4, 4, 8], &[2, 3, 4, 6, 7, 8], &[3, 7, 8]] {
            assert!(all.iter().any(|it| it == frames), "{frames:?}");
        }
        assert!(!all.iter().flatten().any(|frame| [1, 5, 9].contains(frame)));
    }

    #[test]
    fn a_tornado_may_print_a_spare_step_but_never_only_that() {
        let all = printed::<Tornado>(2);
        assert!(all.contains(&vec![1, 2, 3]) && !all.contains(&vec![3]));
    }
}

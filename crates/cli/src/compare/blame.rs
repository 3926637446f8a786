//! From a wrong grid in a log to the phases that may have made it, and the frame to show beside it.

use shark_core_grid::{Grid, Pos, Problem, Tracker};

use super::frames::{Frames, moment};
use super::line_up::{Meant, Miss};
use super::progress::Distance;
use super::wrong_grid::{Until, WrongGrid};

pub struct Blame {
    /// The earliest frame that may be to blame.
    from: usize,
    /// The frames that the grid may have been meant to be, if they are known.
    meant: Vec<usize>,
    /// The nearest of the frames that it may have been meant to be.
    shown: usize,
    until: Until,
    /// In how many cells it differs from that frame.
    pub distance: usize,
}

impl Blame {
    pub fn new<P: Problem>(frames: &Frames<'_, P>, miss: &Miss, printed: &Grid<f64>) -> Self {
        let distances = distances(frames, printed);
        let possible: Vec<usize> = frames.after(miss.last_right).collect();
        let blame = |from, shown, until| Self {
            from,
            meant: Vec::new(),
            shown,
            until,
            distance: distances[shown],
        };
        let until = |shown, last| {
            let (step, phase) = moment::<P>(last);
            if shown == last { Until::Here } else { Until::Later(step, phase) }
        };
        let Some(&from) = possible.first() else {
            return blame(frames.last(), frames.last(), Until::PastTheEnd);
        };
        match &miss.meant {
            Meant::Scheduled(fits) => {
                // Programs misread the input far less often than they get a phase wrong.
                let missed = fits.iter().filter_map(|fit| fit.missed).filter(|&it| it >= from);
                let mut meant: Vec<usize> = missed.collect();
                meant.sort_unstable();
                let scheduled = nearest(&distances, &meant).unwrap_or(0);
                meant.extend(far_nearer_later_frame(&distances, scheduled, &possible));
                match (nearest(&distances, &meant), meant.iter().max()) {
                    (Some(shown), Some(&last)) => {
                        Self { meant, ..blame(from, shown, until(shown, last)) }
                    }
                    // It should be the input, unless the count of grids is chance.
                    _ => blame(0, 0, Until::Unknown),
                }
            }
            Meant::Unscheduled { by, likely } => {
                let last = by.unwrap_or(frames.last()).max(from);
                let in_reach = &possible[..possible.partition_point(|&frame| frame <= last)];
                let shown = nearest(&distances, in_reach).unwrap_or(from);
                let is_agreed = likely.iter().max() == Some(&shown);
                match by {
                    _ if is_agreed || shown == last => blame(from, shown, Until::Here),
                    Some(_) => blame(from, shown, until(shown, last)),
                    None => blame(from, shown, Until::Unknown),
                }
            }
        }
    }

    pub fn wrong_grid<P: Problem>(
        &self,
        frames: &Frames<'_, P>,
        printed: &Grid<f64>,
    ) -> Option<WrongGrid> {
        let cell = self.plainly_wrong_cell(frames, printed)?;
        let actual = Grid::from_fn(printed.side(), |at| printed[at] as i64);
        let rules = frames.rules.as_ref();
        let span = self.from..=self.shown;
        let mut wrong = WrongGrid::spanning(frames.input, rules, span, actual, Some(cell))?;
        let is_inexact = |&at: &Pos| printed[at] != wrong.actual[at] as f64;
        wrong.inexact =
            printed.positions().filter(is_inexact).map(|at| (at, printed[at])).collect();
        wrong.until = self.until;
        Some(wrong)
    }

    /// The first cell that is wrong whichever frame was meant, and that was not merely left as it
    /// was in a grid printed part of the way. Failing that, the first that differs.
    fn plainly_wrong_cell<P: Problem>(
        &self,
        frames: &Frames<'_, P>,
        printed: &Grid<f64>,
    ) -> Option<Pos> {
        let mut others = self.meant.clone();
        if self.until == Until::Unknown {
            others.extend([self.shown.saturating_sub(1), self.shown + 1]);
        }
        let input = frames.input.grid();
        let mut shown = input.clone();
        let mut has_excuse = Grid::from_fn(printed.side(), |_| false);
        let mut look_at = |number, grid: &Grid| {
            if number == self.shown {
                shown = grid.clone();
            } else if others.contains(&number) {
                grid.positions().for_each(|at| has_excuse[at] |= printed[at] == grid[at] as f64);
            }
        };
        look_at(0, &input);
        let last = others.iter().copied().fold(self.shown, usize::max);
        frames.replay(last, |number, frame| look_at(number, frame.grid));
        let wrong = printed.positions().filter(|&at| printed[at] != shown[at] as f64);
        wrong.min_by_key(|&at| has_excuse[at])
    }
}

/// For each frame, in how many cells `printed` differs from it.
fn distances<P: Problem>(frames: &Frames<'_, P>, printed: &Grid<f64>) -> Vec<usize> {
    let mut tracker = Tracker::new(frames.input.grid());
    let mut distance = Distance::new(printed.clone(), tracker.grid());
    let mut distances = vec![distance.cells];
    frames.replay(frames.last(), |_, frame| {
        distance.follow(tracker.follow(frame));
        distances.push(distance.cells);
    });
    distances
}

/// The first of the frames `among` that differs least. One that does not differ at all cannot
/// stand beside a wrong grid, so it comes last.
fn nearest(distances: &[usize], among: &[usize]) -> Option<usize> {
    among.iter().copied().min_by_key(|&frame| (distances[frame] == 0, distances[frame]))
}

/// A log that leaves out steps can have a schedule's count by chance. The sign of it is a frame
/// after the `scheduled` one that differs in half as many cells, or fewer.
fn far_nearer_later_frame(
    distances: &[usize],
    scheduled: usize,
    possible: &[usize],
) -> Option<usize> {
    let later = &possible[possible.partition_point(|&frame| frame <= scheduled)..];
    nearest(distances, later).filter(|&it| (1..=distances[scheduled] / 2).contains(&distances[it]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_frame_is_the_first_that_differs_least() {
        assert_eq!(nearest(&[1, 0, 3, 2, 2], &[1, 2, 3, 4]), Some(3));
    }

    #[test]
    fn only_a_far_nearer_frame_casts_doubt_on_a_schedule() {
        assert_eq!(far_nearer_later_frame(&[9, 1, 6, 4, 3], 2, &[1, 2, 3, 4]), Some(4));
        assert_eq!(far_nearer_later_frame(&[9, 1, 6, 4, 4], 2, &[1, 2, 3, 4]), None);
    }
}

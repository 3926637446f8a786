//! One sequence of grids against the right frames: whether it is right, and if not, where.
//!
//! Its `progress` says what is right whenever it was printed. A `schedule` that fits says which
//! frame a wrong grid should have been. Where several fit, the span holds under all of them.

use std::ops::RangeInclusive;

use shark_core_grid::Problem;

use super::progress::Progress;
use super::schedule::Schedule;
use crate::frames::{Fingerprint, Frames, can_change};

pub(super) enum LineUp {
    Right {
        /// The last frame that the log shows.
        last_frame: usize,
        /// Whether nothing more was to be printed.
        is_whole: bool,
        /// Whether the last grid is the final one.
        reaches_end: bool,
    },
    Wrong {
        /// The first wrong grid's place among the others.
        index: usize,
        /// The frames that may be to blame.
        span: RangeInclusive<usize>,
        /// The frames that the grid is meant to be under some schedule.
        meant: Vec<usize>,
        /// The latest that it is meant to be if the log is cut short, and no more is known.
        likely: Option<usize>,
    },
}

/// A log's grids beside the frames that a schedule prints.
struct Fit {
    schedule: Schedule,
    /// The frame of each grid, and of one more if the schedule goes on.
    frames: Vec<usize>,
    /// How many grids are right, from the first.
    right: usize,
}

impl Fit {
    /// `None` if the log cannot have been printed so, right or wrong: it has too many grids, or two
    /// different ones where the schedule prints one frame twice.
    fn new<P: Problem>(
        schedule: Schedule,
        right: &Frames<'_, P>,
        grids: &[Fingerprint],
    ) -> Option<Self> {
        let frames: Vec<usize> = schedule.frames::<P>(right.last()).take(grids.len() + 1).collect();
        let mut neighbours = frames.windows(2).zip(grids.windows(2));
        if frames.len() < grids.len() || neighbours.any(|(at, it)| at[0] == at[1] && it[0] != it[1])
        {
            return None;
        }
        let is_right = |&(&frame, grid): &(&usize, &Fingerprint)| {
            right.fingerprints.get(frame).is_none_or(|it| it == grid)
        };
        let right = frames.iter().zip(grids).take_while(is_right).count();
        Some(Self { schedule, frames, right })
    }

    /// The frame that the first wrong grid should be.
    fn missed(&self) -> usize {
        self.frames[self.right]
    }

    fn last_right(&self) -> usize {
        self.frames[..self.right].last().copied().unwrap_or(0)
    }
}

/// Lines up `grids`, and gives the schedules that fit. `is_answer_right` is `None` if they are not
/// followed by an answer.
pub(super) fn line_up<P: Problem>(
    frames: &Frames<'_, P>,
    grids: &[Fingerprint],
    progress: &Progress,
    is_answer_right: Option<bool>,
) -> (LineUp, Vec<Schedule>) {
    let count = grids.len();
    let all = Schedule::all::<P>().into_iter().filter_map(|it| Fit::new(it, frames, grids));
    let (mut whole, mut cut_short): (Vec<Fit>, Vec<Fit>) =
        all.partition(|fit| fit.frames.len() == count);
    let right = |last_frame: usize, is_whole| {
        let reaches_end = frames.unchanged_until(last_frame) == frames.last();
        LineUp::Right { last_frame, is_whole, reaches_end }
    };
    let on_schedule = |fit: &Fit, is_whole| {
        (right(fit.last_right().min(frames.last()), is_whole), vec![fit.schedule.clone()])
    };
    if let Some(fit) = whole.iter().find(|fit| fit.right == count) {
        return on_schedule(fit, true);
    }

    // A wrong grid can be an earlier frame, so a schedule that has held may dispute the last one.
    let may_dispute = progress.right > 2 && !progress.prints_part_done;
    let disputes =
        |fit: &Fit| fit.right + 1 == progress.right && fit.missed() > progress.last_seen();
    whole.retain(|fit| fit.right >= progress.right || (may_dispute && disputes(fit)));
    let last_frame = frames.unchanged_until(progress.last_seen());
    let is_whole = last_frame == frames.last();
    let finds_repeats = |fit: &Fit| (progress.right..count - 1).contains(&fit.right);
    let is_frozen = !progress.prints_part_done && whole.iter().any(finds_repeats);
    if progress.unknown.is_none() && !is_frozen {
        let may_stop = !is_whole && is_answer_right.is_none();
        if let Some(fit) = cut_short.iter().find(|fit| fit.right == count && may_stop) {
            return on_schedule(fit, false);
        }
        let is_disputed = !whole.is_empty() && !is_answer_right.unwrap_or(is_whole);
        if !is_disputed && !is_stalled(frames, count, progress, is_answer_right) {
            return (right(last_frame, is_whole), Vec::new());
        }
    }
    if whole.iter().any(|fit| fit.missed() > 0) {
        return scheduled_miss::<P>(whole);
    }

    let index = progress.unknown.unwrap_or(progress.right);
    cut_short.retain(|fit| fit.right == index && progress.seen.len() > 1);
    let likely = cut_short.iter().map(Fit::missed).max();
    let first = if !whole.is_empty() {
        0
    } else if progress.prints_idle_parts && progress.unknown.is_some() {
        // Such a program can show a phase's result before it has finished the phase.
        progress.last_seen().max(after::<P>(0))
    } else {
        after::<P>(progress.last_seen())
    };
    (LineUp::Wrong { index, span: first..=frames.last(), meant: Vec::new(), likely }, Vec::new())
}

/// Whether a log of `count` grids ends in more copies of one than a print after each phase gives.
fn is_stalled<P: Problem>(
    frames: &Frames<'_, P>,
    count: usize,
    progress: &Progress,
    is_answer_right: Option<bool>,
) -> bool {
    let until = frames.unchanged_until(progress.last_seen());
    let idle_phases = (progress.last_seen() + 1..=until).filter(|&it| can_change::<P>(it)).count();
    // A print for each cloud or block repeats itself wherever one changes nothing.
    let may_be_part_done = progress.prints_part_done || is_answer_right == Some(true);
    let is_in_last_step = until + P::PHASES.len() > frames.last();
    count > progress.right.max(1) + idle_phases
        && until != frames.last()
        && !(may_be_part_done && is_in_last_step)
}

/// What holds under all of `fits`. Programs misread the input far less often than they get a phase
/// wrong, so those that blame the input are passed over.
fn scheduled_miss<P: Problem>(mut fits: Vec<Fit>) -> (LineUp, Vec<Schedule>) {
    fits.retain(|fit| fit.missed() > 0);
    let index = fits.iter().map(|fit| fit.right).max().unwrap_or(0);
    let first = fits.iter().map(|fit| after::<P>(fit.last_right())).min().unwrap_or(0);
    let last = fits.iter().map(Fit::missed).max().unwrap_or(0);
    let meant = fits.iter().filter(|fit| fit.right == index).map(Fit::missed).collect();
    let schedules = fits.into_iter().map(|fit| fit.schedule).collect();
    (LineUp::Wrong { index, span: first..=last, meant, likely: None }, schedules)
}

/// The first frame after `frame` that can change the grid.
fn after<P: Problem>(frame: usize) -> usize {
    if can_change::<P>(frame + 1) { frame + 1 } else { frame + 2 }
}

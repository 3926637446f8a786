//! One reading of a log against one set of right frames: whether it is right, and if not, where.
//!
//! There are two kinds of evidence. A `schedule` that prints exactly as many grids as the log has
//! says what each grid should be. The log's `progress` says what is right whenever it was printed.

use std::cmp::Ordering::{Equal, Less};

use shark_core_grid::Problem;

use super::fingerprint::Fingerprint;
use super::frames::Frames;
use super::progress::{Progress, Sight, are_only_frames};
use super::schedule::{Fit, Schedule};

/// The answer at the end of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Missing,
    Right,
    Wrong,
}

pub enum LineUp {
    Right(Pass),
    Wrong(Miss),
}

/// Every grid is right.
pub struct Pass {
    /// `None` if the grids are in order but keep to no schedule.
    pub schedule: Option<Schedule>,
    /// Whether nothing more was to be printed.
    pub is_whole: bool,
    /// Whether the last grid is the final one.
    pub reaches_end: bool,
    /// The last frame that the log shows.
    pub last_frame: usize,
}

/// The first wrong grid.
pub struct Miss {
    /// Its place among the log's grids.
    pub index: usize,
    /// The last frame that is certain to be right, or 0.
    pub last_right: usize,
    pub meant: Meant,
}

/// Which frame a wrong grid was meant to be.
pub enum Meant {
    /// One of those that these schedules miss. Each prints as many grids as the log has.
    Scheduled(Vec<Fit>),
    /// Any after the last right one, up to `by` if a later grid is right. A schedule that holds so
    /// far would make it one of `likely`.
    Unscheduled { by: Option<usize>, likely: Vec<usize> },
}

pub fn line_up<P: Problem>(
    frames: &Frames<'_, P>,
    grids: &[Fingerprint],
    sights: &[Sight],
    ending: Ending,
) -> LineUp {
    let progress = &Progress::of(sights);
    let fit = |schedule: Schedule| schedule.fit::<P>(&frames.fingerprints, grids);
    let fits: Vec<Fit> = Schedule::all::<P>().into_iter().filter_map(fit).collect();
    let all_right = |length| fits.iter().find(|fit| fit.length == length && fit.wrong == 0);
    let reaches_end = grids.last() == frames.fingerprints.last();
    let scheduled_pass = |fit: &Fit| {
        let schedule = Some(fit.schedule.clone());
        let is_whole = fit.length == Equal;
        let reaches_end = fit.last_right == frames.last() || (is_whole && reaches_end);
        LineUp::Right(Pass { schedule, is_whole, reaches_end, last_frame: fit.last_right })
    };
    if let Some(fit) = all_right(Equal) {
        return scheduled_pass(fit);
    }

    let is_in_order = progress.unknown.is_none() && !is_stalled(frames, grids, progress, ending);
    let last_frame = frames.unchanged_until(progress.last_seen);
    let cut_short = all_right(Less);
    let rivals: Vec<&Fit> = fits.iter().filter(|fit| fit.length == Equal).collect();
    let has_only_frames = are_only_frames(sights, frames);
    let ends_well = ending == Ending::Right || (reaches_end && ending == Ending::Missing);
    let is_frozen = |fit: &Fit| shows_a_frozen_grid(fit, grids.len(), progress, ending);
    let convincing = |fit: &&Fit| match cut_short {
        _ if ends_well && has_only_frames => false,
        Some(_) => is_frozen(fit),
        // A log that leaves out some steps is ahead of its schedule too, but has no spare repeats.
        None if is_ahead(fit, sights) => {
            is_in_order && reaches_end && !has_only_frames && outweighs(fit, sights, progress)
        }
        None if is_in_order => is_frozen(fit) || outweighs(fit, sights, progress),
        None => fit.right >= progress.right || outweighs(fit, sights, progress),
    };
    if let Some(miss) = scheduled_miss(rivals.iter().copied().filter(convincing).collect()) {
        return LineUp::Wrong(miss);
    }
    let is_whole = is_in_order && last_frame == frames.last();
    match cut_short {
        Some(fit) if !is_whole => scheduled_pass(fit),
        _ if is_in_order => {
            LineUp::Right(Pass { schedule: None, is_whole, reaches_end: is_whole, last_frame })
        }
        _ => LineUp::Wrong(unscheduled_miss(&fits, progress)),
    }
}

/// Whether the log ends in more copies of one grid than the simulation has.
fn is_stalled<P: Problem>(
    frames: &Frames<'_, P>,
    grids: &[Fingerprint],
    progress: &Progress,
    ending: Ending,
) -> bool {
    let repeats = grids.len() - progress.right;
    let unchanged_until = frames.unchanged_until(progress.last_seen);
    let expected_repeats = frames.copies(progress.last_seen) - usize::from(progress.right > 0);
    // A print for each cloud or block repeats itself wherever one changes nothing.
    let may_be_part_done = progress.prints_part_done || ending == Ending::Right;
    let is_in_last_step = unchanged_until + P::PHASES.len() > frames.last();
    repeats > expected_repeats
        && unchanged_until != frames.last()
        && !(may_be_part_done && is_in_last_step)
}

/// Whether `fit` finds that the grid stopped changing, where a log that was cut short would only
/// have repeats to show for itself. One repeat is too little, unless the program ran to its end.
fn shows_a_frozen_grid(fit: &Fit, grids: usize, progress: &Progress, ending: Ending) -> bool {
    fit.right >= progress.right
        && !fit.schedule.points.is_empty()
        && !progress.prints_part_done
        && (grids - fit.right > 1 || ending == Ending::Wrong)
}

/// Whether the grid that `fit` calls wrong is a later frame, with none but right grids before it.
fn is_ahead(fit: &Fit, sights: &[Sight]) -> bool {
    let is_later = matches!(sights[fit.right], Sight::Frame(frame) if Some(frame) > fit.missed);
    is_later && !sights[..fit.right].contains(&Sight::Unknown)
}

/// Whether `fit` is to be believed although the grid that it calls wrong could be right somewhere
/// else. Its count may be chance, but not if every other grid is in its place, nor if two different
/// ones are and nothing after the wrong one is right.
fn outweighs(fit: &Fit, sights: &[Sight], progress: &Progress) -> bool {
    let is_a_frame = matches!(sights[fit.right], Sight::Frame(_));
    let is_alone = fit.wrong == 1 && sights.len() > 3 && !is_a_frame;
    let has_two_right = sights[..fit.right].iter().skip(1).any(|&sight| sight != Sight::Repeat);
    let is_last_right = progress.right <= fit.right + 1 && !progress.prints_part_done;
    is_alone || (has_two_right && is_last_right)
}

/// What is certain under all of `fits`: the grid that the best of them call wrong, after the
/// earliest frame that any of them calls right.
fn scheduled_miss(fits: Vec<&Fit>) -> Option<Miss> {
    let index = fits.iter().map(|fit| fit.right).max()?;
    let last_right = fits.iter().map(|fit| fit.last_right).min()?;
    let best = fits.into_iter().filter(|fit| fit.right == index).cloned().collect();
    Some(Miss { index, last_right, meant: Meant::Scheduled(best) })
}

fn unscheduled_miss(fits: &[Fit], progress: &Progress) -> Miss {
    let index = progress.unknown.unwrap_or(progress.right);
    let holds_so_far = |fit: &&Fit| fit.right == index && progress.frames_seen > 1;
    let likely = fits.iter().filter(holds_so_far).filter_map(|fit| fit.missed).collect();
    let meant = Meant::Unscheduled { by: progress.next_seen, likely };
    // Such a program can show a phase's result before it has finished the phase.
    let may_be_unfinished = progress.prints_idle_parts && progress.unknown.is_some();
    let last_right = progress.last_seen.saturating_sub(may_be_unfinished.into());
    Miss { index, last_right, meant }
}

#[cfg(test)]
mod tests {
    use shark_rain::Rain;

    use super::Sight::{Frame, PartDone, Repeat, Unknown};
    use super::*;

    /// A fit of a print after each of rain's steps, in which the third grid is the first wrong one.
    fn fit(wrong: usize) -> Fit {
        let each_step = |it: &Schedule| it.points == [4] && !it.start && !it.end;
        let schedule = Schedule::all::<Rain>().into_iter().find(each_step).expect("it is common");
        Fit { schedule, length: Equal, right: 2, wrong, last_right: 8, missed: Some(12) }
    }

    #[test]
    fn a_later_frame_is_ahead_and_an_earlier_one_is_not() {
        assert!(is_ahead(&fit(1), &[Frame(4), Frame(8), Frame(16)]));
        assert!(!is_ahead(&fit(1), &[Frame(4), Frame(8), Frame(11)]));
    }

    #[test]
    fn a_schedule_gives_way_to_a_log_that_goes_on_being_right() {
        let believed =
            |wrong, sights: &[Sight]| outweighs(&fit(wrong), sights, &Progress::of(sights));
        assert!(believed(2, &[Frame(4), Frame(8), Frame(11), Unknown]));
        assert!(believed(1, &[Frame(4), Frame(8), Repeat, Frame(16)]));
        assert!(!believed(2, &[Frame(4), Frame(8), Repeat, Frame(10)]));
        assert!(!believed(2, &[Frame(4), Frame(8), PartDone(10), Unknown]));
    }

    #[test]
    fn one_repeat_is_a_frozen_grid_only_before_a_wrong_answer() {
        let progress = Progress::of(&[Frame(4), Frame(8), Repeat]);
        assert!(!shows_a_frozen_grid(&fit(1), 3, &progress, Ending::Missing));
        assert!(shows_a_frozen_grid(&fit(1), 3, &progress, Ending::Wrong));
        assert!(shows_a_frozen_grid(&fit(2), 4, &progress, Ending::Missing));
    }
}

//! How far a log is right on no assumption about when it was printed: its grids are right frames in
//! order, with nothing between them but repeats and phases part done.

use shark_core_grid::{Change, Frame, Grid, Problem, Tracker};

use super::fingerprint::Fingerprint;
use super::frames::Frames;
use super::sightings::in_order;

/// What one grid of a log is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// This frame, or one of the equal frames that follow it.
    Frame(usize),
    /// The same as the grid before it, or as the input if it is the first.
    Repeat,
    /// On the way to this frame, as when printed after each cloud or block.
    PartDone(usize),
    Unknown,
}

/// Each of `grids` as a frame, a repeat or unknown. This needs no simulation.
pub fn sights(frames: &[Fingerprint], grids: &[Fingerprint]) -> Vec<Sight> {
    let seen = [&frames[..1], grids].concat();
    let unsighted = |pair: &[_]| if pair[0] == pair[1] { Sight::Repeat } else { Sight::Unknown };
    let mut sights: Vec<Sight> = seen.windows(2).map(unsighted).collect();
    for (frame, place) in in_order(frames, &seen).into_iter().enumerate().rev() {
        if let Some(place @ 1..) = place {
            sights[place - 1] = Sight::Frame(frame);
        }
    }
    sights
}

/// The frames among `sights`.
pub fn frames_in(sights: &[Sight]) -> impl DoubleEndedIterator<Item = usize> {
    sights.iter().filter_map(|sight| match *sight {
        Sight::Frame(frame) => Some(frame),
        _ => None,
    })
}

/// Marks the unknown grids that are phases part done, up to the first that is not.
pub fn mark_parts_done<P: Problem>(
    sights: &mut [Sight],
    frames: &Frames<'_, P>,
    grid_at: impl Fn(usize) -> Grid<f64>,
) {
    let next_unknown = |sights: &[Sight], from: usize, now: &Grid| {
        let index = (from..sights.len()).find(|&index| sights[index] == Sight::Unknown)?;
        let after = frames_in(&sights[..index]).next_back().unwrap_or(0);
        let by = frames_in(&sights[index..]).next().unwrap_or(frames.last());
        Some(Sought { index, after, by, distance: Distance::new(grid_at(index), now) })
    };
    let mut tracker = Tracker::new(frames.input.grid());
    let mut sought = next_unknown(sights, 0, tracker.grid());
    // One unknown grid alone shows no habit of printing part of the way.
    if sought.is_none() || sights.len() == 1 {
        return;
    }
    frames.replay(frames.last(), |number, frame| {
        let Some(first) = sought.as_mut().filter(|it| number <= it.by) else { return };
        let changes = tracker.follow(frame);
        first.distance.follow(changes);
        // Each print of one phase is nearer its end than the last.
        let mut to_go = usize::MAX;
        while let Some(it) = &sought
            && it.distance.cells <= to_go
            && (it.after + 1..=it.by).contains(&number)
            && is_part_done(&it.distance, changes, frame)
        {
            to_go = it.distance.cells;
            sights[it.index] = Sight::PartDone(number);
            sought = next_unknown(sights, it.index + 1, frame.grid);
        }
    });
    if !prints_part_done(sights) {
        let marked = sights.iter_mut().filter(|sight| matches!(sight, Sight::PartDone(_)));
        marked.for_each(|sight| *sight = Sight::Unknown);
    }
}

/// An unknown grid, and the frames between which it was printed.
struct Sought {
    index: usize,
    after: usize,
    by: usize,
    distance: Distance,
}

/// In how many cells a printed grid differs from the simulation's. It is kept up by each frame's
/// changes, since a tornado has many frames.
pub struct Distance {
    printed: Grid<f64>,
    pub cells: usize,
}

impl Distance {
    pub fn new(printed: Grid<f64>, now: &Grid) -> Self {
        let pairs = printed.cells().iter().zip(now.cells());
        let cells = pairs.filter(|&(&printed, &right)| printed != right as f64).count();
        Self { printed, cells }
    }

    pub fn follow(&mut self, changes: &[Change]) {
        for change in changes {
            self.cells += usize::from(self.printed[change.at] != change.after as f64);
            self.cells -= usize::from(self.printed[change.at] != change.before as f64);
        }
    }
}

/// Whether a grid differs from `frame` only where some of its `changes` are still to come.
fn is_part_done(distance: &Distance, changes: &[Change], frame: &Frame<'_>) -> bool {
    let printed = &distance.printed;
    let is_turn = frame.scene.block().is_some();
    let is_to_come = |change: &&Change| {
        let value = printed[change.at];
        // A cell may gain in several goes, but a turn moves whole amounts.
        let ends = [change.before as f64, change.after as f64];
        let is_between = value > ends[0].min(ends[1]) && value < ends[0].max(ends[1]);
        value == ends[0] || (is_between && !is_turn && value.fract() == 0.0)
    };
    let is_unfilled_or_done = |at| printed[at] == 0.0 || printed[at] == frame.grid[at] as f64;
    // A turn is often written into a new, empty grid.
    changes.iter().filter(is_to_come).count() == distance.cells
        || (is_turn && printed.positions().all(is_unfilled_or_done))
}

/// A wrong grid can look like a phase part done. It counts as one only if the log shows, before
/// any unknown grid, a phase part done and then more of the same phase.
fn prints_part_done(sights: &[Sight]) -> bool {
    let known = sights.iter().take_while(|&&sight| sight != Sight::Unknown);
    let changes: Vec<Sight> = known.copied().filter(|&sight| sight != Sight::Repeat).collect();
    changes.windows(2).any(|pair| match *pair {
        [Sight::PartDone(frame), Sight::PartDone(next) | Sight::Frame(next)] => frame == next,
        _ => false,
    })
}

/// Whether `sights` are frames, none of them printed more often than the simulation has it.
pub fn are_only_frames<P: Problem>(sights: &[Sight], frames: &Frames<'_, P>) -> bool {
    sights.chunk_by(|_, next| *next == Sight::Repeat).all(|stretch| match stretch[0] {
        Sight::Frame(frame) => stretch.len() <= frames.copies(frame),
        Sight::Repeat => stretch.len() <= frames.copies(0),
        Sight::PartDone(_) | Sight::Unknown => false,
    })
}

/// What the sights of a log prove.
pub struct Progress {
    /// How many grids are right, from the first. Repeats count only before a right change.
    pub right: usize,
    /// The first grid that is unknown.
    pub unknown: Option<usize>,
    /// How many frames are seen among the right grids, and the last of them, or 0.
    pub frames_seen: usize,
    pub last_seen: usize,
    /// The first frame that is seen after the unknown grid.
    pub next_seen: Option<usize>,
    pub prints_part_done: bool,
    /// Whether some grid is printed three times running, as for blocks that change nothing.
    pub prints_idle_parts: bool,
}

impl Progress {
    pub fn of(sights: &[Sight]) -> Self {
        let unknown = sights.iter().position(|&sight| sight == Sight::Unknown);
        let (known, rest) = sights.split_at(unknown.unwrap_or(sights.len()));
        Self {
            right: known.iter().rposition(|&it| it != Sight::Repeat).map_or(0, |last| last + 1),
            unknown,
            frames_seen: frames_in(known).count(),
            last_seen: frames_in(known).next_back().unwrap_or(0),
            next_seen: frames_in(rest).next(),
            prints_idle_parts: known.windows(2).any(|pair| pair == [Sight::Repeat; 2]),
            prints_part_done: known.iter().any(|sight| matches!(sight, Sight::PartDone(_))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sight::{Frame, PartDone, Repeat, Unknown};
    use super::*;

    #[test]
    fn a_phase_part_done_needs_more_of_the_same_phase() {
        assert!(prints_part_done(&[PartDone(2), Repeat, PartDone(2), Unknown]));
        assert!(prints_part_done(&[Frame(1), PartDone(2), Frame(2)]));
        assert!(!prints_part_done(&[PartDone(2), Repeat, PartDone(3), Frame(4)]));
        assert!(!prints_part_done(&[Unknown, PartDone(2), Frame(2)]));
    }

    #[test]
    fn repeats_are_right_only_before_a_right_change() {
        let progress = Progress::of(&[Repeat, Frame(2), Repeat, Unknown, Frame(6)]);
        assert_eq!((progress.right, progress.unknown), (2, Some(3)));
        assert_eq!((progress.last_seen, progress.next_seen), (2, Some(6)));
    }
}

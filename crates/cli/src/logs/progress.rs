//! How far a log is right, whenever it was printed: its grids are right frames in order, with
//! nothing between them but repeats and phases part done.

use shark_core_grid::{Change, Frame, Grid, Problem, Tracker};

use crate::frames::{self, Distance, Fingerprint, Frames};

pub(super) struct Progress {
    /// How many grids are right, from the first. Repeats count only before a right change.
    pub right: usize,
    /// The first grid that no right program holds there.
    pub unknown: Option<usize>,
    /// The frames among the right grids.
    pub seen: Vec<usize>,
    /// Whether the program prints in mid-phase, as after each cloud or block.
    pub prints_part_done: bool,
    /// Whether some grid is printed three times running, as for blocks that change nothing.
    pub prints_idle_parts: bool,
}

/// What one grid of a log is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Match {
    /// This frame, or one of the equal frames that follow it.
    Frame(usize),
    /// The same as the grid before it, or as the input if it is the first.
    Repeat,
    /// On the way to this frame.
    PartDone(usize),
    Unknown,
}

impl Progress {
    /// Of the grids that have these `fingerprints`, and that `grid` gives by their index.
    pub fn of<P: Problem>(
        frames: &Frames<'_, P>,
        fingerprints: &[Fingerprint],
        grid: impl Fn(usize) -> Grid<f64>,
    ) -> Self {
        let held = [&frames.fingerprints[..1], fingerprints].concat();
        let unseen = |pair: &[_]| if pair[0] == pair[1] { Match::Repeat } else { Match::Unknown };
        let mut matches: Vec<Match> = held.windows(2).map(unseen).collect();
        let sightings = frames::sightings(&frames.fingerprints, &held);
        for (frame, place) in sightings.into_iter().enumerate().rev() {
            if let Some(place @ 1..) = place {
                matches[place - 1] = Match::Frame(frame);
            }
        }
        let with_parts = mark_parts_done(matches.clone(), frames, grid);
        let prints_part_done = prints_part_done(&with_parts);
        if prints_part_done {
            matches = with_parts;
        }
        let unknown = matches.iter().position(|&it| it == Match::Unknown);
        matches.truncate(unknown.unwrap_or(usize::MAX));
        let right = matches.iter().rposition(|&it| it != Match::Repeat).map_or(0, |last| last + 1);
        let seen = frames_in(&matches).collect();
        let prints_idle_parts = matches.windows(2).any(|pair| pair == [Match::Repeat; 2]);
        Self { right, unknown, seen, prints_part_done, prints_idle_parts }
    }

    /// The last frame seen, or 0.
    pub fn last_seen(&self) -> usize {
        self.seen.last().copied().unwrap_or(0)
    }
}

fn frames_in(matches: &[Match]) -> impl DoubleEndedIterator<Item = usize> {
    matches.iter().filter_map(|it| if let Match::Frame(frame) = *it { Some(frame) } else { None })
}

/// Marks the unknown grids that could be phases part done, up to the first that could not.
fn mark_parts_done<P: Problem>(
    mut matches: Vec<Match>,
    frames: &Frames<'_, P>,
    grid: impl Fn(usize) -> Grid<f64>,
) -> Vec<Match> {
    // Each unknown grid, with the frames that it may be on the way to.
    let mut unknown = Vec::new();
    let mut after = 0;
    let mut index = 0;
    for stretch in matches.split_inclusive(|it| matches!(it, Match::Frame(_))) {
        let by = frames_in(stretch).next().unwrap_or(frames.last());
        let indexes = (index..index + stretch.len()).filter(|&it| matches[it] == Match::Unknown);
        unknown.extend(indexes.map(|index| (index, after + 1..=by)));
        after = by;
        index += stretch.len();
    }
    let mut unknown = unknown.into_iter();
    let Some((mut index, mut span)) = unknown.next() else { return matches };
    let mut tracker = Tracker::new(frames.input.grid());
    let mut distance = Distance::new(grid(index), tracker.grid());
    frames::replay(frames.input, frames.habit, frames.last(), |number, frame| {
        let changes = tracker.follow(frame);
        distance.follow(changes);
        // Each print of one phase is nearer its end than the last.
        let mut to_go = usize::MAX;
        while span.contains(&number)
            && distance.cells <= to_go
            && is_part_done(&distance, changes, frame)
        {
            to_go = distance.cells;
            matches[index] = Match::PartDone(number);
            (index, span) = unknown.next().unwrap_or((index, 0..=0));
            distance = Distance::new(grid(index), frame.grid);
        }
    });
    matches
}

/// Whether a grid differs from `frame` only where some of its `changes` are still to come.
fn is_part_done(distance: &Distance, changes: &[Change], frame: &Frame<'_>) -> bool {
    let printed = &distance.grid;
    let is_turn = frame.phase == shark_firestorm::ROTATE;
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
fn prints_part_done(matches: &[Match]) -> bool {
    let known = matches.iter().take_while(|&&it| it != Match::Unknown);
    let changes: Vec<Match> = known.copied().filter(|&it| it != Match::Repeat).collect();
    changes.windows(2).any(|pair| match *pair {
        [Match::PartDone(frame), Match::PartDone(next) | Match::Frame(next)] => frame == next,
        _ => false,
    })
}

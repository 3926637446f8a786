//! Blames what follows the last right grid of a log.
//!
//! Grids that are not right, and yet stand before a right one, show what else the program prints:
//! other arrays, or the grid in mid-phase. One such grid alone shows nothing, and can be blamed.
//!
//! Nothing says when a wrong grid was printed. So its span starts after the last right grid and
//! mostly runs to the end, and the frame that it is shown beside is only the likeliest.

use shark_core_grid::{Grid, Pos, Problem};

use super::other_arrays::OtherArray;
use super::right_run::{RightRun, is_blank};
use crate::frames::{WrongGrid, can_change};

/// A log's grids beside a right run.
pub struct LineUp<'a, P> {
    pub right: &'a RightRun<'a, P>,
    grids: &'a [Grid<f64>],
    /// The frame of each grid that is right.
    pub frames: Vec<Option<usize>>,
    /// The index after that of the last right grid that is not blank.
    tail: usize,
    /// The widest kind of other array that the program prints more than once.
    other_kind: Option<OtherArray>,
    prints_in_mid_phase: bool,
}

impl<'a, P: Problem> LineUp<'a, P> {
    pub fn new(right: &'a RightRun<'a, P>, grids: &'a [Grid<f64>]) -> Self {
        let frames = right.find(grids);
        let last_right =
            (0..grids.len()).rfind(|&it| frames[it].is_some() && !is_blank(&grids[it]));
        let tail = last_right.map_or(0, |index| index + 1);
        let extras = (0..tail).filter(|&index| frames[index].is_none());
        let kinds: Vec<_> = extras.map(|index| OtherArray::like(&grids[index])).collect();
        let mut other_kinds = Vec::from_iter(kinds.iter().flatten().copied());
        other_kinds.sort_unstable();
        let other_kind = other_kinds.into_iter().nth_back(1);
        let prints_in_mid_phase = kinds.iter().filter(|kind| kind.is_none()).count() > 1;
        Self { right, grids, frames, tail, other_kind, prints_in_mid_phase }
    }

    /// The frame of the last right grid, if any is right.
    pub fn last_frame(&self) -> Option<usize> {
        self.frames.iter().rev().find_map(|&frame| frame)
    }

    /// The first wrong grid and its index.
    pub fn first_wrong(&self, is_answer_right: bool) -> Option<(usize, WrongGrid)> {
        let Self { right, grids, .. } = *self;
        let ends_well = self.last_frame().is_some_and(|frame| {
            let is_in_last_step = right.unchanged_until(frame) + P::PHASES.len() > right.last();
            right.is_final(frame) || (is_answer_right && is_in_last_step)
        });
        let input = right.grid(0);
        let (mut reached, mut held) = (0, &input);
        let mut next_grid = None;
        for (index, grid) in grids.iter().enumerate() {
            if let Some(frame) = self.frames[index] {
                if !is_blank(grid) {
                    (reached, held, next_grid) = (frame, grid, None);
                }
                continue;
            }
            if self.is_other_array(index, held, ends_well)
                || (self.prints_in_mid_phase && index < self.tail)
                || self.is_spare_step(index)
            {
                continue;
            }
            let next =
                next_grid.get_or_insert_with(|| right.grid(right.unchanged_until(reached) + 1));
            let later = (index + 1..grids.len()).filter(|&it| !self.is_other_array(it, held, true));
            let later = later.map(|it| &grids[it]);
            // A phase that misses a cell looks part done too, but no more of that phase follows.
            let goes_on = self.prints_in_mid_phase
                || later
                    .clone()
                    .find(|it| *it != grid)
                    .is_some_and(|it| is_part_done(it, held, next));
            if !(goes_on && is_part_done(grid, held, next)) {
                let mut rest = vec![grid];
                if !self.prints_in_mid_phase {
                    rest.extend(later);
                }
                let right_before = self.frames[..index].iter().flatten().count();
                return Some((index, place(right, reached, right_before, &rest)?));
            }
        }
        match self.last_frame() {
            Some(frame) => self.stopped(frame, is_answer_right),
            None => Some((0, place(right, 0, 0, &[&grids[0]])?)),
        }
    }

    /// Whether a grid is some other array than the real one, which last `held` these values. It
    /// takes less to say so where the program goes on to be right.
    fn is_other_array(&self, index: usize, held: &Grid<f64>, ends_well: bool) -> bool {
        let grid = &self.grids[index];
        let Some(kind) = OtherArray::like(grid) else { return false };
        if self.other_kind >= Some(kind) {
            true
        } else if index < self.tail || ends_well {
            !kind.can_hold(held)
        } else {
            // A log's last grid is likelier the final one, however little it holds.
            let may_be_final = index + 1 == self.grids.len() && kind != OtherArray::Flags;
            kind.is_far_from(held) && !is_blank(grid) && !may_be_final
        }
    }

    /// Whether a grid ends the log of a program that printed every step, and took one more.
    fn is_spare_step(&self, index: usize) -> bool {
        P::SPARE_STEP
            && (1..=index).contains(&self.right.last())
            && self.grids.last() == Some(&self.grids[index])
            && self.last_frame().is_some_and(|frame| self.right.is_final(frame))
    }

    /// The grid of `frame`, if the log repeats it for longer than the right run keeps it.
    fn stopped(&self, frame: usize, is_answer_right: bool) -> Option<(usize, WrongGrid)> {
        let right = self.right;
        let next_change = right.unchanged_until(frame) + 1;
        // A print in mid-phase repeats itself wherever a cloud or a block changes nothing.
        let may_repeat = self.prints_in_mid_phase || is_answer_right;
        let is_in_last_step = next_change + P::PHASES.len() > right.last();
        if right.is_final(frame) || right.comes_back(frame) || (may_repeat && is_in_last_step) {
            return None;
        }
        let mut copies = (0..self.grids.len()).filter(|&index| self.frames[index] == Some(frame));
        let index = copies.nth(next_change - frame)?;
        let span = next_change..=next_change;
        Some((index, WrongGrid::new(right.input, right.habit, span, &self.grids[index])?))
    }
}

/// Whether `grid` is on the way from `before` to `after`, in place or in a new, empty grid.
fn is_part_done(grid: &Grid<f64>, before: &Grid<f64>, after: &Grid<f64>) -> bool {
    let is_between = |at: Pos| {
        let range = before[at].min(after[at])..=before[at].max(after[at]);
        range.contains(&grid[at]) && grid[at].fract() == 0.0
    };
    let is_empty_or_done = |at: Pos| grid[at] == 0.0 || grid[at] == after[at];
    grid.positions().all(is_between) || grid.positions().all(is_empty_or_done)
}

/// Places the first of `grids`, which is wrong. It follows `right_before` right ones, which
/// `reached` a frame.
fn place<P: Problem>(
    right: &RightRun<'_, P>,
    reached: usize,
    right_before: usize,
    grids: &[&Grid<f64>],
) -> Option<WrongGrid> {
    let last = right.last();
    let distances = right.distances(grids[0]);
    let mut frames: Vec<usize> = (reached + 1..=last).filter(|&it| can_change::<P>(it)).collect();
    let changes = 1 + grids.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let is_near_input = frames.iter().all(|&frame| distances[frame] > 3 * distances[0]);
    if right_before == 0 && (is_near_input || changes == frames.len() + 1) {
        // It may be the input, misread.
        frames.insert(0, 0);
    } else if changes == frames.len() {
        // A log that changes at every phase still to come leaves no doubt of where it is.
        frames.truncate(1);
    }
    let span = *frames.first().unwrap_or(&(last + 1))..=*frames.last().unwrap_or(&last);

    // Most programs print at an even pace. A later frame is believed only if it is twice as near.
    let even_pace = (last * (right_before + 1)).div_ceil(right_before + grids.len());
    let doubt = |frame: usize| distances[frame] * if frame > even_pace { 2 } else { 1 };
    let likeliest = frames.into_iter().min_by_key(|&it| (doubt(it), it.abs_diff(even_pace)));
    let frame = likeliest.unwrap_or(last);
    let grid = WrongGrid::new(right.input, right.habit, frame..=frame, grids[0])?;
    Some(WrongGrid { span, ..grid })
}

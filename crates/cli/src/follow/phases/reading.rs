//! A run cut into frames by one way to label it, and how much that reading has to blame.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use shark_core_grid::{Grid, Input, Pos, Problem};

use super::labels::{AFTER, Labels};
use super::rules;
use crate::follow::storage::Route;
use crate::follow::timeline::{Change, is_blank};
use crate::frames;

pub struct Reading {
    pub labels: Labels,
    /// Numbered as the right frames are.
    pub frames: Vec<Frame>,
    /// The first change after the last step that starts on another.
    pub spare: Option<usize>,
    /// The routes that take part in a phase where it keeps to the rules.
    pub proved: HashSet<Route>,
    /// One for each phase that breaks the rules in some step, given the grid that it found; one for
    /// each that no line works for; and two for a step too many, unless the sample has that too.
    pub faults: usize,
}

impl Reading {
    /// Its faults, and then how often a phase writes nothing. The readings with the least of this fit.
    pub fn cost(&self) -> (usize, usize) {
        (self.faults, self.frames.iter().filter(|frame| frame.changes.is_empty()).count())
    }
}

pub struct Frame {
    /// Indexes into the changes.
    pub changes: Range<usize>,
    /// `None` if the phase is done in one pass with the next.
    pub grid: Option<Grid>,
    pub clouds: Vec<Pos>,
}

pub struct Reader<'a, P> {
    pub input: &'a Input<P>,
    pub changes: &'a [Change],
    /// If not, the phase that has the last change is unfinished, and is not judged.
    pub is_complete: bool,
    /// The phases that are known to have lines of their own.
    pub staffed: HashSet<usize>,
    /// Whether it takes a step too many on the sample.
    pub goes_on: bool,
    /// Whether the program treats amounts below 0 as 0.
    pub forgives_negatives: bool,
}

impl<P: Problem> Reader<'_, P> {
    pub fn agree(&self, held: i64, right: i64) -> bool {
        held == right || self.forgives_negatives && held.max(0) == right.max(0)
    }

    pub fn same(&self, held: &Grid, right: &Grid) -> bool {
        held.cells().iter().zip(right.cells()).all(|(&held, &right)| self.agree(held, right))
    }

    /// Where the phases between write nothing, one phase's work in two steps looks like one pass.
    /// If `splits`, a pass that has done its phase rightly and goes on has begun the next step.
    pub fn read(&self, labels: &Labels, splits: bool) -> Reading {
        let count = P::PHASES.len();
        let last = frames::last(self.input);
        let has_lines =
            |phase| self.staffed.contains(&phase) || labels.values().any(|&it| it == phase);
        let mut passes = self.passes(labels);
        let mut held = self.input.grid();
        let mut clouds = shark_rain::rules::first_clouds(held.side()).to_vec();
        let mut frames =
            vec![Frame { changes: 0..0, grid: Some(held.clone()), clouds: clouds.clone() }];
        let mut faulty = HashSet::new();
        let mut proved = HashSet::new();
        // What the phases with no lines, since the last grid held, should have made of that.
        let mut due = held.clone();
        for frame in 1..=last {
            let phase = (frame - 1) % count;
            let start = frames[frame - 1].changes.end;
            let right = rules::apply(self.input, frame, &due, &clouds);
            if !has_lines(phase) && phase + 1 < count && right != held {
                due = right;
                frames.push(Frame { changes: start..start, grid: None, clouds: clouds.clone() });
                continue;
            }

            let mut end = start;
            if let Some(&(_, pass_end)) = passes.front().filter(|it| it.0 == phase) {
                let split = self.done_at(start..pass_end, &held, &right);
                end = split
                    .filter(|_| splits && (self.goes_on || frame + count <= last))
                    .unwrap_or(pass_end);
                if end == pass_end {
                    passes.pop_front();
                }
            }
            let after = result(&self.changes[start..end], &held).clone();
            let is_unfinished = passes.is_empty() && !self.is_complete;
            if self.same(&after, &right) {
                proved.extend(self.changes[start..end].iter().map(|change| change.route));
            } else if !is_unfinished {
                let alone = rules::apply(self.input, frame, &held, &clouds);
                let is_right_alone = self.same(&after, &alone);
                faulty.extend((!is_right_alone).then_some(phase));
                for skipped in (0..frame).rev() {
                    if frames[skipped].grid.is_some() {
                        break;
                    }
                    faulty.insert((skipped - 1) % count);
                    frames[skipped].grid = (is_right_alone || after == held).then(|| held.clone());
                }
            }
            clouds = rules::clouds_after(self.input, frame, clouds, &held, &after);
            if frames::moment::<P>(frame).1 == shark_rain::RAIN && has_lines(phase) && end == start
            {
                clouds.clear();
            }
            frames.push(Frame {
                changes: start..end,
                grid: Some(after.clone()),
                clouds: clouds.clone(),
            });
            due = after.clone();
            held = after;
            if is_unfinished {
                break;
            }
        }

        let next = frames[frames.len() - 1].changes.end;
        let spare = passes.front().filter(|pass| pass.0 != AFTER).map(|_| next);

        let works = |phase| self.changes.iter().any(|it| !it.is_copy && labels[&it.route] == phase);
        let unstaffed =
            (0..count).filter(|&phase| !self.staffed.contains(&phase) && !works(phase)).count();
        let faults = faulty.len() + unstaffed + 2 * usize::from(spare.is_some() && !self.goes_on);
        Reading { labels: labels.clone(), frames, spare, proved, faults }
    }

    /// The phases that each route may have, going by `reading`. One that is left out may have any,
    /// since its phase is only ever right without it.
    pub fn possible_labels(&self, reading: &Reading) -> Vec<(Route, usize)> {
        let Reading { labels, frames, proved, .. } = reading;
        let judged = &self.changes[..frames[frames.len() - 1].changes.start];
        let mut possible = Vec::new();
        for (&route, &label) in labels {
            if proved.contains(&route) || proved.iter().all(|other| labels[other] != label) {
                possible.push((route, label));
                // An unfinished frame takes in any work at no cost, and so that of later phases too.
                if !self.is_complete && judged.iter().all(|change| change.route != route) {
                    possible.extend((label..P::PHASES.len()).map(|later| (route, later)));
                }
            }
        }
        possible
    }

    /// The label and the end of each stretch of changes that have one label.
    fn passes(&self, labels: &Labels) -> VecDeque<(usize, usize)> {
        let mut end = 0;
        let stretches = self.changes.chunk_by(|a, b| labels[&a.route] == labels[&b.route]);
        let pass = |stretch: &[Change]| {
            end += stretch.len();
            (labels[&stretch[0].route], end)
        };
        stretches.map(pass).collect()
    }

    /// Where a `pass` that starts from `held` has made it `right`, if it does not end so.
    fn done_at(&self, pass: Range<usize>, held: &Grid, right: &Grid) -> Option<usize> {
        if self.same(result(&self.changes[pass.clone()], held), right) {
            return None;
        }
        let reached = pass.clone().find(|&index| self.same(&self.changes[index].grid, right));
        reached.map(|index| index + 1).or(self.same(held, right).then_some(pass.start))
    }
}

/// What `changes` make of the grid `held`: the last array to change, unless it was only cleared.
fn result<'a>(changes: &'a [Change], held: &'a Grid) -> &'a Grid {
    let mut seen = HashSet::new();
    let mut finals = changes.iter().rev().filter(|change| seen.insert(change.array));
    let kept = finals.find(|change| change.is_read || !is_blank(&change.grid));
    // The grid itself may be emptied cell by cell, with nothing to read it afterwards.
    let was_held = |first: &Change| {
        let before =
            |at| first.cells.iter().find(|it| it.at == at).map_or(first.grid[at], |it| it.old);
        held.positions().all(|at| before(at) == held[at])
    };
    let emptied = || {
        changes
            .last()
            .filter(|last| changes.iter().find(|it| it.array == last.array).is_some_and(was_held))
    };
    kept.or_else(emptied).map_or(held, |change| &change.grid)
}

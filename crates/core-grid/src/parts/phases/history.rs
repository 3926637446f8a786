//! The grids that a run held, and the passes that made them.

use std::collections::HashMap;

use crate::{CallPath, Grid, Observed};

/// A grid is known by its index here. The first is the input.
pub struct History {
    held: Vec<Held>,
    indexes: HashMap<Grid, Vec<usize>>,
    /// The grid that was held when an amount was first put in a margin.
    first_spill: Option<usize>,
}

struct Held {
    grid: Grid,
    time: usize,
    array: usize,
    writer: Option<CallPath>,
    /// Whether it was made by emptying cells, as a search does that wipes what it has counted.
    is_erasure: bool,
}

impl History {
    /// `read_as` gives the amount that a cell is taken to hold.
    pub fn new(input: Grid, observed: &Observed, read_as: fn(i64) -> i64) -> Self {
        let (time, array) = (observed.start, observed.first_array);
        let mut held = vec![Held { grid: input, time, array, writer: None, is_erasure: false }];
        let mut first_spill = None;
        for snapshot in &observed.snapshots {
            let changes = || {
                let writes = snapshot.writes.iter();
                writes.filter(|write| write.old != write.new && snapshot.grid.contains(write.at))
            };
            if changes().next().is_some() {
                held.push(Held {
                    grid: snapshot.grid.map(|&amount| read_as(amount)),
                    time: snapshot.time,
                    array: snapshot.array,
                    writer: Some(snapshot.writer),
                    is_erasure: changes().all(|write| write.new <= 0.0),
                });
            }
            if snapshot
                .writes
                .iter()
                .any(|it| it.new > it.old.max(0.0) && !snapshot.grid.contains(it.at))
            {
                first_spill.get_or_insert(held.len() - 1);
            }
        }
        let mut indexes: HashMap<Grid, Vec<usize>> = HashMap::new();
        for (index, it) in held.iter().enumerate() {
            indexes.entry(it.grid.clone()).or_default().push(index);
        }
        Self { held, indexes, first_spill }
    }

    pub fn grid(&self, index: usize) -> &Grid {
        &self.held[index].grid
    }

    pub fn time(&self, index: usize) -> usize {
        self.held[index].time
    }

    pub fn has_same_writer(&self, index: usize, other: usize) -> bool {
        self.held[index].writer == self.held[other].writer
    }

    pub fn is_blank(&self, index: usize) -> bool {
        self.grid(index).cells().iter().all(|&cell| cell <= 0)
    }

    /// Whether there are amounts below 0, or in a margin, where the neighbours' tests read them.
    pub fn is_outside_the_rules(&self, index: usize) -> bool {
        has_negatives(self.grid(index)) || self.first_spill.is_some_and(|first| first <= index)
    }

    /// Where `grid` is first held after `index`.
    pub fn find(&self, grid: &Grid, index: usize) -> Option<usize> {
        self.indexes
            .get(grid)?
            .iter()
            .copied()
            .find(|&later| later > index && self.is_telling(later))
    }

    /// Any new array is all zeros, so such a grid counts only if the run ends with it.
    pub fn is_telling(&self, index: usize) -> bool {
        let is_zero = |it: &Held| it.grid.cells().iter().all(|&cell| cell == 0);
        !is_zero(&self.held[index]) || self.held[index..].iter().all(is_zero)
    }

    /// Whether the grid at `to` was made in the array of that at `from`, by code that then stopped.
    pub fn is_finished_in_place(&self, from: usize, to: usize) -> bool {
        self.held[from].array == self.held[to].array && self.is_stop(to)
    }

    /// `index`, and each later grid after which other code takes over. Only there can a phase have
    /// ended: a melt that is half done looks like one that spares some cells.
    pub fn stops(&self, index: usize) -> impl DoubleEndedIterator<Item = usize> {
        (index..self.held.len()).filter(move |&it| it == index || self.is_stop(it))
    }

    fn is_stop(&self, index: usize) -> bool {
        index + 1 == self.held.len() || !self.has_same_writer(index, index + 1)
    }

    /// The ends of the passes between two grids of one step. Lines that take turns are one pass.
    /// A pass that only copies the grid, or clears an array, is left out.
    pub fn passes(&self, from: usize, to: usize) -> Vec<usize> {
        let last_turns: HashMap<_, usize> =
            (from + 1..=to).map(|index| (self.held[index].writer, index)).collect();
        let mut ends: Vec<usize> = Vec::new();
        let mut end = from;
        for index in from + 1..=to {
            end = end.max(last_turns[&self.held[index].writer]);
            let before = ends.last().copied().unwrap_or(from);
            let is_work = self.grid(index) != self.grid(before) && !self.is_blank(index);
            if index == end && is_work {
                ends.push(index);
            }
        }
        ends
    }

    /// The last grid after `index`, but for what wipes it at the end.
    pub fn last_grid(&self, index: usize) -> usize {
        let stops: Vec<usize> = self.stops(index).collect();
        let wipes = |pass: &&[usize]| {
            let (before, after) = (self.grid(pass[0]), self.grid(pass[1]));
            self.held[pass[0] + 1..=pass[1]].iter().all(|it| it.is_erasure)
                && before.positions().any(|at| before[at] > 1 && after[at] <= 0)
        };
        let is_over = |pass: &&[usize]| wipes(pass) || pass.iter().all(|&it| self.is_blank(it));
        stops[stops.len() - 1 - stops.windows(2).rev().take_while(is_over).count()]
    }

    /// The result at `to`, or the end of the pass after it if that copies it back into the array
    /// that held the grid at `from`.
    pub fn copied_back(&self, from: usize, to: usize) -> usize {
        let array = self.held[from].array;
        let is_copy = |&next: &usize| {
            self.held[to].array != array
                && self.held[next].array == array
                && self.grid(next) == self.grid(to)
        };
        self.stops(to).nth(1).filter(is_copy).unwrap_or(to)
    }

    /// The times of the writes that made the grid at `to` of that at `from`. What only prepared a
    /// working copy is left out.
    pub fn writes(&self, from: usize, to: usize) -> Vec<usize> {
        let is_prepared = |&it: &usize| self.grid(it) == self.grid(from) || self.is_blank(it);
        let start = self.stops(from).take_while(|&it| it < to).filter(is_prepared).last();
        (start.unwrap_or(from) + 1..=to).map(|index| self.time(index)).collect()
    }
}

pub fn has_negatives(grid: &Grid) -> bool {
    grid.cells().iter().any(|&amount| amount < 0)
}

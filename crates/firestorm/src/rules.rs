//! The plain simulation: for each level, rotate and then melt; at the end, count.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Frame, Grid, Observer, Pos, Problem};

use crate::scene::{MELT, Melt, ROTATE, Rotate};
use crate::{Firestorm, Input};

/// The total ice and the size of the largest group, in time proportional to Q times the cells.
pub fn solve(input: &Input) -> Answer {
    Firestorm::solve_plainly(input)
}

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
#[derive(Clone, Copy)]
pub struct Rules {
    /// Within a block of some side, the cell whose ice a turn brings to a cell.
    pub(crate) source: fn(Pos, i32) -> Pos,
    /// Whether the melt follows a level.
    pub(crate) melts_after: fn(u32) -> bool,
    pub(crate) melt: fn(&Rules, &Grid) -> Grid,
    /// Whether an amount is ice.
    pub(crate) is_ice: fn(i64) -> bool,
    /// The amount that a neighbour outside the grid counts as.
    pub(crate) outside: i64,
    /// Whether a cell melts, given its amount and how many of its neighbours have ice.
    pub(crate) melts: fn(i64, usize) -> bool,
    /// Whether a search for a group starts on an amount, and whether it spreads to one.
    pub(crate) starts_on: fn(i64) -> bool,
    pub(crate) spreads_to: fn(i64) -> bool,
    /// The directions in which it spreads, and from how many of the group's cells.
    pub(crate) joins: &'static [Dir],
    pub(crate) reach: usize,
    /// What a cell with an amount adds to the size of its group.
    pub(crate) weight: fn(i64) -> i64,
    /// The size of the largest group when there is none.
    pub(crate) no_group: i64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            source: clockwise,
            melts_after: |_| true,
            // All at once: every cell is judged by the grid as it was.
            melt: |rules, ice| Grid::from_fn(ice.side(), |at| rules.melted(ice, at)),
            is_ice: |amount| amount > 0,
            outside: 0,
            melts: |amount, icy_neighbours| amount > 0 && icy_neighbours < 3,
            starts_on: |amount| amount > 0,
            spreads_to: |amount| amount > 0,
            joins: &Dir::EDGES,
            reach: usize::MAX,
            weight: |_| 1,
            no_group: 0,
        }
    }
}

/// A quarter turn clockwise: the left column, read upwards, becomes the top row.
pub(crate) fn clockwise(at: Pos, block: i32) -> Pos {
    Pos::new(block - 1 - at.col, at.row)
}

impl Rules {
    pub(crate) fn simulate(
        &self,
        input: &Input,
        observer: &mut Observer<'_>,
    ) -> ControlFlow<(), Answer> {
        let mut ice = input.grid();
        let all: Vec<Pos> = ice.positions().collect();
        for (step, &level) in (1..).zip(input.steps()) {
            let before = self.rotate(&ice, level);
            observer(&Frame::new(step, ROTATE, &before, &all, &Rotate { level }))?;

            ice =
                if (self.melts_after)(level) { (self.melt)(self, &before) } else { before.clone() };
            observer(&Frame::new(
                step,
                MELT,
                &ice,
                &all,
                &Melt { level, before: &before, after: &ice },
            ))?;
        }
        let size = |group: &Vec<Pos>| group.iter().map(|&at| (self.weight)(ice[at])).sum();
        let largest = self.groups(&ice).iter().map(size).max().unwrap_or(self.no_group);
        ControlFlow::Continue(Answer::new([ice.total(), largest]))
    }

    fn rotate(&self, ice: &Grid, level: u32) -> Grid {
        Grid::from_fn(ice.side(), |at| ice[self.came_from(at, level)])
    }

    /// The cell whose ice a turn at `level` brings to `at`.
    pub(crate) fn came_from(&self, at: Pos, level: u32) -> Pos {
        let block = 1 << level;
        let within = Pos::new(at.row % block, at.col % block);
        let source = (self.source)(within, block);
        Pos::new(at.row - within.row + source.row, at.col - within.col + source.col)
    }

    /// What a cell holds after the melt.
    pub(crate) fn melted(&self, ice: &Grid, at: Pos) -> i64 {
        if (self.melts)(ice[at], self.icy_neighbours(ice, at)) { ice[at] - 1 } else { ice[at] }
    }

    pub(crate) fn icy_neighbours(&self, ice: &Grid, at: Pos) -> usize {
        let amounts = Dir::EDGES.map(|dir| *ice.get(at.step(dir, 1)).unwrap_or(&self.outside));
        amounts.into_iter().filter(|&amount| (self.is_ice)(amount)).count()
    }

    /// The groups of icy cells, each found by a breadth-first search.
    pub(crate) fn groups(&self, ice: &Grid) -> Vec<Vec<Pos>> {
        let mut seen = Grid::from_fn(ice.side(), |_| false);
        let mut groups = Vec::new();
        for start in ice.positions() {
            if seen[start] || !(self.starts_on)(ice[start]) {
                continue;
            }
            seen[start] = true;
            let (mut group, mut searched) = (vec![start], 0);
            while searched < group.len().min(self.reach) {
                for &dir in self.joins {
                    let next = group[searched].step(dir, 1);
                    if ice.contains(next) && !seen[next] && (self.spreads_to)(ice[next]) {
                        seen[next] = true;
                        group.push(next);
                    }
                }
                searched += 1;
            }
            groups.push(group);
        }
        groups
    }
}

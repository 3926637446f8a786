//! The rules as parts that a mistake can replace. A test holds the default equal to `rules.rs`.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;
use crate::rules::{self, After};

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The cell whose ice a turn at some level brings to a cell.
    pub(super) came_from: fn(Pos, u32) -> Pos,
    /// Whether the melt comes before the turn.
    pub(super) melts_first: bool,
    /// Whether the melt follows a level.
    pub(super) melts_after: fn(u32) -> bool,
    /// Whether a cell is judged by a grid in which the cells before it have already melted.
    pub(super) melts_in_place: bool,
    /// Whether a neighbour's amount is ice.
    pub(super) is_ice: fn(i64) -> bool,
    /// The amount that a neighbour outside the grid counts as.
    pub(super) outside: i64,
    /// Whether a cell melts, given its amount and how many of its neighbours have ice.
    pub(super) melts: fn(i64, usize) -> bool,
    /// Whether a search for a group starts on an amount.
    pub(super) starts_on: fn(i64) -> bool,
    /// Whether it spreads to an amount.
    pub(super) spreads_to: fn(i64) -> bool,
    /// The directions in which it spreads.
    pub(super) joins: &'static [Dir],
    /// Whether it spreads from the start alone.
    pub(super) stops_at_neighbours: bool,
    pub(super) marking: Marking,
    /// What a cell with an amount adds to the size of its group.
    pub(super) weight: fn(i64) -> i64,
    /// The size of the largest group when there is none.
    pub(super) no_group: i64,
}

/// When a search marks a cell as visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    OnEnteringTheQueue,
    AllButTheStart,
    OnLeavingTheQueue,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            came_from: rules::came_from,
            melts_first: false,
            melts_after: |_| true,
            melts_in_place: false,
            is_ice: |amount| amount > 0,
            outside: 0,
            melts: rules::melts,
            starts_on: |amount| amount > 0,
            spreads_to: |amount| amount > 0,
            joins: &Dir::EDGES,
            stops_at_neighbours: false,
            marking: Marking::OnEnteringTheQueue,
            weight: |_| 1,
            no_group: 0,
        }
    }
}

impl Rules {
    /// [`rules::simulate`], by these rules.
    pub(crate) fn simulate(
        &self,
        input: &Input,
        mut show: impl FnMut(After<'_>, u32, &Grid) -> ControlFlow<()>,
    ) -> ControlFlow<(), Answer> {
        let mut ice = input.grid();
        for &level in input.steps() {
            if self.melts_first {
                ice = self.melt(&ice, level);
            }
            let rotated = self.rotate(&ice, level);
            show(After::Rotate, level, &rotated)?;

            ice = if self.melts_first { rotated.clone() } else { self.melt(&rotated, level) };
            show(After::Melt { before: &rotated }, level, &ice)?;
        }
        ControlFlow::Continue(Answer::new([ice.total(), self.largest_group(&ice)]))
    }

    pub(crate) fn rotate(&self, ice: &Grid, level: u32) -> Grid {
        Grid::from_fn(ice.side(), |at| ice[(self.came_from)(at, level)])
    }

    pub(crate) fn melt(&self, before: &Grid, level: u32) -> Grid {
        if !(self.melts_after)(level) {
            return before.clone();
        }
        let mut after = before.clone();
        for at in before.positions() {
            let judged = if self.melts_in_place { &after } else { before };
            if (self.melts)(judged[at], self.icy_neighbours(judged, at)) {
                after[at] -= 1;
            }
        }
        after
    }

    fn icy_neighbours(&self, ice: &Grid, at: Pos) -> usize {
        let amounts = Dir::EDGES.map(|dir| *ice.get(at.step(dir, 1)).unwrap_or(&self.outside));
        amounts.into_iter().filter(|&amount| (self.is_ice)(amount)).count()
    }

    pub(crate) fn largest_group(&self, ice: &Grid) -> i64 {
        let mut distances = Grid::from_fn(ice.side(), |_| None);
        let mut ways = Grid::from_fn(ice.side(), |_| 0);
        let mut sizes = Vec::new();
        for start in ice.positions() {
            if distances[start].is_none() && (self.starts_on)(ice[start]) {
                let group = self.search(ice, start, &mut distances, &mut ways);
                sizes.push(self.size(ice, &group, &ways));
            }
        }
        sizes.into_iter().max().unwrap_or(self.no_group)
    }

    /// The cells that a breadth-first search reaches, from `start` on. It notes how far each is from
    /// the start, and how many shortest ways lead to it.
    fn search(
        &self,
        ice: &Grid,
        start: Pos,
        distances: &mut Grid<Option<usize>>,
        ways: &mut Grid,
    ) -> Vec<Pos> {
        let mut group = Vec::new();
        let mut queue = VecDeque::from([(start, 0)]);
        distances[start] = Some(0);
        ways[start] = 1;
        while let Some((at, distance)) = queue.pop_front() {
            group.push(at);
            if self.stops_at_neighbours && at != start {
                continue;
            }
            for next in self.joins.iter().map(|&dir| at.step(dir, 1)) {
                if !ice.contains(next) || !(self.spreads_to)(ice[next]) {
                    continue;
                }
                if distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
                if distances[next] == Some(distance + 1) {
                    ways[next] = ways[next].saturating_add(ways[at]);
                }
            }
        }
        group
    }

    fn size(&self, ice: &Grid, group: &[Pos], ways: &Grid) -> i64 {
        let times_counted = |at: Pos| match self.marking {
            Marking::AllButTheStart if at == group[0] && group.len() > 1 => 2,
            // Each copy of a cell in the queue queues all its neighbours that are further out.
            Marking::OnLeavingTheQueue => ways[at],
            _ => 1,
        };
        let counts =
            group.iter().map(|&at| (self.weight)(ice[at]).saturating_mul(times_counted(at)));
        counts.fold(0, i64::saturating_add)
    }
}

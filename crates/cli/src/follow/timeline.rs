//! A run as what it did to the grid, from the moment that it held the input.

use std::collections::HashMap;

use shark_core_grid::{Grid, Pos};

use super::arrays::{Arrays, Shape};
use super::finding::{Cause, Line};
use super::history::Write;
use super::record::{ArrayId, Log, Origin, Role, What};
use super::storage::{self, Route, Storage};
use crate::source::Place;

/// The most cells that are kept, counting a whole grid for each change.
const MOST_CELLS: usize = 10_000_000;

/// A time is an index into the log's events.
pub struct Timeline<'a> {
    pub log: &'a Log,
    /// By time.
    pub routes: Vec<Route>,
    pub shapes: HashMap<ArrayId, Shape>,
    /// When the input was first held.
    pub start: usize,
    pub changes: Vec<Change>,
    pub touches: Vec<Touch>,
    /// The first write of a number that is not whole. The timeline ends there.
    pub fraction: Option<(usize, Cause)>,
    /// Whether it ends before the run does, for want of room.
    pub is_cut: bool,
}

pub struct Change {
    pub time: usize,
    pub route: Route,
    /// Whether the route wrote it, and did not only come upon it.
    pub is_write: bool,
    pub array: ArrayId,
    pub grid: Grid,
    /// A write to one cell is here even if it changes nothing, or lies in the margin.
    pub cells: Vec<Cell>,
    /// Whether it only clears a whole array, or makes it a copy of another.
    pub is_copy: bool,
    /// Whether the array is read before it changes again.
    pub is_read: bool,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub at: Pos,
    pub old: i64,
    pub new: i64,
}

pub struct Touch {
    pub time: usize,
    pub route: Route,
    /// As the indexes give it: perhaps off the grid.
    pub cell: Pos,
    /// Whether it is about to be written.
    pub is_target: bool,
    /// A negative index, and the cell that Python takes it for.
    pub wraps: Option<(i64, Pos)>,
}

impl<'a> Timeline<'a> {
    /// `None` if no array of the grid's ever holds `input`.
    pub fn new(log: &'a Log, storage: &Storage, input: &Grid) -> Option<Self> {
        let routes = storage::routes(log);
        let shapes = storage.arrays(log, &routes);
        let side = input.side();
        let mut arrays = Arrays::default();
        let start = log.events.iter().position(|event| {
            let changed = arrays.apply(&event.what).and_then(|it| shapes.get_key_value(&it));
            changed.is_some_and(|(&array, shape)| shape.grid(arrays.rows(array), side) == *input)
        })?;
        let (changes, touches) = (Vec::new(), Vec::new());
        let is_cut = log.is_cut;
        let mut timeline =
            Self { log, routes, shapes, start, changes, touches, fraction: None, is_cut };
        for time in start + 1..log.events.len() {
            match log.events[time].what {
                What::Read { array, row, column, .. } => {
                    timeline.touch(time, array, (row, column), &arrays, side);
                }
                What::Write { array, .. } | What::Contents { array, .. } => {
                    timeline.change(time, array, &mut arrays, storage, side);
                }
                _ => {}
            }
            let is_full = timeline.changes.len() * side * side > MOST_CELLS;
            timeline.is_cut |= is_full;
            if is_full || timeline.fraction.is_some() {
                break;
            }
        }
        Some(timeline)
    }

    fn touch(
        &mut self,
        time: usize,
        array: ArrayId,
        (row, column): (i64, Option<i64>),
        arrays: &Arrays,
        side: usize,
    ) {
        let Some(shape) = self.shapes.get(&array) else { return };
        let is_target = self.log.site(self.origin(time)).role == Role::Target;
        if !is_target && let Some(last) = self.changes.iter_mut().rfind(|it| it.array == array) {
            last.is_read = true;
        }
        let Some(column) = column else { return };
        let rows = arrays.rows(array);
        let wraps = [row, column].into_iter().find(|&index| index < 0).and_then(|index| {
            let row = row.checked_rem_euclid(rows.len() as i64)?;
            let column = column.checked_rem_euclid(rows[row as usize].len() as i64)?;
            Some((index, shape.cell(row, column, side)))
        });
        let cell = shape.cell(row, column, side);
        self.touches.push(Touch { time, route: self.routes[time], cell, is_target, wraps });
    }

    fn change(
        &mut self,
        time: usize,
        array: ArrayId,
        arrays: &mut Arrays,
        storage: &Storage,
        side: usize,
    ) {
        let Some(&shape) = self.shapes.get(&array) else { return };
        let what = &self.log.events[time].what;
        let before = shape.grid(arrays.rows(array), side);
        let mut cells = Vec::new();
        if let What::Write { row, column, value, .. } = *what {
            let at = shape.cell(row as i64, column as i64, side);
            if value.is_finite() && value.fract() != 0.0 {
                self.fraction = Some((time, Cause::Fraction { cell: at, value }));
            }
            let old = shape.number(arrays.rows(array), at, side) as i64;
            cells.push(Cell { at, old, new: value as i64 });
        }
        arrays.apply(what);
        let grid = shape.grid(arrays.rows(array), side);
        if cells.is_empty() {
            let changed = grid.positions().filter(|&at| grid[at] != before[at]);
            cells.extend(changed.map(|at| Cell { at, old: before[at], new: grid[at] }));
        }
        let route = self.routes[time];
        let is_write = storage::is_write(what);
        let is_like = |other: (&ArrayId, &Shape)| {
            *other.0 != array && other.1.grid(arrays.rows(*other.0), side) == grid
        };
        let is_whole = matches!(what, What::Contents { .. });
        let is_copy = is_whole && (is_blank(&grid) || self.shapes.iter().any(is_like));
        // To come upon a copy, as `clone` makes one, is to change nothing.
        if (is_write || !is_copy) && !storage.reads_input(route) && self.fraction.is_none() {
            let is_read = false;
            self.changes.push(Change {
                time,
                route,
                is_write,
                array,
                grid,
                cells,
                is_copy,
                is_read,
            });
        }
    }

    pub fn origin(&self, time: usize) -> Origin {
        self.log.events[time].origin
    }

    pub fn place(&self, time: usize) -> Place {
        self.log.site(self.origin(time)).place
    }

    /// The line of the event at `time`.
    pub fn line(&self, time: usize, cause: Cause) -> Line {
        Line { place: self.place(time), cause }
    }

    /// What `changes` wrote on the grid.
    pub fn writes(&self, changes: &[Change]) -> Vec<Write> {
        let mut writes = Vec::new();
        // Arrays that share their rows all change with one write.
        let is_same_write =
            |a: &Change, b: &Change| a.route == b.route && a.array != b.array && a.grid == b.grid;
        let changes = changes.chunk_by(is_same_write).map(|alike| &alike[0]);
        for change in changes.filter(|it| it.is_write && !it.is_copy) {
            let place = self.place(change.time);
            let calls = self.log.callers(self.origin(change.time));
            let callers: Vec<Place> = calls.map(|call| self.log.site(call).place).collect();
            for &Cell { at, old, new } in
                change.cells.iter().filter(|it| change.grid.contains(it.at))
            {
                writes.push(Write { place, callers: callers.clone(), cell: at, old, new });
            }
        }
        writes
    }
}

/// Whether it is as an array is before use, or once it has been cleared.
pub fn is_blank(grid: &Grid) -> bool {
    grid.cells().iter().all(|&cell| cell == grid.cells()[0] && cell <= 0)
}

//! A run as what it did to the grid, from the moment that it held the input.

use std::collections::HashMap;

use shark_core_grid::{Grid, Pos};

use super::layout::Layout;
use super::log::{ArrayId, Event, Log, Rows};
use super::probe::Site;
use super::storage::Storage;

/// In each list, `time` is the place in the log.
#[derive(Default)]
pub struct Timeline {
    /// The first holds the input.
    pub changes: Vec<Change>,
    pub touches: Vec<Touch>,
    pub values: Vec<Value>,
    /// The first number on the grid that is not whole. The timeline ends there.
    pub fraction: Option<Fraction>,
}

pub struct Change {
    pub time: usize,
    pub site: usize,
    /// Whether `site` wrote it, and did not only come upon it.
    pub is_write: bool,
    pub array: ArrayId,
    /// Whether the array goes by the grid's own name here.
    pub is_main: bool,
    pub grid: Grid,
    /// The cells that differ from what the array held before.
    pub cells: Vec<Pos>,
    /// The sum of the array's numbers around the grid.
    pub border: i64,
}

pub struct Touch {
    pub time: usize,
    pub site: usize,
    /// As the subscripts give it: perhaps off the grid.
    pub cell: Pos,
    /// A negative subscript, and the cell that Python takes it for.
    pub wraps: Option<(i64, Pos)>,
}

pub struct Value {
    pub time: usize,
    pub site: usize,
    pub value: f64,
}

pub struct Fraction {
    pub site: usize,
    pub cell: Pos,
    pub value: f64,
}

/// A timeline in the making.
struct Builder<'a> {
    sites: &'a [Site],
    storage: &'a Storage,
    input: &'a Grid,
    timeline: Timeline,
    /// What each array last held.
    rows: HashMap<ArrayId, &'a Rows>,
    grids: HashMap<ArrayId, Grid>,
    /// The last snapshot of each array that has not been taken for a grid.
    passed_over: HashMap<ArrayId, Snapshot<'a>>,
}

#[derive(Clone, Copy)]
struct Snapshot<'a> {
    site: usize,
    is_write: bool,
    array: ArrayId,
    rows: &'a Rows,
}

impl<'a> Builder<'a> {
    fn touch(&mut self, time: usize, site: usize, array: ArrayId, index: i64, column: Option<i64>) {
        let side = self.input.side();
        let Some(layout) = self.storage.layout(site) else { return };
        let Some(cell) = layout.cell(index, column, side) else { return };
        // An array too wrong to look like a grid is one once it goes by the grid's name.
        if let Some(&snapshot) = self.passed_over.get(&array)
            && self.storage.is_main(&self.sites[site])
        {
            self.change(time, snapshot, None, layout);
        }
        let wraps =
            self.rows.get(&array).and_then(|rows| wrapped(layout, rows, index, column?, side));
        self.timeline.touches.push(Touch { time, site, cell, wraps });
    }

    fn snapshot(&mut self, time: usize, snapshot: Snapshot<'a>) {
        let before = self.rows.insert(snapshot.array, snapshot.rows);
        match self.storage.layout(snapshot.site) {
            Some(layout) => self.change(time, snapshot, before, layout),
            None => drop(self.passed_over.insert(snapshot.array, snapshot)),
        }
    }

    fn change(
        &mut self,
        time: usize,
        snapshot: Snapshot<'a>,
        before: Option<&Rows>,
        layout: Layout,
    ) {
        let Snapshot { site, is_write, array, rows } = snapshot;
        self.passed_over.remove(&array);
        let side = self.input.side();
        let has_started = !self.timeline.changes.is_empty();
        let is_main = self.storage.is_main(&self.sites[site]);
        let Some(grid) = layout.grid(rows, side) else {
            // A working copy may be filled with anything before it is used.
            if has_started && is_main && is_write {
                self.timeline.fraction = fraction(layout, rows, side, site);
            }
            return;
        };
        // To come upon a copy, as `clone` makes one, is to change nothing.
        let is_copy = !is_write && self.grids.values().any(|it| *it == grid);
        let counts = if has_started { !is_copy } else { grid == *self.input };
        self.grids.insert(array, grid.clone());
        if !counts {
            return;
        }
        let before = before.and_then(|rows| layout.grid(rows, side));
        let differs = |at: &Pos| before.as_ref().is_none_or(|it| it[*at] != grid[*at]);
        let cells = grid.positions().filter(differs).collect();
        let total: f64 = rows.iter().flatten().sum();
        let border = (total as i64).saturating_sub(grid.total());
        self.timeline.changes.push(Change {
            time,
            site,
            is_write,
            array,
            is_main,
            grid,
            cells,
            border,
        });
    }
}

impl Timeline {
    /// `None` if no array of the grid's ever holds `input`.
    pub fn new(log: &Log, sites: &[Site], storage: &Storage, input: &Grid) -> Option<Self> {
        let mut builder = Builder {
            sites,
            storage,
            input,
            timeline: Self::default(),
            rows: HashMap::new(),
            grids: HashMap::new(),
            passed_over: HashMap::new(),
        };
        for (time, event) in log.events.iter().enumerate() {
            match *event {
                Event::Value { site, value } => {
                    builder.timeline.values.push(Value { time, site, value })
                }
                Event::Touch { site, array, index, column } => {
                    builder.touch(time, site, array, index, column)
                }
                Event::Snapshot { site, is_write, array, ref rows } => {
                    builder.snapshot(time, Snapshot { site, is_write, array, rows })
                }
            }
            if builder.timeline.fraction.is_some() {
                break;
            }
        }
        Some(builder.timeline).filter(|timeline| !timeline.changes.is_empty())
    }

    /// Whether a cell ever goes below 0.
    pub fn has_negatives(&self) -> bool {
        self.changes.iter().any(|change| change.grid.cells().iter().any(|&cell| cell < 0))
    }

    /// Takes each cell below 0 to be empty.
    pub fn forgive_negatives(&mut self) {
        for change in &mut self.changes {
            change.grid = Grid::from_fn(change.grid.side(), |at| change.grid[at].max(0));
        }
    }

    pub fn grids(&self) -> Vec<Grid> {
        self.changes.iter().map(|change| change.grid.clone()).collect()
    }

    /// The index of the first change after `index` that is no part of copying the grid at `index`
    /// whole into another array.
    pub fn after_copies(&self, index: usize) -> usize {
        let grid = &self.changes[index].grid;
        let is_blank = |change: &Change| !change.is_write || change.grid.total() == 0;
        let copies = |change: &&Change| {
            is_blank(change) || change.cells.iter().all(|&at| change.grid[at] == grid[at])
        };
        let copying: Vec<&Change> = self.changes[index..].iter().take_while(copies).collect();
        index + 1 + copying.iter().rposition(|change| change.grid == *grid).unwrap_or(0)
    }
}

fn wrapped(
    layout: Layout,
    rows: &Rows,
    index: i64,
    column: i64,
    side: usize,
) -> Option<(i64, Pos)> {
    let negative = [index, column].into_iter().find(|&it| it < 0)?;
    let row = index.checked_rem_euclid(rows.len() as i64)?;
    let column = column.checked_rem_euclid(rows[row as usize].len() as i64)?;
    Some((negative, layout.cell(row, Some(column), side)?))
}

fn fraction(layout: Layout, rows: &Rows, side: usize, site: usize) -> Option<Fraction> {
    let numbers = layout.numbers(rows, side)?;
    let cell =
        numbers.positions().find(|&at| numbers[at].fract() != 0.0 && !numbers[at].is_infinite())?;
    Some(Fraction { site, cell, value: numbers[cell] })
}

//! The grids in what a program printed.
//!
//! Each line is split into `tokens`, and the numbers that stand together are kept as `runs`. Which
//! runs make a grid is not always plain, so a log has several `candidates`.

mod asides;
mod candidates;
mod fixed_width;
mod layout;
mod padding;
mod runs;
mod tokens;

use std::ops::Range;

use shark_core_grid::{Grid, Pos};

pub use self::asides::{Aside, Omission};
pub use self::candidates::{Candidate, Printed};
use self::layout::Layout;

/// The most bytes of a log. The largest contest input, printed after each phase, takes about half.
pub const MOST_BYTES: usize = 64 << 20;
/// The most rows of grids in a log.
pub const MOST_ROWS: usize = 500_000;

/// A log is past [`MOST_ROWS`].
#[derive(Debug)]
pub struct TooManyRows;

/// What is kept of a log: only the numbers that could belong to a grid or to the answer.
#[derive(Default)]
pub struct Log {
    /// The side of the real grid.
    side: usize,
    /// Floats, since a program may print 2.5 or NaN. Every right value is exact in one.
    numbers: Vec<f64>,
    runs: Vec<Run>,
    /// The lines whose numbers seem to have run together, and could not be told apart.
    garbled_lines: Vec<u32>,
    /// How many lines hold one number and nothing else.
    lone_numbers: u32,
    /// The last few such lines, if the log ends in them: each one's line and number.
    ending: Vec<(u32, f64)>,
}

/// Numbers with nothing but separators between them: a row, or a whole grid printed flat.
struct Run {
    numbers: Range<u32>,
    line: u32,
    /// How many lines before it hold one number and nothing else.
    lone_numbers_before: u32,
    style: Style,
    gap: Gap,
}

/// How a run is printed. The rows of one grid are printed alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Bare,
    Labelled,
    List,
    Tuple,
}

/// What stands between a run and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    Nothing,
    /// Blank lines or rules, which may part the rows of one grid.
    Blank,
    /// Anything else, which ends a grid.
    Text,
}

impl Log {
    pub fn side(&self) -> usize {
        self.side
    }

    /// The number printed for the cell `at` of a grid.
    fn number(&self, layout: Layout, grid: &Printed, at: Pos) -> f64 {
        self.row(layout, grid, at.row as usize)[at.col as usize]
    }

    /// A row of a grid, without its padding.
    fn row(&self, layout: Layout, grid: &Printed, row: usize) -> &[f64] {
        &self.padded_row(layout, grid, layout.top + row)[layout.left..][..self.side]
    }

    /// A row as it is printed, counted from the top of the padding.
    fn padded_row(&self, layout: Layout, grid: &Printed, row: usize) -> &[f64] {
        let width = layout.width(self.side);
        let start_of = |run: usize| self.runs[run].numbers.start as usize;
        let start = match grid.flat_offset {
            Some(offset) => start_of(grid.run as usize) + offset as usize + row * width,
            None => start_of(grid.run as usize + row),
        };
        &self.numbers[start..][..width]
    }

    /// A grid's numbers in reading order.
    fn cells(&self, layout: Layout, grid: &Printed) -> impl Iterator<Item = f64> {
        (0..self.side).flat_map(move |row| self.row(layout, grid, row)).copied()
    }

    /// The grid at `index` of `candidate`.
    pub fn grid(&self, candidate: &Candidate, index: usize) -> Grid<f64> {
        Grid::from_fn(self.side, |at| self.number(candidate.layout, &candidate.grids[index], at))
    }

    /// The line on which `grid` starts, counted from 1.
    pub fn line(&self, grid: &Printed) -> usize {
        self.runs[grid.run as usize].line as usize
    }

    /// The last `count` lines, if each holds one number and they follow the last grid.
    pub fn ending(&self, candidate: &Candidate, count: usize) -> Option<Vec<f64>> {
        let ending = &self.ending[self.ending.len().checked_sub(count)?..];
        let last_run = candidate.runs_of(self, candidate.grids.last()?).end - 1;
        let follows = ending.first()?.0 > self.runs[last_run].line;
        follows.then(|| ending.iter().map(|&(_, number)| number).collect())
    }

    /// How many more lone numbers follow the last grid than follow any other. A program that
    /// prints a count after each grid also ends in a number when it is cut short.
    pub fn extra_lone_numbers(&self, candidate: &Candidate) -> usize {
        let before = |grid: &Printed| self.runs[grid.run as usize].lone_numbers_before;
        let grids = &candidate.grids;
        let (Some(first), Some(last)) = (grids.first(), grids.last()) else { return 0 };
        let between = grids.windows(2).map(|pair| before(&pair[1]) - before(&pair[0]));
        // As many as come before the first grid head each later one.
        let usual = between.max().unwrap_or(0).saturating_sub(before(first));
        (self.lone_numbers - before(last)).saturating_sub(usual) as usize
    }

    /// The first garbled line that, with the rows round it, would have made one more grid.
    pub fn garbled_grid(&self) -> Option<usize> {
        let is_row = |run: &&Run| run.style == Style::Bare && run.numbers.len() == self.side;
        let rows = self.runs.iter().filter(is_row).map(|run| (run.line, false));
        let garbled = self.garbled_lines.iter().map(|&line| (line, true));
        let mut lines: Vec<(u32, bool)> = rows.chain(garbled).collect();
        lines.sort_unstable();
        lines.chunk_by(|a, b| a.0 + 1 == b.0).find_map(|lines| {
            let readable = lines.iter().filter(|(_, is_garbled)| !is_garbled).count();
            let (first, _) = lines.iter().find(|(_, is_garbled)| *is_garbled)?;
            (lines.len() / self.side > readable / self.side).then_some(*first as usize)
        })
    }
}

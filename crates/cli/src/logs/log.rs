//! What is kept of a log: only the numbers that could belong to a grid or to the answer.

use std::ops::Range;

use shark_core_grid::Grid;

use crate::frames::Layout;

#[derive(Default)]
pub(super) struct Log {
    /// The side of the real grid.
    pub side: usize,
    /// Floats, since a program may print 2.5 or NaN. Every right value is exact in one.
    pub numbers: Vec<f64>,
    pub runs: Vec<NumberRun>,
    /// The lines whose numbers seem to have run together, and could not be told apart.
    pub garbled_lines: Vec<u32>,
    /// How many lines hold one number and nothing else.
    pub lone_numbers: u32,
    /// The last few such lines, each after its number, if the log ends in them.
    pub ending: Vec<(u32, String)>,
}

/// Numbers with nothing but separators between them: a row, or a whole grid printed flat.
pub(super) struct NumberRun {
    pub numbers: Range<u32>,
    pub line: u32,
    pub lone_numbers_before: u32,
    pub style: Style,
    pub gap: Separator,
}

/// How a run is printed. The rows of one grid are printed alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Bare,
    Labelled,
    List,
    Tuple,
}

/// What stands between a run and the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    #[default]
    Nothing,
    /// Blank lines or rules, which may part the rows of one grid.
    Blank,
    /// Anything else, which ends a grid.
    Text,
}

/// How many more `rows` and `cols` are printed than the grid has, and where it stands among them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Padding {
    pub layout: Layout,
    pub rows: usize,
    pub cols: usize,
}

impl Padding {
    pub const ALL: [Self; 6] = [
        Self { layout: Layout::margin(0), rows: 0, cols: 0 },
        // An unused first row and column, and an unused last.
        Self { layout: Layout::margin(1), rows: 1, cols: 1 },
        Self { layout: Layout::margin(0), rows: 1, cols: 1 },
        // Borders.
        Self { layout: Layout::margin(1), rows: 2, cols: 2 },
        Self { layout: Layout::margin(2), rows: 4, cols: 4 },
        // Each row starts with its number, as in `console.table`.
        Self { layout: Layout { left: 1, ..Layout::margin(0) }, rows: 0, cols: 1 },
    ];
}

/// Where a grid stands in the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PrintedGrid {
    pub padding: Padding,
    /// The run that is its first row, or that holds all of it.
    pub run: usize,
    /// Where it starts among the log's numbers. Its rows follow one another there.
    pub start: usize,
}

impl Log {
    /// The rows of a grid, with their padding.
    pub fn rows(&self, grid: PrintedGrid) -> Vec<&[f64]> {
        let rows = self.numbers[grid.start..].chunks(self.side + grid.padding.cols);
        rows.take(self.side + grid.padding.rows).collect()
    }

    pub fn grid(&self, grid: PrintedGrid) -> Grid<f64> {
        let rows = self.rows(grid);
        Grid::from_fn(self.side, |at| {
            let (row, col) = grid.padding.layout.indexes(at);
            rows[row as usize][col as usize]
        })
    }

    /// The line on which `grid` starts, counted from 1.
    pub fn line(&self, grid: PrintedGrid) -> usize {
        self.runs[grid.run].line as usize
    }

    /// The last `count` lines, if each holds one number and they follow every row.
    pub fn ending(&self, count: usize) -> Option<Vec<String>> {
        let ending = &self.ending[self.ending.len().checked_sub(count)?..];
        let follows = self.runs.last().is_some_and(|run| run.line < ending[0].0);
        follows.then(|| ending.iter().map(|(_, line)| line.clone()).collect())
    }

    /// How many more lone numbers follow the last of `grids` than follow any other. A program that
    /// prints a count after each grid also ends in a number when it is cut short.
    pub fn extra_lone_numbers(&self, grids: &[PrintedGrid]) -> usize {
        let before = |grid: &PrintedGrid| self.runs[grid.run].lone_numbers_before;
        let (Some(first), Some(last)) = (grids.first(), grids.last()) else { return 0 };
        let between = grids.windows(2).map(|pair| before(&pair[1]) - before(&pair[0]));
        // As many as come before the first grid head each later one.
        let usual = between.max().unwrap_or(0).saturating_sub(before(first));
        (self.lone_numbers - before(last)).saturating_sub(usual) as usize
    }

    /// The first garbled line that, with the rows round it, would have made one more grid.
    pub fn garbled_grid(&self) -> Option<usize> {
        let is_row = |run: &&NumberRun| run.style == Style::Bare && run.numbers.len() == self.side;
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

//! The grids in a log. Where they start and end is not always plain, so there can be several
//! readings, and `align` chooses.

use shark_core_grid::{Answer, Grid, Pos};

use super::lines::Line;
use crate::read;

/// How a printed grid holds the real one: its extra rows, its extra columns, and how many of each
/// come first.
const LAYOUTS: [Layout; 6] =
    [(0, 0, 0, 0), (1, 1, 1, 1), (2, 2, 1, 1), (4, 4, 2, 2), (0, 1, 0, 1), (1, 1, 0, 0)];
type Layout = (usize, usize, usize, usize);

#[derive(Clone, PartialEq)]
pub struct Found {
    pub grid: Grid,
    /// Its first and last lines, counted from 1.
    pub line: usize,
    last_line: usize,
}

#[derive(PartialEq)]
pub struct Reading {
    /// Never empty.
    pub grids: Vec<Found>,
    pub padded: bool,
    pub without_flags: bool,
}

/// The lines that are not blank, each with its number.
pub struct Log(Vec<(usize, Line)>);

impl Log {
    pub fn new(text: &str) -> Self {
        let lines =
            (1..).zip(read::lines(text, 0)).filter(|(_, (_, line))| !line.trim().is_empty());
        Self(lines.map(|(number, (_, line))| (number, Line::new(line))).collect())
    }

    /// The plainest first.
    pub fn readings(&self, side: usize) -> Vec<Reading> {
        let mut readings: Vec<Reading> = Vec::new();
        // A stray line as long as a row may come before or after each grid.
        for (layout, strays) in
            LAYOUTS.into_iter().flat_map(|layout| [(0, 0), (1, 0), (0, 1)].map(|it| (layout, it)))
        {
            let (grids, padded) = (self.grids(side, layout, strays), layout != LAYOUTS[0]);
            if !grids.is_empty() && !readings.iter().any(|reading| reading.grids == grids) {
                readings.push(Reading { grids, padded, without_flags: false });
            }
        }
        // A few grids made of stray lines are no rival to many.
        let most = readings.iter().map(|reading| reading.grids.len()).max().unwrap_or(0);
        readings.retain(|reading| 2 * reading.grids.len() > most);
        let without_flags: Vec<Reading> =
            readings.iter().flat_map(Reading::without_flags).collect();
        readings.into_iter().chain(without_flags).collect()
    }

    fn grids(&self, side: usize, layout: Layout, (before, after): (usize, usize)) -> Vec<Found> {
        let (height, width) = (side + layout.0, side + layout.1);
        let found = |rows: &[&[i64]], line, last_line| {
            let cell = |at: Pos| rows[at.row as usize + layout.2][at.col as usize + layout.3];
            Found { grid: Grid::from_fn(side, cell), line, last_line }
        };
        let mut grids = Vec::new();
        for (number, run) in
            self.0.iter().flat_map(|(number, line)| line.runs.iter().map(move |run| (*number, run)))
        {
            // Outside brackets, a step's number or a position may come first.
            let spare = run.numbers.len() % (height * width);
            if run.inner.is_none_or(|inner| inner == width)
                && (spare == 0 || !run.listed && spare < side.min(4))
            {
                for cells in run.numbers[spare..].chunks(height * width) {
                    grids.push(found(&cells.chunks(width).collect::<Vec<_>>(), number, number));
                }
            }
        }
        // Rows that belong together are printed alike.
        let style = |line: &Line| {
            let row =
                line.longest().filter(|run| run.numbers.len() == width && run.inner.is_none())?;
            Some((row.listed, line.labelled && !row.listed))
        };
        let blocks = self.0.chunk_by(|(_, a), (_, b)| style(a) == style(b));
        for block in blocks.filter(|block| side > 1 && style(&block[0].1).is_some()) {
            let paragraphs: Vec<_> = block.chunk_by(|a, b| a.0 + 1 == b.0).collect();
            // Blank lines part the grids, unless they part the rows too.
            let parted = paragraphs.iter().any(|lines| lines.len() >= height);
            for lines in if parted { paragraphs } else { vec![block] } {
                let (before, after) = if lines.len() == height { (0, 0) } else { (before, after) };
                for lines in lines
                    .chunks(before + height + after)
                    .filter_map(|it| it.get(before..before + height))
                {
                    let rows =
                        lines.iter().filter_map(|(_, line)| Some(&line.longest()?.numbers[..]));
                    grids.push(found(&rows.collect::<Vec<_>>(), lines[0].0, lines[height - 1].0));
                }
            }
        }
        grids.sort_by_key(|found| found.line);
        grids
    }

    /// The answer, if the log ends after the `last` grid with `count` lines of one bare number.
    pub fn answer_after(&self, last: &Found, count: usize) -> Option<Answer> {
        let lines = self.0.get(self.0.len().checked_sub(count)?..)?;
        let numbers = lines.iter().map(|(number, line)| match &line.runs[..] {
            [run] if *number > last.last_line && !line.labelled && run.numbers.len() == 1 => {
                Some(run.numbers[0])
            }
            _ => None,
        });
        numbers.collect::<Option<Vec<i64>>>().map(Answer::new)
    }
}

impl Reading {
    /// This reading without the grids that could be flags: all of them, or every other grid.
    fn without_flags(&self) -> impl Iterator<Item = Self> {
        let is_flags = |found: &Found| found.grid.cells().iter().all(|cell| (0..=1).contains(cell));
        [Some(1), Some(0), None].into_iter().filter_map(move |parity| {
            let dropped = |(index, found): &(usize, &Found)| {
                parity.map_or(is_flags(found), |parity| index % 2 == parity)
            };
            let (flags, kept): (Vec<_>, Vec<_>) = self.grids.iter().enumerate().partition(dropped);
            let fits = !flags.is_empty()
                && !kept.is_empty()
                && flags.iter().all(|(_, found)| is_flags(found));
            let grids = kept.into_iter().map(|(_, found)| found.clone());
            fits.then(|| Self { grids: grids.collect(), padded: self.padded, without_flags: true })
        })
    }
}

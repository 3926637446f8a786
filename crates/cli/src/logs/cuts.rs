//! The ways in which a log's runs can be cut into grids.

use std::ops::Range;

use super::log::{Log, NumberRun, Padding, PrintedGrid, Separator, Style};

/// Up to this side, a line of coordinates or of a step's numbers is often as long as a row.
const SMALL_SIDE: usize = 4;
/// On one line, this many numbers such as a step's may come before a flat grid.
const MOST_LEADING_NUMBERS: usize = 3;

/// Each distinct way, the plainest first. None is empty.
pub(super) fn cuts(log: &Log) -> Vec<Vec<PrintedGrid>> {
    let mut cuts = Vec::new();
    for padding in Padding::ALL {
        let height = log.side + padding.rows;
        let blocks = blocks(log, padding);
        let flat = flat_grids(log, padding);
        let at_run =
            |run: usize| PrintedGrid { padding, run, start: log.runs[run].numbers.start as usize };
        for strays in Strays::possible(&blocks, height) {
            let starts = blocks.iter().flat_map(|block| strays.starts(block, height));
            let mut grids: Vec<PrintedGrid> =
                starts.map(at_run).chain(flat.iter().copied()).collect();
            grids.sort_by_key(|grid| grid.start);
            if !grids.is_empty() && !cuts.contains(&grids) {
                cuts.push(grids);
            }
        }
    }
    // Three paddings make a row one longer. What they hold tells them apart.
    let is_one_longer = |cut: &Vec<PrintedGrid>| cut[0].padding.cols == 1;
    let is_tidy = |cut: &Vec<PrintedGrid>| cut.iter().all(|&grid| has_tidy_padding(log, grid));
    if cuts.iter().any(|cut| is_one_longer(cut) && is_tidy(cut)) {
        cuts.retain(|cut| !is_one_longer(cut) || is_tidy(cut));
    }
    cuts
}

/// The first line of rows that leave more over than stray lines would explain.
pub(super) fn unfinished_line(log: &Log, padding: Padding) -> Option<usize> {
    let height = log.side + padding.rows;
    let is_unfinished = |block: &Range<usize>| height > SMALL_SIDE && block.len() % height > 2;
    let block = blocks(log, padding).into_iter().find(is_unfinished)?;
    Some(log.runs[block.start].line as usize)
}

/// Where stray lines that look like rows stand in a block of rows.
#[derive(Clone, Copy)]
enum Strays {
    /// After all the whole grids, if there are any strays at all.
    Last,
    /// Before all the whole grids.
    First,
    /// This many before each grid.
    BeforeEach(usize),
    AfterEach(usize),
    /// Any number before the block's only grid.
    BeforeOnly,
    AfterOnly,
}

impl Strays {
    /// The readings worth trying for `blocks` of rows, the plainest first.
    fn possible(blocks: &[Range<usize>], height: usize) -> Vec<Self> {
        let mut possible = vec![Self::Last, Self::First];
        let lengths = blocks.iter().map(Range::len).filter(|&length| length > height);
        for count in (1..=2).filter(|&count| count < height) {
            if lengths.clone().all(|length| length.is_multiple_of(height + count)) {
                possible.extend([Self::BeforeEach(count), Self::AfterEach(count)]);
            }
        }
        let is_ragged = lengths.clone().any(|length| !length.is_multiple_of(height));
        let whole_blocks = blocks.iter().filter(|block| block.len() >= height).count();
        if height <= SMALL_SIDE && whole_blocks > 1 && is_ragged {
            possible.extend([Self::BeforeOnly, Self::AfterOnly]);
        }
        possible
    }

    /// The first row of each grid in `block`.
    fn starts(self, block: &Range<usize>, height: usize) -> impl Iterator<Item = usize> + use<> {
        let length = block.len();
        let (skipped, stride) = match self {
            _ if length <= height => (0, height),
            Self::Last => (0, height),
            Self::First => (length % height, height),
            Self::BeforeEach(count) => (count, height + count),
            Self::AfterEach(count) => (0, height + count),
            Self::BeforeOnly => (length - height, length),
            Self::AfterOnly => (0, length),
        };
        (block.start + skipped..(block.end + 1).saturating_sub(height)).step_by(stride)
    }
}

/// The stretches of runs that are rows of the padded width, printed alike and together.
fn blocks(log: &Log, padding: Padding) -> Vec<Range<usize>> {
    let together = |above: &NumberRun, below: &NumberRun| {
        above.numbers.len() == below.numbers.len()
            && above.style == below.style
            && below.gap != Separator::Text
    };
    let mut blocks = Vec::new();
    let mut start = 0;
    for rows in log.runs.chunk_by(together) {
        // Blank lines part the grids, unless they part the rows too.
        let paragraphs = rows.chunk_by(|_, below| below.gap == Separator::Nothing);
        let is_parted = paragraphs.clone().any(|it| it.len() >= log.side + padding.rows);
        let parts: Vec<&[NumberRun]> = if is_parted { paragraphs.collect() } else { vec![rows] };
        for part in parts {
            if part[0].numbers.len() == log.side + padding.cols {
                blocks.push(start..start + part.len());
            }
            start += part.len();
        }
    }
    blocks
}

/// The grids that are printed with all their numbers in one run.
fn flat_grids(log: &Log, padding: Padding) -> Vec<PrintedGrid> {
    // A grid of one row has been found as a row.
    if log.side + padding.rows == 1 {
        return Vec::new();
    }
    let cells = (log.side + padding.rows) * (log.side + padding.cols);
    let mut grids = Vec::new();
    for (index, run) in log.runs.iter().enumerate() {
        let leading = run.numbers.len() % cells;
        let is_bracketed = matches!(run.style, Style::List | Style::Tuple);
        let most_leading = if is_bracketed { 0 } else { MOST_LEADING_NUMBERS };
        if leading <= most_leading && leading < log.side {
            let starts = run.numbers.start as usize + leading..run.numbers.end as usize;
            grids.extend(starts.step_by(cells).map(|start| PrintedGrid {
                padding,
                run: index,
                start,
            }));
        }
    }
    grids
}

/// Whether the padding is as programs leave it: all alike or, where it is only a first column,
/// counting the rows.
fn has_tidy_padding(log: &Log, grid: PrintedGrid) -> bool {
    let real = 0..log.side as i32;
    let mut padding = Vec::new();
    for (row, numbers) in (0..).zip(log.rows(grid)) {
        for (col, &number) in (0..).zip(numbers) {
            let at = grid.padding.layout.cell(row, col);
            if !real.contains(&at.row) || !real.contains(&at.col) {
                padding.push(number);
            }
        }
    }
    let step = if grid.padding.rows == 0 { 1.0 } else { 0.0 };
    padding.windows(2).all(|pair| pair[0] + step == pair[1])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logs::scanner::scan;

    /// For each cut of `text` into grids of 3 x 3, the lines on which they start.
    fn lines(text: &str) -> Vec<Vec<usize>> {
        let log = scan(&text.replace('r', "1 2 3").replace('/', "\n"), 3).unwrap();
        cuts(&log).iter().map(|cut| cut.iter().map(|&grid| log.line(grid)).collect()).collect()
    }

    #[test]
    fn a_tidy_log_has_one_cut() {
        assert_eq!(lines("r/r/r/r/r/r/7"), [[1, 4]]);
        assert_eq!(lines("r//r//r/step/r/r/r"), [[1, 7]]);
        assert_eq!(lines("r r r/[[r], [r], [r]]/7 r r r"), [[1, 2, 3]]);
        assert_eq!(lines("0 0 0 0/0 r/0 r/0 r"), [[1]]);
    }

    #[test]
    fn stray_lines_may_stand_on_either_side() {
        assert_eq!(lines("r/r/r/r/r/r/r/r"), [[1, 4], [3, 6], [2, 6], [1, 5]]);
        assert!(lines("r/r/r/r//r/r/r/r/r/r/r").contains(&vec![2, 10]));
    }

    #[test]
    fn rows_that_are_printed_unlike_make_no_grid() {
        assert!(lines("r/r/[r]").is_empty() && lines("r/r/step/r").is_empty());
    }
}

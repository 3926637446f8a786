//! The ways in which a log's runs can be cut into grids.

use std::ops::Range;

use super::layout::Layout;
use super::{Gap, Log, Omission, Run, Style};
use crate::compare::fingerprint::Fingerprint;

/// Up to this side, a line of coordinates or of a step's numbers is often as long as a row.
const SMALL_SIDE: usize = 4;
/// On one line, this many numbers such as a step's may come before a flat grid.
const MOST_LEADING_NUMBERS: usize = 3;

/// Where a grid stands in the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Printed {
    /// The run that is its first row, or that holds all of it.
    pub(super) run: u32,
    /// Where it starts in that run, if it is printed flat.
    pub(super) flat_offset: Option<u32>,
}

/// One reading of a log as a sequence of grids.
#[derive(Clone)]
pub struct Candidate {
    pub(super) layout: Layout,
    /// Never empty.
    pub grids: Vec<Printed>,
    /// One for each grid.
    pub fingerprints: Vec<Fingerprint>,
    /// The grids left out as some other array.
    pub omission: Option<Omission>,
    /// The first line of several rows that make no whole grid.
    pub unfinished_line: Option<usize>,
}

impl Candidate {
    /// Whether the printed grids have more rows or columns than the real one.
    pub fn is_padded(&self) -> bool {
        self.layout != Layout::PLAIN
    }

    pub(super) fn runs_of(&self, log: &Log, grid: &Printed) -> Range<usize> {
        let count = if grid.flat_offset.is_some() { 1 } else { self.layout.height(log.side) };
        grid.run as usize..grid.run as usize + count
    }
}

/// Where stray lines that look like rows stand in a block of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Log {
    /// Each distinct reading, the plainest first. The last `answer_lines` may be the answer.
    pub fn candidates(&self, answer_lines: usize) -> impl Iterator<Item = Candidate> {
        let runs = self.runs_before_answer(answer_lines);
        let all = move || Layout::ALL.into_iter();
        let is_one_longer = move |layout: &Layout| layout.width(self.side) == self.side + 1;
        let mut one_longer =
            all().filter(is_one_longer).flat_map(|it| self.candidates_in(runs, it));
        let must_be_tidy = one_longer.any(|candidate| self.has_tidy_padding(&candidate));
        all().flat_map(move |layout| self.candidates_in(runs, layout)).filter(move |candidate| {
            !(must_be_tidy && is_one_longer(&candidate.layout)) || self.has_tidy_padding(candidate)
        })
    }

    /// A grid of one cell looks just like a line of the answer.
    fn runs_before_answer(&self, answer_lines: usize) -> &[Run] {
        let ends_in_answer = self.side == 1 && self.ending.len() >= answer_lines;
        let answer_runs = if ends_in_answer { answer_lines } else { 0 };
        &self.runs[..self.runs.len().saturating_sub(answer_runs)]
    }

    fn candidates_in(&self, runs: &[Run], layout: Layout) -> impl Iterator<Item = Candidate> {
        let height = layout.height(self.side);
        let blocks = blocks(runs, layout.width(self.side), height);
        let flat = self.flat_grids(runs, layout);
        let mut readings: Vec<Vec<Printed>> = Vec::new();
        for strays in Strays::possible(&blocks, height) {
            let starts = blocks.iter().flat_map(|block| strays.starts(block, height));
            let in_rows = starts.map(|run| Printed { run: run as u32, flat_offset: None });
            let mut grids: Vec<Printed> = in_rows.chain(flat.iter().copied()).collect();
            grids.sort_by_key(|grid| grid.run);
            if !grids.is_empty() && !readings.contains(&grids) {
                readings.push(grids);
            }
        }
        let unfinished = blocks.iter().find(|block| is_unfinished_grid(block.len(), height));
        let unfinished_line = unfinished.map(|block| runs[block.start].line as usize);
        readings.into_iter().map(move |grids| {
            let fingerprint = |grid| Fingerprint::of(self.cells(layout, grid));
            let fingerprints = grids.iter().map(fingerprint).collect();
            Candidate { layout, grids, fingerprints, omission: None, unfinished_line }
        })
    }

    /// The grids that are printed with all their numbers in one run.
    fn flat_grids(&self, runs: &[Run], layout: Layout) -> Vec<Printed> {
        let cells = layout.height(self.side) * layout.width(self.side);
        let mut grids = Vec::new();
        // A grid of one cell has been found as a row.
        for (index, run) in (0..).zip(runs).filter(|_| cells > 1) {
            let leading = run.numbers.len() % cells;
            let is_bracketed = matches!(run.style, Style::List | Style::Tuple);
            let most_leading = if is_bracketed { 0 } else { MOST_LEADING_NUMBERS };
            if leading <= most_leading && leading < self.side {
                let offsets = (leading..run.numbers.len()).step_by(cells);
                grids
                    .extend(offsets.map(|at| Printed { run: index, flat_offset: Some(at as u32) }));
            }
        }
        grids
    }
}

/// The stretches of `runs` that are rows of `width`, printed alike and together.
fn blocks(runs: &[Run], width: usize, height: usize) -> Vec<Range<usize>> {
    let together = |above: &Run, below: &Run| {
        above.numbers.len() == below.numbers.len()
            && above.style == below.style
            && below.gap != Gap::Text
    };
    let mut blocks = Vec::new();
    let mut start = 0;
    for rows in runs.chunk_by(together) {
        // Blank lines part the grids, unless they part the rows too.
        let paragraphs = rows.chunk_by(|_, below| below.gap == Gap::Nothing);
        let is_parted = paragraphs.clone().any(|paragraph| paragraph.len() >= height);
        let parts: Vec<&[Run]> = if is_parted { paragraphs.collect() } else { vec![rows] };
        for part in parts {
            if part[0].numbers.len() == width {
                blocks.push(start..start + part.len());
            }
            start += part.len();
        }
    }
    blocks
}

/// Whether a block of `rows` leaves more over than stray lines would explain.
fn is_unfinished_grid(rows: usize, height: usize) -> bool {
    height > SMALL_SIDE && rows % height > 2
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each reading of `text` as grids of 3 x 3, the lines on which they start.
    fn readings(text: &str) -> Vec<Vec<usize>> {
        let log = Log::new(&text.replace('r', "1 2 3").replace('/', "\n"), 3).expect("it is short");
        let lines = |it: Candidate| it.grids.iter().map(|grid| log.line(grid)).collect();
        log.candidates(1).map(lines).collect()
    }

    #[test]
    fn a_tidy_log_has_one_reading() {
        assert_eq!(readings("r/r/r/r/r/r/7"), [[1, 4]]);
        assert_eq!(readings("r//r//r/step/r/r/r"), [[1, 7]]);
        assert_eq!(readings("r r r/[[r], [r], [r]]/7 r r r"), [[1, 2, 3]]);
    }

    #[test]
    fn stray_lines_may_stand_on_either_side() {
        assert_eq!(readings("r/r/r/r/r/r/r/r"), [[1, 4], [3, 6], [2, 6], [1, 5]]);
        assert!(readings("r/r/r/r//r/r/r/r/r/r/r").contains(&vec![2, 10]));
    }

    #[test]
    fn rows_that_are_printed_unlike_make_no_grid() {
        assert!(readings("r/r/[r]").is_empty());
        assert!(readings("r/r/step/r").is_empty());
    }

    #[test]
    fn a_few_lines_left_over_are_strays_and_more_are_an_unfinished_grid() {
        assert!(is_unfinished_grid(7, 8) && is_unfinished_grid(20, 8));
        assert!(!is_unfinished_grid(9, 8) && !is_unfinished_grid(3, 4));
    }
}

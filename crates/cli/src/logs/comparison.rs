//! A log against the simulation.
//!
//! It is compared under each cut and each harmless habit. Of those that find the most right frames,
//! the one with the fewest wrong cells counts.

use std::cmp::Reverse;
use std::collections::HashSet;

use shark_core_grid::{Grid, Input, Problem};

use super::blame::LineUp;
use super::log::{Log, PrintedGrid};
use super::right_run::RightRun;
use super::{answer, cuts, scanner};
use crate::frames::{WrongGrid, can_change};
use crate::read::is_right_answer;

/// Why nothing can be said of a log.
#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    TooLarge,
    NoGrid,
    OnlyTheInput,
    /// The numbers on this line have run together.
    Garbled(usize),
}

/// How a log was read, and what it shows.
#[derive(Debug)]
pub struct Comparison {
    /// How many grids were found.
    pub count: usize,
    /// How many of them were passed over, as other arrays or as phases part done.
    pub left_out: usize,
    /// The first line of several rows that make no whole grid.
    pub unfinished_line: Option<usize>,
    /// An index in `P::HABITS`.
    pub habit: Option<usize>,
    pub outcome: GridVerdict,
}

#[derive(Debug)]
pub enum GridVerdict {
    Right {
        /// The last frame that the log shows.
        last_frame: usize,
        /// Whether the last grid is the final one.
        reaches_end: bool,
        /// The lines of the answer that the log ends in, if it is wrong.
        wrong_answer: Option<Vec<String>>,
    },
    Wrong {
        grid: Box<WrongGrid>,
        /// Its place among the log's grids, and its line.
        index: usize,
        line: usize,
    },
}

impl Comparison {
    /// Whether no grid is wrong, nor the answer after them.
    pub fn passes(&self) -> bool {
        matches!(self.outcome, GridVerdict::Right { wrong_answer: None, .. })
    }
}

/// Compares the grids in `text`, which a program printed while it ran on `input`.
pub fn compare<P: Problem>(input: &Input<P>, text: &str) -> Result<Comparison, Unusable> {
    let mut log = scanner::scan(text, input.shape().side).ok_or(Unusable::TooLarge)?;
    // A grid of one cell looks just like a line of the answer.
    if log.side == 1 && log.ending.len() >= P::ANSWER.len() {
        log.runs.truncate(log.runs.len().saturating_sub(P::ANSWER.len()));
    }
    let comparison = compare_log(input, &log);
    match (log.garbled_grid(), &comparison) {
        // What was lost before a grid leaves its place in doubt.
        (Some(garbled), Ok(Comparison { outcome: GridVerdict::Wrong { line, .. }, .. }))
            if line + log.side <= garbled =>
        {
            comparison
        }
        (Some(garbled), _) => Err(Unusable::Garbled(garbled)),
        (None, _) => comparison,
    }
}

fn compare_log<P: Problem>(input: &Input<P>, log: &Log) -> Result<Comparison, Unusable> {
    let cuts = cuts::cuts(log);
    if cuts.is_empty() {
        return Err(Unusable::NoGrid);
    }
    let habits = [None].into_iter().chain((0..P::HABITS.len()).map(Some));
    let right_runs: Vec<_> = habits.map(|habit| RightRun::new(input, habit)).collect();
    let right = P::solve(input);
    let is_ending_right = log.ending(P::ANSWER.len()).map(|lines| {
        let given = answer::read(&lines.join("\n"), &right).answer;
        given.is_some_and(|given| is_right_answer::<P>(&right, &given))
    });

    let mut ranked = Vec::new();
    for cut in &cuts {
        let grids: Vec<Grid<f64>> = cut.iter().map(|&printed| log.grid(printed)).collect();
        for right in &right_runs {
            let line_up = LineUp::new(right, &grids);
            if line_up.frames == [Some(0)] && !right.is_final(0) {
                continue;
            }
            let comparison = compare_cut(log, cut, &line_up, is_ending_right);
            let wrong_cells = match &comparison.outcome {
                GridVerdict::Right { .. } => 0,
                GridVerdict::Wrong { grid, .. } => grid.wrong_cells().len(),
            };
            let frames_found: HashSet<_> = line_up.frames.iter().flatten().collect();
            ranked.push(((Reverse(frames_found.len()), wrong_cells), comparison));
        }
    }
    let best = ranked.into_iter().min_by_key(|(rank, _)| *rank);
    best.map(|(_, comparison)| comparison).ok_or(Unusable::OnlyTheInput)
}

/// `is_ending_right` is `None` if the log does not end in numbers that could be the answer.
fn compare_cut<P: Problem>(
    log: &Log,
    cut: &[PrintedGrid],
    line_up: &LineUp<'_, P>,
    is_ending_right: Option<bool>,
) -> Comparison {
    let right = line_up.right;
    let has_answer = log.extra_lone_numbers(cut) >= P::ANSWER.len();
    let is_answer_right = has_answer && is_ending_right == Some(true);
    let (outcome, end) = match line_up.first_wrong(is_answer_right) {
        Some((index, grid)) => {
            (GridVerdict::Wrong { grid: Box::new(grid), index, line: log.line(cut[index]) }, index)
        }
        None => {
            let last_frame = line_up.last_frame().unwrap_or(0);
            let reaches_end = right.is_final(last_frame);
            let is_wrong = is_ending_right == Some(false) && (has_answer || reaches_end);
            let wrong_answer = if is_wrong { log.ending(P::ANSWER.len()) } else { None };
            let mut same_grid = last_frame..=right.unchanged_until(last_frame);
            let last_frame = same_grid.rfind(|&it| can_change::<P>(it)).unwrap_or(last_frame);
            (GridVerdict::Right { last_frame, reaches_end, wrong_answer }, cut.len())
        }
    };
    Comparison {
        count: cut.len(),
        left_out: line_up.frames[..end].iter().filter(|it| it.is_none()).count(),
        unfinished_line: cuts::unfinished_line(log, cut[0].padding),
        habit: right.habit,
        outcome,
    }
}

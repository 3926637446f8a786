//! A log against the simulation.
//!
//! Of its readings, those fit that find the most right frames before going wrong, and keep to a
//! schedule if any does. If one is right throughout, so is the log. Otherwise the span to blame
//! takes in each of theirs.

use shark_core_grid::{Input, Problem};

use super::asides::Aside;
use super::line_up::LineUp;
use super::log::Log;
use super::reading::Reading;
use super::schedule::Schedule;
use super::{MOST_BYTES, answer, cuts, scanner};
use crate::frames::{Frames, WrongGrid};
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
    /// How many grids were compared.
    pub count: usize,
    /// When they were printed, if only one schedule fits.
    pub schedule: Option<Schedule>,
    /// Whether they have more rows or columns than the real grid.
    pub is_padded: bool,
    /// What other grids were left out as, and how many.
    pub left_out: Option<(Aside, usize)>,
    /// The first line of several rows that make no whole grid.
    pub unfinished_line: Option<usize>,
    /// An index in `P::HABITS`.
    pub habit: Option<usize>,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub enum Outcome {
    Right {
        /// The last frame that the log shows.
        last_frame: usize,
        /// Whether nothing more was to be printed.
        is_whole: bool,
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
        matches!(self.outcome, Outcome::Right { wrong_answer: None, .. })
    }
}

/// Compares the grids in `text`, which a program printed while it ran on `input`.
pub fn compare<P: Problem>(input: &Input<P>, text: &str) -> Result<Comparison, Unusable> {
    if text.len() > MOST_BYTES {
        return Err(Unusable::TooLarge);
    }
    let mut log = scanner::scan(text, input.shape().side).ok_or(Unusable::TooLarge)?;
    // A grid of one cell looks just like a line of the answer.
    if log.side == 1 && log.ending.len() >= P::ANSWER.len() {
        log.runs.truncate(log.runs.len().saturating_sub(P::ANSWER.len()));
    }
    let comparison = compare_log(input, &log);
    match (log.garbled_grid(), &comparison) {
        // What was lost before a grid leaves its place in doubt.
        (Some(garbled), Ok(Comparison { outcome: Outcome::Wrong { line, .. }, .. }))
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
    let all_frames: Vec<_> = habits.map(|habit| Frames::new(input, habit)).collect();
    let right = P::solve(input);
    let is_answer_right = log.ending(P::ANSWER.len()).map(|lines| {
        let given = answer::read(&lines.join("\n"), &right).answer;
        given.is_some_and(|given| is_right_answer::<P>(&right, &given))
    });
    let mut readings = Vec::new();
    for cut in &cuts {
        for frames in &all_frames {
            readings.extend(Reading::all(log, cut, frames, is_answer_right));
        }
    }
    let most_seen = readings.iter().map(|it| it.frames_seen).max().ok_or(Unusable::OnlyTheInput)?;
    readings.retain(|it| it.frames_seen == most_seen);
    if readings.iter().any(Reading::is_right) {
        readings.retain(Reading::is_right);
    }
    if readings.iter().any(|it| !it.schedules.is_empty()) {
        // Asides can make up a schedule's count by chance.
        readings.retain(|it| !it.schedules.is_empty() || it.left_out.is_some());
    }
    conclude(log, &readings, is_answer_right).ok_or(Unusable::NoGrid)
}

/// The first right reading, or else the one whose wrong grid is nearest to a right one.
fn conclude<P: Problem>(
    log: &Log,
    readings: &[Reading<'_, P>],
    is_answer_right: Option<bool>,
) -> Option<Comparison> {
    let (reading, outcome) = match readings[0].line_up {
        LineUp::Right { last_frame, is_whole, reaches_end } => {
            let reading = &readings[0];
            let is_wrong = is_answer_right == Some(false) && (is_whole || reading.has_answer);
            let wrong_answer = log.ending(P::ANSWER.len()).filter(|_| is_wrong);
            (reading, Outcome::Right { last_frame, is_whole, reaches_end, wrong_answer })
        }
        LineUp::Wrong { .. } => {
            let wrong: Vec<_> =
                readings.iter().filter_map(|it| Some((it, it.wrong_grid(log)?))).collect();
            let first = wrong.iter().map(|(_, (_, grid))| *grid.span.start()).min()?;
            let last = wrong.iter().map(|(_, (_, grid))| *grid.span.end()).max()?;
            let (reading, (index, grid)) =
                wrong.into_iter().min_by_key(|(_, (_, grid))| grid.wrong_cells().len())?;
            let grid = Box::new(WrongGrid { span: first..=last, ..grid });
            (reading, Outcome::Wrong { grid, index, line: log.line(reading.grids[index]) })
        }
    };
    let padding = reading.grids[0].padding;
    Some(Comparison {
        count: reading.grids.len(),
        schedule: reading.schedules.first().filter(|_| reading.schedules.len() == 1).cloned(),
        is_padded: padding.cols > 0,
        left_out: reading.left_out,
        unfinished_line: cuts::unfinished_line(log, padding),
        habit: reading.frames.habit,
        outcome,
    })
}

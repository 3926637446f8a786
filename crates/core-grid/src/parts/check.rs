//! What lining one run up with the rules comes to.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::{Answer, Grid, Input, Mistake, Part, Pos, Problem, Sentence};

/// A run, lined up. Frames are numbered: 0 is the input, and 1 follows the first phase of step 1.
pub struct LineUp<P: Problem> {
    /// In the order of the run.
    pub checks: Vec<Check<P>>,
    /// What the program held at each frame from 1 on, as far as that is known.
    pub frames: Vec<HeldFrame>,
    /// The index in [`Problem::HABITS`] of a harmless habit that the frames show.
    pub habit: Option<usize>,
}

impl<P: Problem> LineUp<P> {
    /// Leaves only what a run on this fixed `input` can show. Where amounts are few, grids match by
    /// chance, so such an input is there for the last part alone.
    pub fn keep_what_is_telling(&mut self, input: &Input<P>) {
        if !is_full_of_amounts::<P>(&input.grid()) {
            let is_last = |check: &Check<P>| P::PARTS.last() == Some(&check.part);
            let is_rest_right = self.checks.iter().all(|it| is_last(it) || !it.is_departure());
            self.checks.retain(|check| is_last(check) && is_rest_right);
        }
    }
}

/// Whether `cell` is larger than the flags and counts that programs keep.
pub fn is_amount<P: Problem>(cell: f64) -> bool {
    cell > f64::from(P::FORMAT.cell.contest.end() / 6)
}

/// Whether so many cells hold such an amount that no array is like `grid` by chance.
pub fn is_full_of_amounts<P: Problem>(grid: &Grid) -> bool {
    let amounts = grid.cells().iter().filter(|&&cell| is_amount::<P>(cell as f64));
    5 * amounts.count() > 2 * grid.cells().len()
}

/// What a program held at one frame.
pub struct HeldFrame {
    /// `None` where the phase is done in one pass with the next.
    pub grid: Option<Grid>,
    /// How much it has counted as leaving the grid, if it keeps such a count.
    pub lost: Option<i64>,
    /// The time by which it had done the phase.
    pub until: usize,
}

/// Whether a program with these rules would have done just what was seen.
pub type Fits<P> = Arc<dyn Fn(&<P as Problem>::Rules) -> bool + Send + Sync>;

/// One part in one step, held against what it should make of the grid that it found.
pub struct Check<P: Problem> {
    /// The part.
    pub part: Part,
    /// What it did.
    pub outcome: Outcome,
    /// The frames that it makes: several if they cannot be told apart, and none for a number of
    /// the answer.
    pub frames: Option<RangeInclusive<usize>>,
    /// When it was at work.
    pub times: Range<usize>,
    /// The times of the writes, or for a walk the reads, by which it did that work.
    pub marks: Vec<usize>,
    /// How its result differs from the right one.
    pub difference: Option<Difference>,
    /// What it did, in the problem's words, where that says more than one wrong cell.
    pub remark: Option<Sentence>,
    /// A picture that says more than the two grids.
    pub figure: Option<Figure>,
    /// A known mistake that the line-up itself has found.
    pub named: Option<&'static Mistake<P>>,
    /// What would be printed if this part and all after it were right, where that is known.
    pub goal: Option<Answer>,
    /// Tests a known mistake.
    pub fits: Fits<P>,
}

/// What a part did in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It made the right result, which differs from what it found.
    Right,
    /// It had nothing to do, and did nothing. That shows nothing.
    Idle,
    /// It made another result.
    Wrong,
    /// It had something to do, and did nothing.
    Nothing,
    /// No part did anything in this step, so the fault may lie in the loop over the steps.
    Skipped,
    /// The result is not the right one, but this part may not be the cause.
    Unclear,
    /// It is not known where the part ended, or what it should have done. Unlike `Unclear`, this
    /// shows nothing even if a known mistake would fit.
    Untraced,
}

/// How a result differs from the right one.
#[derive(Clone, Debug)]
pub enum Difference {
    /// The grid that the program held.
    Grid {
        /// With its fractions.
        actual: Grid<f64>,
        /// The wrong cell to speak of, if there is a better one than the first.
        cell: Option<Pos>,
    },
    /// A number of the answer, or how far its count has come.
    Number {
        /// Which number of the answer it is.
        index: usize,
        /// The right value.
        expected: i64,
        /// The program's value, if it gave one.
        actual: Option<i64>,
    },
}

/// Two small tables of words, to be drawn side by side.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Figure {
    pub title: Sentence,
    pub expected: Grid<String>,
    pub actual: Grid<String>,
}

impl<P: Problem> Check<P> {
    /// A check that says no more than its outcome, and that every mistake fits.
    pub fn new(part: Part, outcome: Outcome, times: Range<usize>) -> Self {
        Self {
            part,
            outcome,
            frames: None,
            times,
            marks: Vec::new(),
            difference: None,
            remark: None,
            figure: None,
            named: None,
            goal: None,
            fits: Arc::new(|_| true),
        }
    }

    /// Whether the run was seen to leave the rules here.
    pub fn is_departure(&self) -> bool {
        self.difference.is_some() || self.outcome == Outcome::Wrong
    }
}

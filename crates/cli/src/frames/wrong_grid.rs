//! A program's first wrong grid, beside the one that it should have been.

use std::ops::RangeInclusive;

use shark_core_grid::{Grid, Input, Pos, Problem};

use super::numbering;

#[derive(Clone, Debug)]
pub struct WrongGrid {
    /// The frames in one of which the program first goes wrong. It is empty if the final grid was
    /// right, and then changed.
    pub span: RangeInclusive<usize>,
    /// The frame of `expected`. It ends the span, unless it is not known when `actual` was held.
    pub frame: usize,
    /// The index in `P::HABITS` of the harmless habit that `expected` allows for.
    pub habit: Option<usize>,
    pub expected: Grid,
    pub actual: Grid,
    /// The cells that held no whole number, which `actual` can only give roughly, in reading order.
    pub fractions: Vec<(Pos, f64)>,
    /// The wrong cell to speak of: the first, unless the finder knows a better one.
    pub cell: Pos,
}

impl WrongGrid {
    /// `actual` against the last frame of `span`. `None` if no cell differs, or the sizes do.
    pub fn new<P: Problem>(
        input: &Input<P>,
        habit: Option<usize>,
        span: RangeInclusive<usize>,
        actual: &Grid<f64>,
    ) -> Option<Self> {
        let frame = *span.end();
        if frame > numbering::last(input) || actual.side() != input.shape().side {
            return None;
        }
        let expected = numbering::grid(input, habit, frame);
        let cell = expected.positions().find(|&at| expected[at] as f64 != actual[at])?;
        let whole = actual.map(|&amount| amount as i64);
        let inexact = actual.positions().filter(|&at| actual[at] != whole[at] as f64);
        let fractions = inexact.map(|at| (at, actual[at])).collect();
        Some(Self { span, frame, habit, expected, actual: whole, fractions, cell })
    }

    /// Whether one frame is certain to be the first wrong one.
    pub fn is_exact(&self) -> bool {
        self.span == (self.frame..=self.frame)
    }

    /// What the program held at `at`, if that is no whole number.
    pub fn fraction(&self, at: Pos) -> Option<f64> {
        let index = self.fractions.binary_search_by_key(&at, |&(cell, _)| cell).ok()?;
        Some(self.fractions[index].1)
    }

    /// Every cell that differs, in reading order.
    pub fn wrong_cells(&self) -> Vec<Pos> {
        let differs =
            |&at: &Pos| self.expected[at] != self.actual[at] || self.fraction(at).is_some();
        self.expected.positions().filter(differs).collect()
    }
}

//! A valid input of a problem: what it holds, and how one is made.

pub mod cells;
mod contest;
pub mod error;
pub mod format;
mod scan;
pub mod sizing;
mod text;

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use crate::grid::reading_order;
use crate::{Cause, Cells, Grid, InputError, Pos, Problem, Shape};

/// An input of problem `P`. One that exists is within the hard limits.
///
/// `FromStr` reads numbers split by any white space, and `Display` prints the judge's format.
pub struct Input<P> {
    shape: Shape,
    cells: Cells,
    largest: u32,
    steps: Vec<u32>,
    problem: PhantomData<fn() -> P>,
}

impl<P: Problem> Input<P> {
    /// An input with N = `size`, the cells that `cell` gives in reading order, and the numbers of
    /// all its `steps` in a row.
    ///
    /// # Errors
    ///
    /// If a number is past the hard limits, or `steps` ends in the middle of a step.
    pub fn new(
        size: u32,
        steps: Vec<u32>,
        cell: impl FnMut(Pos) -> u32,
    ) -> Result<Self, InputError> {
        let shape = Self::shape_of(size, &steps)?;
        Self::from_amounts(shape, reading_order(shape.side).map(cell).collect(), steps)
    }

    /// [`Input::new`], made to keep the rules that come with the problem's sizing: the cell that a
    /// contest leaves empty is 0 and is not asked for, and a step's number above N is lowered.
    pub fn conforming(
        size: u32,
        steps: Vec<u32>,
        mut cell: impl FnMut(Pos) -> u32,
    ) -> Result<Self, InputError> {
        let sizing = P::FORMAT.sizing;
        let empty = sizing.empty_cell(Self::shape_of(size, &steps)?.side);
        let steps = steps.into_iter().map(|number| number.min(sizing.step_cap(size))).collect();
        Self::new(size, steps, |at| if Some(at) == empty { 0 } else { cell(at) })
    }

    /// An input from all its numbers, the header first. Nothing is allocated for a bad header.
    ///
    /// # Errors
    ///
    /// If a number is past the hard limits, or there are more or fewer than the header announces.
    pub fn from_numbers(numbers: impl IntoIterator<Item = u32>) -> Result<Self, InputError> {
        let mut numbers = numbers.into_iter();
        let header: Vec<u32> = numbers.by_ref().take(P::FORMAT.header_len()).collect();
        if header.len() < P::FORMAT.header_len() {
            return Err(InputError::new(header.len(), Cause::Missing));
        }
        let shape = P::FORMAT.shape(header[0], header[header.len() - 1])?;
        let amounts = numbers.by_ref().take(shape.side * shape.side).collect();
        Self::from_amounts(shape, amounts, numbers.take(shape.numbers).collect())
    }

    fn shape_of(size: u32, steps: &[u32]) -> Result<Shape, InputError> {
        let count = steps.len().div_ceil(P::FORMAT.step_fields().len().max(1));
        P::FORMAT.shape(size, count.try_into().unwrap_or(u32::MAX))
    }

    fn from_amounts(shape: Shape, amounts: Vec<u32>, steps: Vec<u32>) -> Result<Self, InputError> {
        let found = P::FORMAT.header_len() + amounts.len() + steps.len();
        if found != shape.numbers {
            let cause = if found < shape.numbers { Cause::Missing } else { Cause::Surplus };
            return Err(InputError::new(found.min(shape.numbers), cause));
        }
        let largest = amounts.iter().copied().max().unwrap_or(0);
        let cells = Cells::new(amounts, largest);
        Self { shape, cells, largest, steps, problem: PhantomData }.checked()
    }

    /// Checks the values against the hard limits. The lengths are those that the shape announces.
    fn checked(self) -> Result<Self, InputError> {
        let format = P::FORMAT;
        if !self.surely_within(&format.cell.hard) {
            for (index, amount) in self.indexed_cells() {
                format.cell.admit(amount, index)?;
            }
        }
        let size = self.shape.size;
        let limits = format.step_fields().iter().cycle();
        for ((index, value), limit) in self.indexed_steps().zip(limits) {
            if value > format.sizing.step_cap(size) {
                let cause = Cause::AboveSize { name: limit.name, value, size };
                return Err(InputError::new(index, cause));
            }
            limit.admit(value, index)?;
        }
        Ok(self)
    }

    /// Whether the largest amount alone shows that every cell is in `range`.
    fn surely_within(&self, range: &RangeInclusive<u32>) -> bool {
        range.contains(&0) && range.contains(&self.largest)
    }

    /// N, the side of the grid and the number of listed steps.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// A copy of the grid.
    pub fn grid(&self) -> Grid {
        let mut amounts = self.amounts();
        Grid::from_fn(self.shape.side, |_| amounts.next().map_or(0, i64::from))
    }

    /// The cells of the grid, in reading order.
    pub fn amounts(&self) -> impl Iterator<Item = u32> {
        self.cells.iter()
    }

    /// The largest amount on the grid.
    pub fn largest(&self) -> u32 {
        self.largest
    }

    /// The amounts as they are stored, for a tuned solver.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// The numbers of one step, counted from 1. A tornado's steps have none.
    pub fn step(&self, step: usize) -> &[u32] {
        let count = P::FORMAT.step_fields().len();
        &self.steps[(step - 1) * count..][..count]
    }

    /// The numbers of all listed steps, in a row.
    pub fn steps(&self) -> &[u32] {
        &self.steps
    }

    fn indexed_cells(&self) -> impl Iterator<Item = (usize, u32)> {
        (P::FORMAT.header_len()..).zip(self.amounts())
    }

    fn indexed_steps(&self) -> impl Iterator<Item = (usize, u32)> {
        (self.shape.numbers - self.steps.len()..).zip(self.steps.iter().copied())
    }
}

// Deriving these would ask the same of `P`, which is only a name.
impl<P> Clone for Input<P> {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), steps: self.steps.clone(), ..*self }
    }
}

impl<P: Problem> PartialEq for Input<P> {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.steps == other.steps && self.amounts().eq(other.amounts())
    }
}

//! A valid input of a problem: made, checked and printed here.

use std::fmt::{self, Write};
use std::marker::PhantomData;
use std::str::FromStr;

use crate::grid::reading_order;
use crate::{Cause, Grid, InputError, Pos, Problem, Shape, Sizing};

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

/// The grid as it is stored, in reading order. Fresh memory is a large part of a fast solver's
/// time, so small amounts get small cells.
#[doc(hidden)]
#[derive(Clone)]
pub enum Cells {
    Narrow(Vec<u16>),
    Wide(Vec<u32>),
}

impl<P: Problem> Input<P> {
    /// An input with N = `size`, the cells that `cell` gives in reading order, and the numbers of
    /// all its `steps` in a row.
    pub fn new(
        size: u32,
        steps: Vec<u32>,
        cell: impl FnMut(Pos) -> u32,
    ) -> Result<Self, InputError> {
        let count = steps.len().div_ceil(P::FORMAT.step_fields().len().max(1));
        let shape = P::FORMAT.shape(size, count.try_into().unwrap_or(u32::MAX))?;
        Self::from_wide(shape, reading_order(shape.side).map(cell).collect(), steps)
    }

    /// An input from all its numbers, the header first. Nothing is set aside for a bad header.
    pub fn from_numbers(numbers: impl IntoIterator<Item = u32>) -> Result<Self, InputError> {
        let mut numbers = numbers.into_iter();
        let header: Vec<u32> = numbers.by_ref().take(P::FORMAT.header_len()).collect();
        if header.len() < P::FORMAT.header_len() {
            return Err(InputError::new(header.len(), Cause::Missing));
        }
        let shape = P::FORMAT.shape(header[0], header[header.len() - 1])?;
        let cells = numbers.by_ref().take(shape.side * shape.side).collect();
        Self::from_wide(shape, cells, numbers.take(shape.numbers).collect())
    }

    fn from_wide(shape: Shape, cells: Vec<u32>, steps: Vec<u32>) -> Result<Self, InputError> {
        let found = P::FORMAT.header_len() + cells.len() + steps.len();
        if found != shape.numbers {
            let cause = if found < shape.numbers { Cause::Missing } else { Cause::Surplus };
            return Err(InputError::new(found.min(shape.numbers), cause));
        }
        let largest = cells.iter().copied().max().unwrap_or(0);
        let cells = match u16::try_from(largest) {
            Ok(_) => Cells::Narrow(cells.iter().map(|&cell| cell as u16).collect()),
            Err(_) => Cells::Wide(cells),
        };
        Self::from_parts(shape, cells, largest, steps)
    }

    /// Checks the values of parts that have the lengths `shape` announces.
    pub(crate) fn from_parts(
        shape: Shape,
        cells: Cells,
        largest: u32,
        steps: Vec<u32>,
    ) -> Result<Self, InputError> {
        let input = Self { shape, cells, largest, steps, problem: PhantomData };
        let (format, size) = (P::FORMAT, shape.size);
        if !format.cell.hard.contains(&largest) {
            input.indexed_cells().try_for_each(|(index, cell)| format.cell.admit(cell, index))?;
        }
        for ((index, value), limit) in
            input.indexed_steps().zip(format.step_fields().iter().cycle())
        {
            if format.sizing == Sizing::PowerOfTwo && value > size {
                let cause = Cause::AboveSize { name: limit.name, value, size };
                return Err(InputError::new(index, cause));
            }
            limit.admit(value, index)?;
        }
        Ok(input)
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
        let (narrow, wide): (&[u16], &[u32]) = match &self.cells {
            Cells::Narrow(cells) => (cells, &[]),
            Cells::Wide(cells) => (&[], cells),
        };
        narrow.iter().map(|&cell| u32::from(cell)).chain(wide.iter().copied())
    }

    /// The largest amount on the grid.
    pub fn largest(&self) -> u32 {
        self.largest
    }

    #[doc(hidden)]
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// The numbers of all listed steps, in a row.
    pub fn steps(&self) -> &[u32] {
        &self.steps
    }

    /// Where the input leaves the contest limits: the first place for each limit, in order.
    pub fn departures(&self) -> Vec<InputError> {
        let (format, shape) = (P::FORMAT, self.shape);
        let mut found = Vec::from_iter(format.size.departure([(0, shape.size)].into_iter()));
        if let Some(steps) = &format.steps {
            found.extend(steps.count.departure([(1, shape.steps as u32)].into_iter()));
        }
        if !format.cell.contest.contains(&self.largest) {
            found.extend(format.cell.departure(self.indexed_cells()));
        }
        if format.sizing == Sizing::Centred {
            let centre = shape.side * shape.side / 2;
            let value = match &self.cells {
                Cells::Narrow(cells) => cells[centre].into(),
                Cells::Wide(cells) => cells[centre],
            };
            let index = format.header_len() + centre;
            found.extend(
                (value > 0).then(|| InputError::new(index, Cause::CentreNotEmpty { value })),
            );
        }
        let fields = format.step_fields();
        for (field, limit) in fields.iter().enumerate() {
            found.extend(limit.departure(self.indexed_steps().skip(field).step_by(fields.len())));
        }
        found.sort_by_key(|departure| departure.index);
        found
    }

    fn indexed_cells(&self) -> impl Iterator<Item = (usize, u32)> {
        (P::FORMAT.header_len()..).zip(self.amounts())
    }

    fn indexed_steps(&self) -> impl Iterator<Item = (usize, u32)> {
        (self.shape.numbers - self.steps.len()..).zip(self.steps.iter().copied())
    }
}

impl<P: Problem> FromStr for Input<P> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let words = text.split_whitespace().enumerate();
        let numbers: Result<Vec<u32>, _> = words
            .map(|(index, word)| word.parse().or(Err(InputError::new(index, Cause::NotANumber))))
            .collect();
        Self::from_numbers(numbers?)
    }
}

impl<P: Problem> fmt::Display for Input<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = [self.shape.size, self.shape.steps as u32];
        let header_len = P::FORMAT.header_len();
        write_lines(f, header.into_iter().take(header_len), header_len)?;
        write_lines(f, self.amounts(), self.shape.side)?;
        let per_line = match P::FORMAT.step_fields().len() {
            1 => self.steps.len(),
            fields => fields,
        };
        write_lines(f, self.steps.iter().copied(), per_line)
    }
}

fn write_lines(
    f: &mut fmt::Formatter<'_>,
    numbers: impl Iterator<Item = u32>,
    per_line: usize,
) -> fmt::Result {
    for (number, column) in numbers.zip((1..=per_line).cycle()) {
        write!(f, "{number}")?;
        f.write_char(if column == per_line { '\n' } else { ' ' })?;
    }
    Ok(())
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

impl<P: Problem> fmt::Debug for Input<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! The form that every problem's input has: a header, a square grid, and then its steps.

use std::ops::RangeInclusive;

use crate::{Cause, InputError, Sizing, Text};

/// The values that one kind of number may take.
#[derive(Clone, Debug)]
pub struct Limit {
    /// What the problem calls the number.
    pub name: Text,
    /// What a contest solution has to handle.
    pub contest: RangeInclusive<u32>,
    /// What is still answered exactly. Anything else is refused.
    pub hard: RangeInclusive<u32>,
}

/// The steps that follow the grid.
#[derive(Clone, Debug)]
pub struct Steps {
    /// The second number of the header.
    pub count: Limit,
    /// What the steps are called, in the plural.
    pub name: Text,
    /// The numbers of one step. Steps of one number share a line; longer ones have a line each.
    pub fields: &'static [Limit],
}

/// A problem's input: its parts and their limits.
#[derive(Clone, Debug)]
pub struct Format {
    /// N, the first number of the header.
    pub size: Limit,
    /// How N gives the side of the grid.
    pub sizing: Sizing,
    /// A cell of the grid.
    pub cell: Limit,
    /// The steps, if the input lists them.
    pub steps: Option<Steps>,
}

/// What a valid header announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// N.
    pub size: u32,
    /// The side of the grid.
    pub side: usize,
    /// How many steps are listed after the grid.
    pub steps: usize,
    /// How many numbers the input has in all, with its header.
    pub numbers: usize,
}

impl Format {
    /// How many numbers the header has.
    pub fn header_len(&self) -> usize {
        1 + usize::from(self.steps.is_some())
    }

    /// The numbers of one step; empty if the input lists no steps.
    pub fn step_fields(&self) -> &'static [Limit] {
        self.steps.as_ref().map_or(&[], |steps| steps.fields)
    }

    /// Checks a header against the hard limits. A problem without steps ignores `steps`.
    ///
    /// # Errors
    ///
    /// If either number is past its hard limit, or N is even and the grid needs a centre.
    pub fn shape(&self, size: u32, steps: u32) -> Result<Shape, InputError> {
        self.size.admit(size, 0)?;
        let side = self.sizing.side(size)?;
        let steps = match &self.steps {
            Some(list) => {
                list.count.admit(steps, 1)?;
                steps as usize
            }
            None => 0,
        };
        let numbers = self.header_len() + side * side + steps * self.step_fields().len();
        Ok(Shape { size, side, steps, numbers })
    }
}

impl Limit {
    /// Refuses `value`, the input's number `index`, if it is past the hard limit.
    pub(crate) fn admit(&self, value: u32, index: usize) -> Result<(), InputError> {
        if self.hard.contains(&value) {
            return Ok(());
        }
        let cause = Cause::OutOfRange { name: self.name, value, range: self.hard.clone() };
        Err(InputError::new(index, cause))
    }
}

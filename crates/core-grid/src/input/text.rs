//! An input to and from the judge's text format.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Cause, Input, InputError, Problem};

impl<P: Problem> FromStr for Input<P> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut numbers = Vec::new();
        for (index, word) in text.split_whitespace().enumerate() {
            let number = word.parse().map_err(|_| InputError::new(index, Cause::NotANumber))?;
            numbers.push(number);
        }
        Self::from_numbers(numbers)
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

impl<P: Problem> fmt::Debug for Input<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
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

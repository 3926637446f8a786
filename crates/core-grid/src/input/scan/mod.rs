//! Reads clean input a line at a time, through one small buffer.

mod line;
mod pages;

use std::io::{self, Read};
use std::marker::PhantomData;

use fearless_simd::{Level, dispatch};

use self::line::{BLOCK, DIGITS, Lane, SPARE, scan};
use crate::{Cells, Format, Input, Problem, Shape, vector};

/// Each fresh page costs more than a system call, so an input of few numbers gets a small buffer.
/// Either holds the longest line that such an input has within the hard limits.
const FEW_NUMBERS: usize = 6000;
const SMALL_BUFFER: usize = 12 * 1024;
const LARGE_BUFFER: usize = 48 * 1024;
/// The end of the buffer is kept for a missing last newline, and for a block to overhang.
const TAIL: usize = BLOCK + 2;

impl<P: Problem> Input<P> {
    /// Reads an input that is valid and clean, much faster than `FromStr` does.
    ///
    /// Clean means a header line, a line for each row, the steps as `Display` prints them, only
    /// spaces between numbers, and LF or CRLF. For anything else the result is `None`, with an
    /// unknown amount of `source` consumed.
    ///
    /// # Errors
    ///
    /// If reading from `source` fails. An invalid input is no error, but `None`.
    pub fn read_clean(source: &mut dyn Read) -> io::Result<Option<Self>> {
        Self::read_clean_on(vector::best(), source)
    }

    pub(crate) fn read_clean_on(level: Level, source: &mut dyn Read) -> io::Result<Option<Self>> {
        let Some(Parts { shape, cells, largest, steps }) = read_parts(level, source, P::FORMAT)?
        else {
            return Ok(None);
        };
        Ok(Self { shape, cells, largest, steps, problem: PhantomData }.checked().ok())
    }
}

/// An input whose values are still to be checked.
struct Parts {
    shape: Shape,
    cells: Cells,
    largest: u32,
    steps: Vec<u32>,
}

// Not generic, so that it is compiled once, and with this crate's optimisation level.
fn read_parts(level: Level, source: &mut dyn Read, format: &Format) -> io::Result<Option<Parts>> {
    let buffer = vec![0; SMALL_BUFFER];
    let mut lines =
        Lines { level, source, buffer, next: DIGITS, whole: DIGITS, end: DIGITS, error: None };
    let parts = lines.parts(format);
    lines.error.map_or(Ok(parts), Err)
}

struct Lines<'a> {
    level: Level,
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// `next..whole` is the whole lines not yet scanned, and `whole..end` the start of another.
    next: usize,
    whole: usize,
    end: usize,
    error: Option<io::Error>,
}

impl Lines<'_> {
    fn parts(&mut self, format: &Format) -> Option<Parts> {
        let header = self.numbers(1, format.header_len())?;
        let shape = format.shape(header[0], header[header.len() - 1]).ok()?;
        if shape.numbers > FEW_NUMBERS {
            self.buffer.resize(LARGE_BUFFER, 0);
        }
        let (cells, largest) = self.grid(shape.side)?;
        let steps = match format.step_fields().len() {
            1 => self.numbers(shape.steps.min(1), shape.steps)?,
            fields => self.numbers(shape.steps, fields)?,
        };
        // Only blank lines may follow. A line too long for the buffer is left in it.
        while self.has_line() {
            self.line::<u32>(&mut [0; SPARE], 0)?;
        }
        (self.next == self.end).then_some(Parts { shape, cells, largest, steps })
    }

    fn numbers(&mut self, lines: usize, per_line: usize) -> Option<Vec<u32>> {
        let mut numbers = vec![0; lines * per_line + SPARE];
        for line in 0..lines {
            self.line(&mut numbers[line * per_line..], per_line)?;
        }
        numbers.truncate(lines * per_line);
        Some(numbers)
    }

    /// The cells and the largest of them. They stay narrow until a row does not fit.
    fn grid(&mut self, side: usize) -> Option<(Cells, u32)> {
        let mut narrow = pages::zeros::<u16>(side * side + SPARE);
        let mut rows = 0;
        let mut largest = 0;
        while rows < side {
            let Some(in_row) = self.line(&mut narrow[rows * side..], side) else { break };
            largest = largest.max(in_row);
            rows += 1;
        }
        narrow.truncate(rows * side);
        if rows == side {
            return Some((Cells::Narrow(narrow), largest));
        }
        let mut wide = pages::zeros::<u32>(side * side + SPARE);
        wide.iter_mut().zip(narrow).for_each(|(wide, narrow)| *wide = narrow.into());
        for row in rows..side {
            largest = largest.max(self.line(&mut wide[row * side..], side)?);
        }
        wide.truncate(side * side);
        Some((Cells::Wide(wide), largest))
    }

    /// Takes the next line if it is exactly `count` numbers that fit `T`, and gives the largest.
    fn line<T: Lane>(&mut self, out: &mut [T], count: usize) -> Option<u32> {
        if !self.has_line() {
            return None;
        }
        let text = &self.buffer[..];
        let start = self.next;
        let (next, largest) = dispatch!(self.level, simd => scan(simd, text, start, out, count))?;
        self.next = next;
        Some(largest)
    }

    /// Reads until the buffer holds a whole line, and says whether it does.
    fn has_line(&mut self) -> bool {
        while self.next == self.whole && self.error.is_none() {
            self.buffer.copy_within(self.next..self.end, DIGITS);
            self.end -= self.next - DIGITS;
            self.next = DIGITS;
            self.whole = DIGITS;
            let room = self.end..self.buffer.len() - TAIL;
            if room.is_empty() {
                return false;
            }
            match self.source.read(&mut self.buffer[room]) {
                Ok(0) if self.end == DIGITS => return false,
                Ok(0) => {
                    self.buffer[self.end] = b'\n';
                    self.end += 1;
                }
                Ok(read) => self.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => self.error = Some(error),
            }
            let last = self.buffer[..self.end].iter().rposition(|&byte| byte == b'\n');
            self.whole = last.map_or(DIGITS, |last| last + 1);
        }
        self.next < self.whole
    }
}

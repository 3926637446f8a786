//! The numbers of one case, taken from its words, with the place of each for errors.

use std::ops::Range;

use shark_core_grid::{InputError, Problem};

use super::answer::answer_below_blank;
use super::chars::value;
use super::error::{ErrorKind, ParseError};
use super::lines::{line_at, lines};
use super::words::{Gap, Words};
use crate::term::lang::lang;

pub struct Numbers<'a> {
    pub taken: Vec<u32>,
    /// The words that are left.
    pub words: Words<'a>,
    start: Words<'a>,
    /// How many of the last numbers each came after a blank line.
    spaced: usize,
}

impl<'a> Numbers<'a> {
    pub fn new(words: Words<'a>) -> Self {
        Self { taken: Vec::new(), start: words.clone(), words, spaced: 0 }
    }

    /// Fails, with what the case `lacks`, if an expected output comes next.
    pub fn refuse_answer<P: Problem>(&self, lacks: impl Fn() -> String) -> Result<(), ParseError> {
        let Some(span) = answer_below_blank::<P>(&self.words, self.spaced) else { return Ok(()) };
        let lacks = lacks();
        let message = t!(
            "{lacks}; what is below the blank line looks like the expected output",
            "{lacks}. 빈 줄 아래의 수는 예제 출력으로 보입니다"
        );
        Err(ParseError::new(span, message))
    }

    /// Whether the next two lines hold a number each, or the next does and is the last.
    pub fn in_column(&self) -> bool {
        self.words.peek().is_some() && self.words.clone().take(3).all(|word| word.starts_line())
    }

    /// Takes a line. Gives how many numbers it has, and where it departs from `expected` many.
    pub fn line(&mut self, expected: usize) -> Result<(usize, Range<usize>), ParseError> {
        let mut ahead = self.words.clone();
        let found = self.take(self.words.run_before(Gap::Line, usize::MAX).max(1))?;
        let extra = if found > expected { ahead.nth(expected) } else { None };
        Ok((found, extra.map_or(self.words.end..self.words.end, |word| word.span)))
    }

    /// Takes up to `count` numbers, and gives how many there were.
    pub fn take(&mut self, count: usize) -> Result<usize, ParseError> {
        let text = self.words.text;
        for done in 0..count {
            let Some(word) = self.words.next() else {
                return match self.mistyped_line() {
                    Some(start) => Err(ParseError::stray_text(text, start)),
                    None => Ok(done),
                };
            };
            if let Gap::Text(start) = word.gap
                && !self.taken.is_empty()
            {
                return Err(ParseError::stray_text(text, start));
            }
            self.spaced = if word.gap == Gap::Blank { self.spaced + 1 } else { 0 };
            let number = self.words.value(&word).and_then(|value| value.try_into().ok());
            self.taken.push(number.ok_or_else(|| ParseError::not_a_number(text, word.span))?);
        }
        Ok(count)
    }

    /// The start of the line after the last word, if that is text with several numbers in it. It
    /// is then likelier a row with a typo than the end of the input.
    fn mistyped_line(&self) -> Option<usize> {
        if self.taken.is_empty() {
            return None;
        }
        let text = self.words.text;
        let (start, line) = lines(text, line_at(text, self.words.end).1).next()?;
        (line.split_whitespace().filter_map(value).count() > 1).then_some(start)
    }

    pub fn span_of(&self, index: usize) -> Range<usize> {
        self.start.clone().nth(index).map_or(0..0, |word| word.span)
    }

    pub fn unfinished(&self, message: String) -> ParseError {
        let end = self.words.end;
        ParseError { kind: ErrorKind::Unfinished, ..ParseError::new(end..end, message) }
    }

    pub fn locate(&self, error: InputError) -> ParseError {
        ParseError::new(self.span_of(error.index), error.cause.message(lang()))
    }
}

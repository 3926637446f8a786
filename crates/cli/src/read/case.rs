//! Matches words to a problem's format once, and says in the problem's terms where they do not fit.

use std::marker::PhantomData;

use shark_core_grid::{Cause, Input, Problem, Shape, step_name};

use super::answer::ends_like_answer;
use super::error::{ErrorKind, ParseError, header_names, why_that_side, wrong_step_count};
use super::numbers::Numbers;
use super::words::{Gap, Word, Words};
use crate::term::lang::{counted, lang, say};

/// An input, and where it stands in its text.
pub struct ParsedCase<P> {
    pub input: Input<P>,
    pub arrangement: Arrangement,
    /// Where its last numbers start, if they stand as an expected output would.
    pub doubtful_end: Option<usize>,
    pub start: usize,
}

// By hand, since the derive would ask that `P` can be cloned too.
impl<P> Clone for ParsedCase<P> {
    fn clone(&self) -> Self {
        Self { input: self.input.clone(), ..*self }
    }
}

/// How a grid is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// On the header's line.
    Inline,
    /// On one line below the header.
    OneLine,
    /// A number a line.
    Column,
    Rows,
}

impl<P: Problem> ParsedCase<P> {
    /// Reads a case, and leaves `words` after it. On an error, `words` has not moved.
    pub fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let mut parser = CaseParser {
            numbers: Numbers::new(words.clone()),
            in_case: false,
            problem: PhantomData,
        };
        let case =
            parser.case().map_err(|error| ParseError { in_case: parser.in_case, ..error })?;
        *words = parser.numbers.words;
        Ok(case)
    }

    /// Whether it is below the contest's sizes. Nearly any few numbers read as such a case.
    pub fn is_tiny(&self) -> bool {
        self.input.shape().size < *P::FORMAT.size.contest.start()
    }

    /// Its words, in the `text` that it was read from.
    pub fn words<'a>(&self, text: &'a str) -> impl Iterator<Item = Word> + use<'a, P> {
        let start = self.start;
        Words::new(text)
            .skip_while(move |word| word.span.start < start)
            .take(self.input.shape().numbers)
    }

    /// Where its number `index` starts.
    pub fn place_of(&self, text: &str, index: usize) -> usize {
        self.words(text).nth(index).map_or(self.start, |word| word.span.start)
    }
}

struct CaseParser<'a, P> {
    numbers: Numbers<'a>,
    in_case: bool,
    problem: PhantomData<P>,
}

impl<P: Problem> CaseParser<'_, P> {
    fn case(&mut self) -> Result<ParsedCase<P>, ParseError> {
        let shape = self.header()?;
        let arrangement = self.arrangement(shape)?;
        match arrangement {
            Arrangement::Rows => self.rows(shape)?,
            Arrangement::Column => self.column(shape)?,
            Arrangement::Inline | Arrangement::OneLine => self.cells_in_line(shape)?,
        }
        self.in_case = true;
        let steps = self.numbers.words.clone();
        self.steps(shape, arrangement)?;
        let input = Input::from_numbers(self.numbers.taken.drain(..))
            .map_err(|error| self.numbers.locate(error))?;
        Ok(ParsedCase {
            doubtful_end: ends_like_answer::<P>(steps, input.steps().len()),
            input,
            arrangement,
            start: self.numbers.span_of(0).start,
        })
    }

    fn header(&mut self) -> Result<Shape, ParseError> {
        let names = header_names::<P>();
        let length = P::FORMAT.header_len();
        let on_first_line = self.numbers.words.run_before(Gap::Line, length);
        let found = self.numbers.take(length)?;
        if found == 0 {
            let message = t!(
                "there is no input here; expected {names} first",
                "입력이 없습니다. 첫 줄에 {names} 값이 있어야 합니다"
            );
            return Err(ParseError { kind: ErrorKind::NoData, ..self.numbers.unfinished(message) });
        }
        if found < length {
            return Err(self.numbers.unfinished(t!(
                "the input ends after N; expected {names}",
                "N 뒤에서 입력이 끝납니다. {names} 값이 모두 있어야 합니다"
            )));
        }
        if on_first_line < length && !self.numbers.words.at_line_end() {
            let message = t!(
                "the first line has only N, but needs {names}",
                "첫 줄에 N만 있습니다. {names} 값이 모두 있어야 합니다"
            );
            return Err(ParseError::new(self.numbers.span_of(0), message));
        }
        P::FORMAT.shape(self.numbers.taken[0], self.numbers.taken[length - 1]).map_err(|error| {
            let kind = match &error.cause {
                Cause::OutOfRange { value, range, .. } if value > range.end() => {
                    ErrorKind::TooLarge
                }
                _ => ErrorKind::Other,
            };
            ParseError { kind, ..self.numbers.locate(error) }
        })
    }

    /// How the grid that comes next is written.
    fn arrangement(&self, shape: Shape) -> Result<Arrangement, ParseError> {
        let cells = shape.side * shape.side;
        let in_line = self.numbers.words.run_before(Gap::Line, cells);
        let Some(after_header) = self.numbers.words.peek().filter(|word| !word.starts_line())
        else {
            return Ok(if in_line == cells {
                Arrangement::OneLine
            } else if self.numbers.in_column() {
                Arrangement::Column
            } else {
                Arrangement::Rows
            });
        };
        let is_last_line = self.numbers.words.clone().nth(in_line).is_none();
        if in_line == cells || is_last_line {
            return Ok(Arrangement::Inline);
        }
        if in_line == shape.side {
            return Ok(Arrangement::Rows);
        }
        let found = P::FORMAT.header_len() + in_line;
        let names = header_names::<P>();
        let message = t!(
            "the first line has {found} numbers, but should have only {names}",
            "첫 줄에 수가 {found}개 있습니다. 첫 줄에는 {names} 값만 있어야 합니다"
        );
        Err(ParseError::new(after_header.span, message))
    }

    fn rows(&mut self, shape: Shape) -> Result<(), ParseError> {
        let side = shape.side;
        let because = why_that_side(shape);
        for row in 1..=side {
            let (found, place) = self.numbers.line(side)?;
            if found == 0 {
                let found = row - 1;
                let rows = counted(found, "row");
                return Err(self.numbers.unfinished(t!(
                    "the input ends after {rows}, but {because}",
                    "{because}인데 격자가 {found}줄뿐입니다"
                )));
            }
            if found != side {
                let numbers = counted(found, "number");
                let message = t!(
                    "row {row} has {numbers}, but {because}",
                    "{because}인데 격자의 {row}행에 수가 {found}개 있습니다"
                );
                return Err(ParseError::new(place, message));
            }
            self.in_case = true;
        }
        Ok(())
    }

    fn column(&mut self, shape: Shape) -> Result<(), ParseError> {
        for taken in 0..shape.side * shape.side {
            // Blank lines may set the rows apart.
            if taken % shape.side != 0 {
                self.numbers.refuse_answer::<P>(|| too_few_cells(shape, taken))?;
            }
            let (found, place) = self.numbers.line(1)?;
            if found == 0 {
                return Err(self.numbers.unfinished(too_few_cells(shape, taken)));
            }
            if found > 1 {
                let message = t!(
                    "this line has {found} numbers, but those before it have one each",
                    "앞의 줄에는 수가 하나씩 있는데 이 줄에는 {found}개 있습니다"
                );
                return Err(ParseError::new(place, message));
            }
        }
        Ok(())
    }

    fn cells_in_line(&mut self, shape: Shape) -> Result<(), ParseError> {
        let cells = shape.side * shape.side;
        let found = self.numbers.take(cells)?;
        if found < cells {
            Err(self.numbers.unfinished(too_few_cells(shape, found)))
        } else {
            Ok(())
        }
    }

    fn steps(&mut self, shape: Shape, arrangement: Arrangement) -> Result<(), ParseError> {
        let fields = P::FORMAT.step_fields().len();
        let by_line = arrangement == Arrangement::Rows && fields > 1 && !self.numbers.in_column();
        for done in 0..shape.steps {
            let too_few = || wrong_step_count::<P>(shape, done);
            for field in 0..fields {
                // A blank line may stand between the grid and the steps.
                if done > 0 || field > 0 {
                    self.numbers.refuse_answer::<P>(too_few)?;
                }
                if by_line && field == 0 {
                    self.require_whole_step(done)?;
                }
                if self.numbers.take(1)? == 0 {
                    return Err(self.numbers.unfinished(too_few()));
                }
            }
        }
        Ok(())
    }

    /// A line may hold several steps, but no part of one. So many steps are `done`.
    fn require_whole_step(&mut self, done: usize) -> Result<(), ParseError> {
        let fields = P::FORMAT.step_fields();
        if self.numbers.words.run_before(Gap::Line, fields.len()) == fields.len() {
            return Ok(());
        }
        let step = if self.numbers.words.at_line_end() { done + 1 } else { done.max(1) };
        if self.numbers.take(1)? == 0 {
            return Ok(());
        }
        let step = step_name::<P>(step, lang());
        let names: Vec<&str> = fields.iter().map(|field| say(field.name)).collect();
        let names = names.join(" ");
        let message = t!(
            "the line of {step} should hold exactly `{names}`",
            "{step}의 줄은 `{names}` 형식이어야 합니다"
        );
        Err(ParseError::new(self.numbers.span_of(self.numbers.taken.len() - 1), message))
    }
}

fn too_few_cells(shape: Shape, found: usize) -> String {
    let cells = shape.side * shape.side;
    let because = why_that_side(shape);
    let numbers = counted(found, "number");
    t!(
        "the grid has {numbers}, but {because}, so it needs {cells}",
        "{because}이므로 격자에 수가 {cells}개 필요한데 {found}개뿐입니다"
    )
}

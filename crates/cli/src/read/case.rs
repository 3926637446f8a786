//! Matches words to a problem's format once, and says in the problem's terms where they do not fit.

use std::ops::Range;

use shark_core_grid::{Cause, Input, InputError, Problem, Shape, Sizing};

use super::document::line_at;
use super::words::{Gap, Word, Words, value};
use crate::term::lang::{counted, lang, say};
use crate::term::layout::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// More text could mend it.
    Unfinished,
    /// The header is past the hard limits.
    TooLarge,
    Other,
}

#[derive(Debug)]
pub struct Fault {
    pub span: Range<usize>,
    pub message: String,
    pub trouble: Trouble,
    /// Whether a header and a whole row were read first, so that this surely is a case.
    pub in_case: bool,
}

impl Fault {
    pub fn new(span: Range<usize>, message: String) -> Self {
        Self { span, message, trouble: Trouble::Other, in_case: false }
    }
}

/// An input, and where it stands in its text.
pub struct Case<P> {
    pub input: Input<P>,
    /// Whether each row has a line of its own.
    pub in_rows: bool,
    start: usize,
}

impl<P: Problem> Case<P> {
    /// Reads a case, and leaves `words` after it. On a fault, `words` is anywhere.
    pub fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let start = words.clone();
        let mut reader = Reader { words, start, numbers: Vec::new(), in_case: false };
        reader.case().map_err(|fault| Fault { in_case: reader.in_case, ..fault })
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

struct Reader<'w, 'a> {
    words: &'w mut Words<'a>,
    start: Words<'a>,
    numbers: Vec<u32>,
    in_case: bool,
}

impl Reader<'_, '_> {
    fn case<P: Problem>(&mut self) -> Result<Case<P>, Fault> {
        let shape = self.header::<P>()?;
        let in_rows = self.grid::<P>(shape)?;
        self.in_case = true;
        self.steps::<P>(shape, in_rows)?;
        let input =
            Input::from_numbers(self.numbers.drain(..)).map_err(|error| self.locate(error))?;
        Ok(Case { input, in_rows, start: self.start.peek().map_or(0, |word| word.span.start) })
    }

    fn header<P: Problem>(&mut self) -> Result<Shape, Fault> {
        let names = header_names::<P>();
        let length = P::FORMAT.header_len();
        if self.take(length)? < length {
            return Err(self.unfinished(match self.numbers[..] {
                [] => t!(
                    "there is no input here; expected {names} first",
                    "입력이 없습니다. 먼저 {names} 값이 와야 합니다"
                ),
                _ => t!(
                    "the input ends after N; expected {names}",
                    "N 뒤에서 입력이 끝납니다. {names} 값이 와야 합니다"
                ),
            }));
        }
        let on_first_line = self.start.run_before(Gap::Line, length);
        if on_first_line < length && self.words.peek().is_some_and(|next| !next.starts_line()) {
            let span = self.start.peek().map_or(0..0, |word| word.span);
            let message = t!(
                "the first line has only N, but needs {names}",
                "첫 줄에 N만 있습니다. {names} 값이 필요합니다"
            );
            return Err(Fault::new(span, message));
        }
        P::FORMAT.shape(self.numbers[0], self.numbers[length - 1]).map_err(|error| {
            let too_large = matches!(&error.cause, Cause::OutOfRange { value, range, .. } if value > range.end());
            let trouble = if too_large { Trouble::TooLarge } else { Trouble::Other };
            Fault { trouble, ..self.locate(error) }
        })
    }

    /// Reads the grid: all on one line, a number a line, or else strictly in rows, as it then says.
    fn grid<P: Problem>(&mut self, shape: Shape) -> Result<bool, Fault> {
        let (side, cells) = (shape.side, shape.side * shape.side);
        let because = because::<P>(shape);
        let first = self.words.run_before(Gap::Line, cells);
        let after_header = self.words.peek().filter(|word| !word.starts_line());
        let is_last_line = self.words.clone().nth(first).is_none();

        if let Some(extra) =
            after_header.clone().filter(|_| first < cells && first != side && !is_last_line)
        {
            let (found, names) = (P::FORMAT.header_len() + first, header_names::<P>());
            return Err(Fault::new(
                extra.span,
                t!(
                    "the first line has {found} numbers, but should have only {names}",
                    "첫 줄에 수가 {found}개 있습니다. {names} 값만 있어야 합니다"
                ),
            ));
        }
        let in_column = self.in_column();
        if first == cells || after_header.is_some() && is_last_line || in_column {
            let found =
                if in_column && cells > 1 { self.take_column(cells)? } else { self.take(cells)? };
            return if found == cells {
                Ok(false)
            } else {
                let numbers = counted(found, "number");
                Err(self.unfinished(t!(
                    "the grid has {numbers}, but {because}, so it needs {cells}",
                    "격자에 수가 {found}개뿐입니다. {because}이므로 {cells}개가 필요합니다"
                )))
            };
        }

        for row in 1..=side {
            let (found, place) = self.line(side)?;
            if found == 0 {
                let (found, rows) = (row - 1, counted(row - 1, "row"));
                return Err(self.unfinished(t!(
                    "the input ends after {rows}, but {because}",
                    "입력이 {found}행에서 끝나지만 {because}입니다"
                )));
            } else if found != side {
                let numbers = counted(found, "number");
                return Err(Fault::new(
                    place,
                    t!(
                        "row {row} has {numbers}, but {because}",
                        "{row}행에 수가 {found}개 있지만 {because}입니다"
                    ),
                ));
            }
            self.in_case = true;
        }
        Ok(true)
    }

    fn steps<P: Problem>(&mut self, shape: Shape, in_rows: bool) -> Result<(), Fault> {
        let fields = P::FORMAT.step_fields();
        let by_line = in_rows && fields.len() > 1 && !self.in_column();
        for step in 1..=shape.steps {
            // A line may hold several steps, but no part of one.
            let short = by_line && self.words.run_before(Gap::Line, fields.len()) < fields.len();
            let continues = self.words.peek().is_some_and(|word| !word.starts_line());
            let found = self.take(if short { 1 } else { fields.len() })?;
            if short && found > 0 {
                let step = step - usize::from(continues);
                let names =
                    fields.iter().map(|field| say(field.name)).collect::<Vec<_>>().join(" ");
                return Err(Fault::new(
                    self.last_word(),
                    t!(
                        "the line of step {step} should hold exactly `{names}`",
                        "{step}번째 단계의 줄에는 `{names}`만 있어야 합니다"
                    ),
                ));
            } else if found < fields.len() {
                return Err(self.unfinished(step_count::<P>(shape, step - 1)));
            }
        }
        Ok(())
    }

    /// Whether the next two lines hold a number each, or the next does and is the last.
    fn in_column(&self) -> bool {
        self.words.peek().is_some() && self.words.clone().take(3).all(|word| word.starts_line())
    }

    fn take_column(&mut self, count: usize) -> Result<usize, Fault> {
        for taken in 0..count {
            match self.line(1)? {
                (0, _) => return Ok(taken),
                (1, _) => {}
                (found, place) => {
                    return Err(Fault::new(
                        place,
                        t!(
                            "this line has {found} numbers, but those before it have one each",
                            "이 줄에는 수가 {found}개 있지만 앞의 줄에는 하나씩 있습니다"
                        ),
                    ));
                }
            }
        }
        Ok(count)
    }

    /// Takes a line. Gives how many numbers it has, and where it departs from `expected` many.
    fn line(&mut self, expected: usize) -> Result<(usize, Range<usize>), Fault> {
        let mut ahead = self.words.clone();
        let found = self.take(self.words.run_before(Gap::Line, usize::MAX).max(1))?;
        let extra = if found > expected { ahead.nth(expected) } else { None };
        Ok((found, extra.map_or(self.words.end..self.words.end, |word| word.span)))
    }

    /// Takes up to `count` numbers, and gives how many there were.
    fn take(&mut self, count: usize) -> Result<usize, Fault> {
        let text = self.words.text;
        for taken in 0..count {
            let before = self.words.end;
            let Some(word) = self.words.next() else {
                // Text where the rest should be is likelier a typo than the end of the input.
                let mut rest = super::lines(text, line_at(text, before).1).filter(|_| before > 0);
                let typo = rest
                    .next()
                    .filter(|(_, line)| line.split_whitespace().filter_map(value).count() > 1);
                return typo.map_or(Ok(taken), |(start, _)| Err(stray_text(text, start)));
            };
            if let (Gap::Text(start), [_, ..]) = (word.gap, &self.numbers[..]) {
                return Err(stray_text(text, start));
            }
            let number = value(&text[word.span.clone()]).and_then(|value| value.try_into().ok());
            self.numbers.push(number.ok_or_else(|| not_a_number(text, word.span))?);
        }
        Ok(count)
    }

    fn last_word(&self) -> Range<usize> {
        self.start.clone().nth(self.numbers.len() - 1).map_or(0..0, |word| word.span)
    }

    fn unfinished(&self, message: String) -> Fault {
        Fault {
            trouble: Trouble::Unfinished,
            ..Fault::new(self.words.end..self.words.end, message)
        }
    }

    fn locate(&self, error: InputError) -> Fault {
        let span = self.start.clone().nth(error.index).map_or(0..0, |word| word.span);
        Fault::new(span, error.cause.message(lang()))
    }
}

fn header_names<P: Problem>() -> String {
    let count = P::FORMAT.steps.as_ref().map(|steps| say(steps.count.name));
    count.map_or("N".into(), |count| t!("N and {count}", "N, {count}"))
}

/// Why the grid has its side.
pub fn because<P: Problem>(Shape { size, side, .. }: Shape) -> String {
    match P::FORMAT.sizing {
        Sizing::PowerOfTwo => {
            t!("N is {size}, which makes a side of {side}", "N = {size}(한 변 {side}칸)")
        }
        _ => t!("N is {size}", "N = {size}"),
    }
}

/// Says that `found` steps are listed, which is not what the header announced.
pub fn step_count<P: Problem>(Shape { steps, .. }: Shape, found: usize) -> String {
    let names = P::FORMAT.steps.as_ref().map(|steps| (say(steps.count.name), say(steps.name)));
    let (count, name) = names.unwrap_or_default();
    t!(
        "{count} is {steps}, but the number of {name} listed is {found}",
        "{count} = {steps}인데 주어진 {name}의 개수는 {found}입니다"
    )
}

fn stray_text(text: &str, start: usize) -> Fault {
    let line = line_at(text, start).0;
    let odd =
        line.split_whitespace().find(|word| value(word.trim_matches([',', '[', ']'])).is_none());
    let at = start + odd.map_or(0, |odd| odd.as_ptr().addr() - line.as_ptr().addr());
    let message = t!(
        "text in the middle of the input; expected numbers",
        "입력 중간에 글이 있습니다. 수가 와야 합니다"
    );
    Fault::new(at..at + odd.unwrap_or(line).len(), message)
}

fn not_a_number(text: &str, span: Range<usize>) -> Fault {
    let whole = &text[span.clone()];
    let word = printable(&console::truncate_str(&printable(whole), 24, "..."));
    let is_number = |part: &str| value(part).is_some();
    let message = if is_number(whole) {
        let message = t!("{word} is too large", "수가 너무 큽니다: {word}");
        return Fault::new(span, message);
    } else if whole.strip_prefix(['-', '−']).is_some_and(is_number) {
        t!(
            "{word} is negative; every number must be 0 or more",
            "음수입니다: {word}. 모든 수는 0 이상이어야 합니다"
        )
    } else if whole.split(',').all(is_number) {
        t!(
            "{word} could be one number or several; drop the comma, or put a space after it",
            "수 하나인지 여럿인지 알 수 없습니다: {word}. 쉼표를 지우거나 쉼표 뒤를 띄어 쓰세요"
        )
    } else if whole.contains('.') && is_number(&whole.replacen('.', "", 1)) {
        t!(
            "{word} has a decimal point; expected a whole number",
            "소수점이 있습니다: {word}. 정수가 와야 합니다"
        )
    } else {
        t!("'{word}' is not a number", "수가 아닙니다: '{word}'")
    };
    Fault::new(span, message)
}

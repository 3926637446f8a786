//! Where a text fails to be an input, and the sentences that several places need to say why.

use std::ops::Range;

use shark_core_grid::{Problem, Shape};

use super::chars::value;
use super::data_line::why_not_data;
use super::lines::line_at;
use crate::term::lang::say;
use crate::term::layout::printable;
use crate::term::wrap::cut_middle;

/// The most columns that a message gives to a word of the input.
const WORD_WIDTH: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// No line is data.
    NoData,
    /// More text could mend it.
    Unfinished,
    /// The header is past the hard limits.
    TooLarge,
    Other,
}

#[derive(Debug)]
pub struct ParseError {
    pub span: Range<usize>,
    pub message: String,
    pub kind: ErrorKind,
    /// Whether a header and a whole row were read first, so that this surely is a case.
    pub in_case: bool,
}

impl ParseError {
    pub fn new(span: Range<usize>, message: String) -> Self {
        Self { span, message, kind: ErrorKind::Other, in_case: false }
    }

    /// For the line of text that starts at `start`, where numbers should be.
    pub fn stray_text(text: &str, start: usize) -> Self {
        let line = line_at(text, start).0;
        let part = why_not_data(line).unwrap_or(0..line.len());
        let message = t!(
            "text in the middle of the input; expected numbers",
            "입력 중간에 숫자가 아닌 글이 있습니다"
        );
        Self::new(start + part.start..start + part.end, message)
    }

    pub fn not_a_number(text: &str, span: Range<usize>) -> Self {
        let whole = &text[span.clone()];
        let word = cut_middle(&printable(whole), WORD_WIDTH);
        let is_number = |part: &str| value(part).is_some();
        let message = if is_number(whole) {
            t!("{word} is too large", "수가 너무 큽니다: {word}")
        } else if whole.strip_prefix(['-', '−']).is_some_and(is_number) {
            t!(
                "{word} is negative; every number must be 0 or more",
                "음수({word})가 있습니다. 모든 수는 0 이상이어야 합니다"
            )
        } else if whole.split(',').all(is_number) {
            t!(
                "{word} could be one number or several; drop the comma, or put a space after it",
                "'{word}' 부분이 수 하나인지 여러 개인지 알 수 없습니다. 쉼표를 지우거나 쉼표 뒤를 띄어 쓰세요"
            )
        } else if whole.contains('.') && is_number(&whole.replacen('.', "", 1)) {
            t!(
                "{word} has a decimal point; expected a whole number",
                "소수점이 있는 수({word})는 쓸 수 없습니다. 정수만 입력하세요"
            )
        } else {
            t!("'{word}' is not a number", "숫자가 아닙니다: '{word}'")
        };
        Self::new(span, message)
    }
}

/// `N`, or `N and Q`.
pub fn header_names<P: Problem>() -> String {
    let count = P::FORMAT.steps.as_ref().map(|steps| say(steps.count.name));
    count.map_or("N".into(), |count| t!("N and {count}", "N, {count}"))
}

/// Why the grid has its side.
pub fn why_that_side(Shape { size, side, .. }: Shape) -> String {
    if side == size as usize {
        t!("N is {size}", "N = {size}")
    } else {
        t!("N is {size}, which makes a side of {side}", "N = {size}(한 변 {side}칸)")
    }
}

/// Says that `found` steps are listed, which is not what the header announced.
pub fn wrong_step_count<P: Problem>(Shape { steps, .. }: Shape, found: usize) -> String {
    let Some(list) = &P::FORMAT.steps else { return String::new() };
    let count = say(list.count.name);
    let name = say(list.name);
    t!(
        "{count} is {steps}, but the number of {name} listed is {found}",
        "{count} = {steps}인데 주어진 {name}은 {found}개입니다"
    )
}

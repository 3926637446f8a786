//! What follows a case: its expected output, another case, or numbers too many.

use shark_core_grid::Problem;

use super::answer::AnswerLines;
use super::case::{Layout, ParsedCase};
use super::error::{ParseError, why_that_side, wrong_step_count};
use super::skipped::Skip;
use super::words::{Gap, Word, Words};
use crate::term::lang::counted;

/// Which expected outputs may stand after a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Any,
    Right,
    None,
}

/// Moves `words` past the expected output of the `last` case, and past a second one such as the
/// user's own.
///
/// Numbers that equal the answer are that answer, unless they start a case and none follows them.
/// Other numbers must be set apart, and must not start a case.
pub fn skip_answers<P: Problem>(last: &ParsedCase<P>, words: &mut Words<'_>, allowed: Answers) {
    if allowed == Answers::None {
        return;
    }
    let mut right = None;
    while let Some(lines) = AnswerLines::at::<P>(words) {
        let is_first = right.is_none();
        let right = right.get_or_insert_with(|| P::solve(&last.input));
        let is_right = lines.equal::<P>(right);
        let is_answer = if is_right && is_first {
            opening::<P>(&lines.rest) >= Opening::Case || opening::<P>(words) < Opening::Case
        } else {
            (is_right || allowed == Answers::Any)
                && lines.are_set_apart()
                && match opening::<P>(words) {
                    Opening::Nothing => true,
                    Opening::TinyCase => lines.end_their_paragraph(),
                    Opening::Case => false,
                }
        };
        if !is_answer {
            return;
        }
        *words = lines.skip(if is_right { Skip::Answer } else { Skip::WrongAnswer });
    }
}

/// What some words start with.
#[derive(PartialEq, PartialOrd)]
enum Opening {
    Nothing,
    /// An answer of 1 and the N below it read as one.
    TinyCase,
    /// Perhaps with an error further in.
    Case,
}

fn opening<P: Problem>(words: &Words<'_>) -> Opening {
    let mut rest = words.clone();
    match ParsedCase::<P>::read(&mut rest) {
        Ok(case) if case.layout != Layout::Inline && !rest.at_line_end() => Opening::Nothing,
        Ok(case) if case.is_tiny() => Opening::TinyCase,
        Err(error) if !error.in_case => Opening::Nothing,
        _ => Opening::Case,
    }
}

/// Whether `words` belong to the `last` case, though they read as a case: they share its last
/// line, or they read as a tiny one and look like one row too many.
pub fn is_surplus<P: Problem>(last: &ParsedCase<P>, words: &Words<'_>, read_as_tiny: bool) -> bool {
    let shares_line = last.layout != Layout::Inline && !words.at_line_end();
    let is_row = last.layout == Layout::Rows && words.run_before(Gap::Line, 3) == 3;
    shares_line || read_as_tiny && is_row
}

/// Says that `next` and what follows it are more than the `last` case announced.
pub fn surplus<P: Problem>(last: &ParsedCase<P>, words: &Words<'_>, next: Word) -> ParseError {
    let shape = last.input.shape();
    let extra = words.run_before(Gap::Blank, usize::MAX);
    let fields = P::FORMAT.step_fields().len();
    let mut message = if next.gap >= Gap::Blank {
        t!(
            "the input is complete, and what follows is neither another case nor its answer",
            "입력은 앞에서 이미 끝났고, 여기부터는 다른 케이스도 정답도 아닙니다"
        )
    } else if fields > 0 && extra.is_multiple_of(fields) {
        wrong_step_count::<P>(shape, shape.steps + extra / fields)
    } else {
        let because = why_that_side(shape);
        let numbers = counted(extra, "more number");
        t!(
            "too many numbers: {because}, and the input is complete before {numbers}",
            "수가 너무 많습니다. {because}인 입력이 끝난 뒤에 수가 {extra}개 더 있습니다"
        )
    };
    if next.gap == Gap::Line && extra == P::ANSWER.len() && !words.skipped.has(Skip::Answer) {
        let answer = P::solve(&last.input).to_string().trim_end().replace('\n', " ");
        message += &t!(
            "; nor is this the answer, which is {answer}",
            ". 이 수는 정답({answer})과도 다릅니다"
        );
    }
    ParseError::new(next.span, message)
}

//! What follows a case: its expected output, another case, or numbers too many.

use shark_core_grid::Problem;

use super::answer::{AnswerLines, in_one_line};
use super::case::{Arrangement, ParsedCase};
use super::error::{ParseError, why_that_side, wrong_step_count};
use super::skipped::Skip;
use super::words::{Gap, Word, Words};
use crate::term::lang::counted;

/// Keeps a file of tiny cases from taking many times its size in memory.
pub const MOST_CASES: usize = 100_000;
/// The expected output, and one more such as the user's own.
const MOST_ANSWERS: usize = 2;

/// `words`, and the words past each answer that may stand below the `last` case.
///
/// Numbers on lines of their own that equal its answer may be that answer; others must be set apart.
/// But a case with an error further in is not to be taken for an answer and some tiny cases.
pub fn past_answers<'a, P: Problem>(last: &ParsedCase<P>, mut words: Words<'a>) -> Vec<Words<'a>> {
    let mut places = vec![words.clone()];
    for skipped in 0..MOST_ANSWERS {
        let Some(lines) = AnswerLines::at::<P>(&words) else { break };
        let is_right = lines.equal::<P>(&P::solve(&last.input));
        let read = |words: &Words<'_>| ParsedCase::<P>::read(&mut words.clone());
        let starts_broken_case = read(&words).is_err_and(|error| error.in_case);
        let may_be_answer = if is_right && skipped == 0 {
            !(starts_broken_case && read(&lines.rest).is_ok_and(|case| case.is_tiny()))
        } else {
            lines.are_set_apart() && !starts_broken_case
        };
        if !may_be_answer {
            break;
        }
        words = lines.skip(if is_right { Skip::Answer } else { Skip::WrongAnswer });
        places.push(words.clone());
    }
    places
}

/// The case that `words` start with, after those in `list`. `next` is its first word.
pub fn next_case<P: Problem>(
    list: &[ParsedCase<P>],
    words: &mut Words<'_>,
    next: Word,
) -> Result<ParsedCase<P>, ParseError> {
    if list.len() == MOST_CASES {
        let message = t!("more than {MOST_CASES} cases", "케이스가 {MOST_CASES}개를 넘습니다");
        return Err(ParseError::new(next.span, message));
    }
    let last = &list[list.len() - 1];
    let before = words.clone();
    match ParsedCase::read(words) {
        Ok(case) if !is_surplus(last, &before, case.is_tiny()) => Ok(case),
        Err(error) if error.in_case && !is_surplus(last, &before, false) => {
            let number = list.len() + 1;
            let message = &error.message;
            let message = t!("case {number}: {message}", "{number}번 케이스: {message}");
            Err(ParseError { message, ..error })
        }
        _ => Err(surplus(last, &before, next)),
    }
}

/// Whether `words` belong to the `last` case, though they read as a case: they share its last
/// line, or they read as a tiny one and look like one row too many.
fn is_surplus<P: Problem>(last: &ParsedCase<P>, words: &Words<'_>, read_as_tiny: bool) -> bool {
    let shares_line = last.arrangement != Arrangement::Inline && !words.at_line_end();
    let is_row = last.arrangement == Arrangement::Rows && words.run_before(Gap::Line, 3) == 3;
    shares_line || read_as_tiny && is_row
}

/// Says that `next` and what follows it are more than the `last` case announced.
fn surplus<P: Problem>(last: &ParsedCase<P>, words: &Words<'_>, next: Word) -> ParseError {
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
        let answer = in_one_line(&P::solve(&last.input));
        message += &t!(
            "; nor is this the answer, which is {answer}",
            ". 이 수는 정답({answer})과도 다릅니다"
        );
    }
    ParseError::new(next.span, message)
}

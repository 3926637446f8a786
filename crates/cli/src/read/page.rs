//! A whole text: one case or several, with perhaps a count before them and answers between them.

use shark_core_grid::Problem;

use super::case::{Case, Fault, because, step_count};
use super::words::{Gap, Skip, Skipped, Word, Words, value};
use crate::term::lang::counted;

/// Keeps a file of tiny cases from taking many times its size in memory.
const MOST_CASES: usize = 100_000;

pub struct Page<P> {
    /// Never empty.
    pub cases: Vec<Case<P>>,
    pub skipped: Skipped,
}

impl<P: Problem> Page<P> {
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        let mut words = Words::new(text);
        let fault = match Self::cases(words.clone()) {
            Ok(page) => return Ok(page),
            Err(fault) => fault,
        };
        // Perhaps the first number counts the cases. Believe that only if a real one follows.
        let Some(first) = words.next() else { return Err(fault) };
        let count = value(&text[first.span.clone()]).filter(|&count| count <= MOST_CASES as u64);
        let (Some(count), true) = (count, words.peek().is_some_and(|next| next.starts_line()))
        else {
            return Err(fault);
        };
        let real = Case::<P>::read(&mut words.clone()).is_ok_and(|case| !is_tiny(&case));
        words.skipped.note(Skip::Count, first.span.start);
        match Self::cases(words) {
            Ok(page) if page.cases.len() as u64 == count => Ok(page),
            _ if !real => Err(fault),
            Ok(page) => {
                let (found, cases) = (page.cases.len(), counted(page.cases.len(), "case"));
                Err(Fault::new(
                    first.span,
                    t!(
                        "this looks like a count of cases, but the input holds {cases}",
                        "케이스 개수로 보이지만 입력에는 케이스가 {found}개 있습니다"
                    ),
                ))
            }
            Err(fault) => Err(fault),
        }
    }

    fn cases(mut words: Words<'_>) -> Result<Self, Fault> {
        let mut cases = vec![Case::read(&mut words)?];
        while let Some(next) = words.peek() {
            let last = &cases[cases.len() - 1];
            if cases.len() == MOST_CASES {
                let message =
                    t!("more than {MOST_CASES} cases", "케이스가 {MOST_CASES}개를 넘습니다");
                return Err(Fault::new(next.span, message));
            } else if last.in_rows && !next.starts_line() {
                return Err(surplus(last, &words, next));
            }
            let mut after_case = words.clone();
            let case = Case::<P>::read(&mut after_case);
            // An answer of 1 and the N below it can pass for a tiny case, so a gap decides.
            let answer = after_answer::<P>(&words, &next).filter(|after| match &case {
                Ok(case) => is_tiny(case) && after.peek().is_none_or(|word| word.gap >= Gap::Blank),
                Err(fault) => !fault.in_case,
            });
            match (answer, case) {
                (Some(after), _) => words = after,
                // So can one row too many, if it starts with a small number.
                (None, Ok(case))
                    if is_tiny(&case) && last.in_rows && words.run_before(Gap::Line, 3) == 3 =>
                {
                    return Err(surplus(last, &words, next));
                }
                (None, Ok(case)) => {
                    cases.push(case);
                    words = after_case;
                }
                (None, Err(fault)) if fault.in_case => {
                    let (number, message) = (cases.len() + 1, &fault.message);
                    let message = t!("case {number}: {message}", "{number}번째 케이스: {message}");
                    return Err(Fault { message, ..fault });
                }
                (None, Err(_)) => return Err(surplus(last, &words, next)),
            }
        }
        // Passes the text below the last word, so that it is noted.
        words.next();
        Ok(Self { cases, skipped: words.skipped })
    }
}

fn is_tiny<P: Problem>(case: &Case<P>) -> bool {
    case.input.shape().size < *P::FORMAT.size.contest.start()
}

/// The words after `next` and its like, if those are set apart and as many as an answer has.
fn after_answer<'a, P: Problem>(words: &Words<'a>, next: &Word) -> Option<Words<'a>> {
    let length = words.run_before(Gap::Blank, P::ANSWER.len());
    // A label may have taken the first number onto its own line.
    let fits =
        matches!(next.gap, Gap::Text(_)) || next.gap == Gap::Blank && length == P::ANSWER.len();
    let mut after = words.clone();
    let numbers = after.by_ref().take(length).all(|word| value(&words.text[word.span]).is_some());
    after.skipped.note(Skip::Answer, next.span.start);
    (fits && numbers && after.peek().is_none_or(|word| word.starts_line())).then_some(after)
}

/// Says that `next` and what follows it are more than the `last` case announced.
fn surplus<P: Problem>(last: &Case<P>, words: &Words<'_>, next: Word) -> Fault {
    let shape = last.input.shape();
    let (extra, fields) = (words.run_before(Gap::Blank, usize::MAX), P::FORMAT.step_fields().len());
    let (because, numbers) = (because::<P>(shape), counted(extra, "more number"));
    let message = if next.gap >= Gap::Blank {
        t!(
            "the input is complete, and what follows is neither another case nor its answer",
            "입력은 이미 끝났고, 그 뒤의 수는 다른 케이스도 정답도 아닙니다"
        )
    } else if fields > 0 && extra.is_multiple_of(fields) {
        step_count::<P>(shape, shape.steps + extra / fields)
    } else {
        t!(
            "too many numbers: {because}, and the input is complete before {numbers}",
            "수가 너무 많습니다. {because}인 입력이 끝난 뒤에 수가 {extra}개 더 있습니다"
        )
    };
    Fault::new(next.span, message)
}

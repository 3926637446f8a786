//! A whole text: one case or several, with perhaps a count before them and answers between them.
//!
//! Small numbers can fit in more than one way: an answer of 3 may be the next N, and a count of 1
//! the N of a tiny case. The reading with the least [`Doubt`] is taken.

use shark_core_grid::Problem;

use super::after_case::{Answers, is_surplus, skip_answers, surplus};
use super::case::ParsedCase;
use super::error::ParseError;
use super::skipped::{Skip, Skipped};
use super::words::Words;
use crate::term::lang::counted;

/// Keeps a file of tiny cases from taking many times its size in memory.
const MOST_CASES: usize = 100_000;

pub struct Cases<P> {
    /// Never empty.
    pub list: Vec<ParsedCase<P>>,
    pub skipped: Skipped,
}

/// The worst that a reading has to assume.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    TinyCase,
    WrongAnswer,
    Both,
    Invalid,
}

type Reading<P> = Result<Cases<P>, ParseError>;

impl<P: Problem> Cases<P> {
    pub fn read(text: &str) -> Reading<P> {
        let words = Words::new(text);
        let uncounted = Self::read_list(words.clone());
        if doubt(&uncounted) == Doubt::None {
            return uncounted;
        }
        match Self::read_counted(words) {
            Some(counted) if uncounted.is_err() => counted,
            // A count that is right by chance is rare, so it wins a tie.
            Some(counted) => less_doubtful(counted, uncounted),
            None => uncounted,
        }
    }

    /// With the first number as a count of cases. `None` if there is no sign that it is one.
    fn read_counted(mut words: Words<'_>) -> Option<Reading<P>> {
        let first = words.next().filter(|_| words.at_line_end())?;
        let count = words.value(&first).filter(|&count| count <= MOST_CASES as u64)?;
        let is_believable = ParsedCase::<P>::read(&mut words.clone()).is_ok_and(|it| !it.is_tiny());
        words.skipped.note(Skip::Count, first.span.start);
        match Self::read_list(words) {
            Ok(cases) if cases.list.len() as u64 == count => Some(Ok(cases)),
            _ if !is_believable => None,
            Ok(cases) => {
                let found = cases.list.len();
                let cases = counted(found, "case");
                let message = t!(
                    "this looks like a count of cases, but the input holds {cases}",
                    "이 수는 케이스 개수로 보이는데, 실제 케이스는 {found}개입니다"
                );
                Some(Err(ParseError::new(first.span, message)))
            }
            Err(error) => Some(Err(error)),
        }
    }

    fn read_list(words: Words<'_>) -> Reading<P> {
        let mut tried = words.clone();
        let mut best = Self::read_each(&mut tried, Answers::Any);
        // Each stricter reading differs only if something was skipped that it would not skip.
        for (skip, stricter) in [(Skip::WrongAnswer, Answers::Right), (Skip::Answer, Answers::None)]
        {
            if doubt(&best) != Doubt::None && tried.skipped.has(skip) {
                best = less_doubtful(best, Self::read_each(&mut words.clone(), stricter));
            }
        }
        best
    }

    fn read_each(words: &mut Words<'_>, answers: Answers) -> Reading<P> {
        let mut list = vec![ParsedCase::read(words)?];
        while let Some(last) = list.last() {
            skip_answers(last, words, answers);
            let Some(next) = words.peek() else { break };
            if list.len() == MOST_CASES {
                let message =
                    t!("more than {MOST_CASES} cases", "케이스가 {MOST_CASES}개를 넘습니다");
                return Err(ParseError::new(next.span, message));
            }
            let before = words.clone();
            match ParsedCase::read(words) {
                Ok(case) if !is_surplus(last, &before, case.is_tiny()) => list.push(case),
                Err(error) if error.in_case && !is_surplus(last, &before, false) => {
                    return Err(in_case(list.len() + 1, error));
                }
                _ => return Err(surplus(last, &before, next)),
            }
        }
        // Passes the text below the last word, so that it is noted.
        words.next();
        Ok(Self { list, skipped: words.skipped })
    }
}

fn doubt<P: Problem>(reading: &Reading<P>) -> Doubt {
    let Ok(cases) = reading else { return Doubt::Invalid };
    match (cases.list.iter().any(ParsedCase::is_tiny), cases.skipped.has(Skip::WrongAnswer)) {
        (false, false) => Doubt::None,
        (true, false) => Doubt::TinyCase,
        (false, true) => Doubt::WrongAnswer,
        (true, true) => Doubt::Both,
    }
}

/// Of equals, the `first`.
fn less_doubtful<P: Problem>(first: Reading<P>, second: Reading<P>) -> Reading<P> {
    std::cmp::min_by_key(first, second, doubt)
}

fn in_case(number: usize, error: ParseError) -> ParseError {
    let message = &error.message;
    let message = t!("case {number}: {message}", "{number}번째 케이스: {message}");
    ParseError { message, ..error }
}

//! A whole text: one case or several, with perhaps a count before them and answers between them.
//!
//! Small numbers can fit in more than one way: an answer of 3 may be the next N, and a count of 2
//! the first one. So the readings that fit are listed, and they must agree on the answers. Nearly any
//! few numbers read as a tiny case, so a reading with one gives way to one that assumes nothing odd.

use std::collections::HashMap;

use shark_core_grid::{Answer, Problem};

use super::after_case::{MOST_CASES, next_case, past_answers};
use super::answer::in_one_line;
use super::case::ParsedCase;
use super::error::ParseError;
use super::lines::lines;
use super::skipped::{Skip, Skipped};
use super::words::Words;
use crate::term::lang::counted;

/// How many readings may go on from one place. Without it, zeros have exponentially many.
const MOST_VISITS: u8 = 4;

pub struct Cases<P> {
    /// Never empty.
    pub list: Vec<ParsedCase<P>>,
    pub skipped: Skipped,
}

/// Where a reading may go on, after so many cases.
struct Branch<'a> {
    words: Words<'a>,
    cases: usize,
    has_tiny: bool,
}

impl<P: Problem> Cases<P> {
    pub fn read(text: &str) -> Result<Self, ParseError> {
        let words = Words::new(text);
        let mut readings = match (Self::counted_readings(words.clone()), Self::readings(words)) {
            (Some(Ok(counted)), Ok(others)) => counted.into_iter().chain(others).collect(),
            (Some(counted), Err(_)) => counted?,
            (_, uncounted) => uncounted?,
        };
        let has_wrong_answer = |reading: &Self| reading.skipped.has(Skip::WrongAnswer);
        if readings.iter().any(|reading| !reading.has_tiny() && !has_wrong_answer(reading)) {
            readings.retain(|reading| !reading.has_tiny());
        }
        readings.sort_by_key(has_wrong_answer);
        let best = readings.remove(0);
        readings.iter().find_map(|other| best.disagreement(other, text)).map_or(Ok(best), Err)
    }

    /// With the first number as a count of cases. `None` if there is no sign that it is one.
    fn counted_readings(mut words: Words<'_>) -> Option<Result<Vec<Self>, ParseError>> {
        let first = words.next()?;
        if !words.at_line_end() {
            return None;
        }
        let count = words.value(&first).filter(|&count| count <= MOST_CASES as u64)?;
        let is_believable = !ParsedCase::<P>::read(&mut words.clone()).ok()?.is_tiny();
        words.skipped.note(Skip::Count, first.span.start);
        let readings = Self::readings(words).and_then(|mut readings| {
            let found = readings[0].list.len();
            readings.retain(|reading| reading.list.len() as u64 == count);
            if !readings.is_empty() {
                return Ok(readings);
            }
            let cases = counted(found, "case");
            let message = t!(
                "this looks like a count of cases, but the input holds {cases}",
                "이 수는 케이스 개수로 보이는데, 실제 케이스는 {found}개입니다"
            );
            Err(ParseError::new(first.span, message))
        });
        (is_believable || readings.is_ok()).then_some(readings)
    }

    /// The ways to read all of `words`, or else the error of the one that gets furthest.
    fn readings(mut words: Words<'_>) -> Result<Vec<Self>, ParseError> {
        let mut list = vec![ParsedCase::read(&mut words)?];
        let mut branches = Branch::after(&list, words, false);
        let mut visits: HashMap<(usize, bool), u8> = HashMap::new();
        let mut readings = Vec::new();
        let mut furthest: Option<ParseError> = None;
        while let Some(Branch { mut words, cases, has_tiny }) = branches.pop() {
            let visits = visits.entry((words.end, has_tiny)).or_default();
            if *visits == MOST_VISITS {
                continue;
            }
            *visits += 1;
            list.truncate(cases);
            let Some(next) = words.peek() else {
                // Passes the text below the last word, so that it is noted.
                words.next();
                readings.push(Self { list: list.clone(), skipped: words.skipped });
                continue;
            };
            match next_case(&list, &mut words, next) {
                Ok(case) => {
                    list.push(case);
                    branches.extend(Branch::after(&list, words, has_tiny));
                }
                Err(error) => {
                    if furthest.as_ref().is_none_or(|it| it.span.start < error.span.start) {
                        furthest = Some(error);
                    }
                }
            }
        }
        match furthest {
            Some(error) if readings.is_empty() => Err(error),
            _ => Ok(readings),
        }
    }

    fn has_tiny(&self) -> bool {
        self.list.iter().any(ParsedCase::is_tiny)
    }

    /// Names the first case to which the two readings of `text` give different answers.
    fn disagreement(&self, other: &Self, text: &str) -> Option<ParseError> {
        let answer = |reading: &Self, index| -> Option<Answer> {
            reading.list.get(index).map(|case: &ParsedCase<P>| P::solve(&case.input))
        };
        let longest = self.list.len().max(other.list.len());
        let index = (0..longest).find(|&index| answer(self, index) != answer(other, index))?;
        let [one, another] = [self, other].map(|reading| match reading.list.get(index) {
            Some(case) => {
                let line = lines(text, 0).take_while(|(start, _)| *start <= case.start).count();
                let answer = in_one_line(&P::solve(&case.input));
                t!("starts on line {line} (answer {answer})", "{line}번째 줄부터(정답 {answer})")
            }
            None => t!("does not exist", "없음"),
        });
        let number = index + 1;
        let message = t!(
            "two readings fit: case {number} {one}, or {another}; write each row of a grid on a line of its own, or remove the count and the expected outputs",
            "{number}번 케이스를 두 가지로 읽을 수 있습니다: {one} 또는 {another}. 격자를 한 줄에 한 행씩 쓰거나, 케이스 개수와 예제 출력을 지우세요"
        );
        let at = self.list.get(index).or(other.list.get(index))?.start;
        Some(ParseError::new(at..at, message))
    }
}

impl<'a> Branch<'a> {
    /// The ways on from the end of `list`. The last one, which skips the most, is tried first.
    fn after<P: Problem>(list: &[ParsedCase<P>], words: Words<'a>, had_tiny: bool) -> Vec<Self> {
        let cases = list.len();
        let last = &list[cases - 1];
        let has_tiny = had_tiny || last.is_tiny();
        past_answers(last, words).into_iter().map(|words| Self { words, cases, has_tiny }).collect()
    }
}

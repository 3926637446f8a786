//! The answer at the end of a followed run.

use shark_core_grid::{Answer, Input, Problem};

use super::outcome::WrongNumber;
use crate::read::is_right_answer;
use crate::runner::Run;

/// The last numbers that `run` printed, if it ended well and they can be an answer.
pub fn printed<P: Problem>(run: &Run) -> Option<Answer> {
    let words: Vec<&str> = run.stdout.split_whitespace().collect();
    let last = &words[words.len().checked_sub(P::ANSWER.len())?..];
    let number = |word: &&str| word.strip_suffix(".0").unwrap_or(word).parse().ok();
    let numbers: Vec<i64> = last.iter().map(number).collect::<Option<_>>()?;
    run.succeeded().then(|| Answer::new(numbers))
}

pub fn is_right<P: Problem>(input: &Input<P>, run: &Run) -> bool {
    printed::<P>(run).is_some() && first_wrong(input, run).is_none()
}

/// The first number that is wrong by either reading of the problem.
pub fn first_wrong<P: Problem>(input: &Input<P>, run: &Run) -> Option<WrongNumber> {
    let printed = printed::<P>(run)?;
    let right = P::solve(input);
    if is_right_answer::<P>(&right, &printed) {
        return None;
    }
    let index = (0..P::ANSWER.len()).find(|&it| right.numbers()[it] != printed.numbers()[it])?;
    Some(WrongNumber { index, expected: right.numbers()[index], actual: printed.numbers()[index] })
}

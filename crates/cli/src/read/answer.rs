//! Recognises an expected output that was saved or pasted along with its input.

use std::ops::Range;

use shark_core_grid::{Answer, Problem};

use super::skipped::Skip;
use super::words::{Gap, Word, Words};

/// Numbers that fill their lines and could be an answer.
pub struct AnswerLines<'a> {
    numbers: Vec<i64>,
    first: Word,
    share_a_paragraph: bool,
    /// The words after them.
    pub rest: Words<'a>,
}

impl<'a> AnswerLines<'a> {
    /// Those that `words` starts with, if any.
    pub fn at<P: Problem>(words: &Words<'a>) -> Option<Self> {
        let first = words.peek().filter(Word::starts_line)?;
        let in_paragraph = words.run_before(Gap::Blank, P::ANSWER.len());
        let length = match first.gap {
            // A label may have taken the first number onto its own line.
            Gap::Text(_) => in_paragraph,
            _ => P::ANSWER.len(),
        };
        let mut rest = words.clone();
        let numbers = rest
            .by_ref()
            .take(length)
            .map(|word| words.value(&word).map(|value| i64::try_from(value).unwrap_or(i64::MAX)));
        let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
        let share_a_paragraph = in_paragraph == length;
        (numbers.len() == length && rest.at_line_end()).then_some(Self {
            numbers,
            first,
            share_a_paragraph,
            rest,
        })
    }

    /// Whether they are the `right` answer, by either reading of the problem, or one of its lines.
    pub fn equal<P: Problem>(&self, right: &Answer) -> bool {
        right_answers::<P>(right).any(|answer| {
            answer.numbers().windows(self.numbers.len()).any(|lines| lines == self.numbers)
        })
    }

    /// Whether a label or a blank line stands above them, and none between them.
    pub fn are_set_apart(&self) -> bool {
        self.first.gap >= Gap::Blank && self.share_a_paragraph
    }

    /// Whether a label, a blank line or the end of the text comes below them.
    fn end_their_paragraph(&self) -> bool {
        self.rest.peek().is_none_or(|word| word.gap >= Gap::Blank)
    }

    /// The words after them, with a note of `what` was skipped.
    pub fn skip(mut self, what: Skip) -> Words<'a> {
        self.rest.skipped.note(what, self.first.span.start);
        self.rest
    }
}

/// The `right` answer, and that of the problem's other reading if it has one.
fn right_answers<P: Problem>(right: &Answer) -> impl Iterator<Item = Answer> {
    let other = P::other_reading(right).map(|(other, _)| other);
    [right.clone()].into_iter().chain(other)
}

pub fn in_one_line(answer: &Answer) -> String {
    answer.to_string().trim_end().replace('\n', " ")
}

pub fn is_right_answer<P: Problem>(right: &Answer, given: &Answer) -> bool {
    right_answers::<P>(right).any(|answer| answer == *given)
}

/// The first of the next words, if they stand as an answer does: below a blank line, a number a
/// line, and nothing else in their paragraph. The last `spaced` words before them each came after a
/// blank line too.
pub fn answer_below_blank<P: Problem>(words: &Words<'_>, spaced: usize) -> Option<Range<usize>> {
    let first = words.peek().filter(|word| word.gap == Gap::Blank)?;
    let lines: Vec<Word> = words.clone().take(P::ANSWER.len()).collect();
    let are_spaced = lines.iter().all(|word| word.gap == Gap::Blank);
    let is_double_spaced = spaced > 1 || spaced == 1 && are_spaced;
    let fits = lines.iter().all(|word| matches!(word.gap, Gap::Line | Gap::Blank))
        && AnswerLines::at::<P>(words).is_some_and(|lines| lines.end_their_paragraph());
    (fits && !is_double_spaced).then_some(first.span)
}

/// Where the last of the `count` numbers in `steps` start, if they stand a number a line as an
/// answer does, and unlike what is above them. They may be steps all the same.
pub fn ends_like_answer<P: Problem>(steps: Words<'_>, count: usize) -> Option<usize> {
    let before = count.checked_sub(P::ANSWER.len())?;
    let words: Vec<Word> = steps.take(count).collect();
    let (above, last) = words.split_at(before);
    let stand_out = match above.last() {
        Some(above) => !above.starts_line(),
        None => last[0].gap == Gap::Blank && last[1..].iter().all(|word| word.gap == Gap::Line),
    };
    (stand_out && last.iter().all(Word::starts_line)).then_some(last[0].span.start)
}

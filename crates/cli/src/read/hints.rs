//! Adds to a parse error what the rest of the text suggests.

use std::ops::Range;

use shark_core_grid::Problem;

use super::chars::is_digit;
use super::data_line::{Reason, why_not_data, without_comment_markers, without_remark};
use super::document::Document;
use super::error::{ErrorKind, ParseError, shown_word};
use super::invalid::InvalidInput;
use super::lines::lines;
use super::problems::PROBLEMS;
use super::words::{Gap, Words};

/// How many lines that were taken for text get their reason.
const MOST_REASONS: usize = 8;

pub fn with_hints<P: Problem>(document: &Document, error: ParseError) -> InvalidInput {
    if error.kind == ErrorKind::NoData
        && let Some(invalid) = numbers_taken_for_text(document)
    {
        return invalid;
    }
    let mut invalid = document.invalid_at(error.span, &error.message);
    if !error.in_case {
        invalid.lines.extend(skipped_title(document));
    }
    invalid.lines.extend(other_problem::<P>(&document.text));
    invalid
}

/// A line that has a digit and is no data.
struct TextLine {
    number: usize,
    /// The part that makes it text.
    span: Range<usize>,
    reason: Reason,
}

impl TextLine {
    fn all(text: &str) -> impl Iterator<Item = Self> {
        lines(text, 0).zip(1..).filter_map(|((start, whole), number)| {
            let line = without_comment_markers(whole);
            let data = without_remark(line);
            // `=>10` has nothing before its remark.
            let line_to_judge = if data.is_empty() { line } else { data };
            let found = why_not_data(line_to_judge).filter(|_| line.contains(is_digit))?;
            let from = start + whole.len() - line.len();
            let span = from + found.span.start..from + found.span.end;
            Some(Self { number, span, reason: found.reason })
        })
    }

    fn why(&self, text: &str) -> String {
        let number = self.number;
        let part = shown_word(&text[self.span.clone()]);
        match self.reason {
            Reason::NoNumberFirst => t!(
                "  line {number} starts with '{part}', not with a number",
                "  {number}번째 줄: 숫자로 시작하지 않음('{part}')"
            ),
            Reason::Comparison => t!(
                "  line {number} has a comparison sign: '{part}'",
                "  {number}번째 줄: 부등호가 있음('{part}')"
            ),
            Reason::Word => {
                t!(
                    "  line {number} has a word: '{part}'",
                    "  {number}번째 줄: 단어가 있음('{part}')"
                )
            }
        }
    }
}

/// For a text with no data, why its lines with numbers are text. `None` if it has no numbers.
fn numbers_taken_for_text(document: &Document) -> Option<InvalidInput> {
    let mut lines = TextLine::all(&document.text).peekable();
    let message = t!(
        "every line with a number was taken for text; a line of input holds only numbers",
        "숫자가 있는 줄을 모두 설명 글로 보고 건너뛰었습니다. 입력 줄에는 숫자만 있어야 합니다"
    );
    let mut invalid = document.invalid_at(lines.peek()?.span.clone(), &message);
    invalid.lines.extend(lines.by_ref().take(MOST_REASONS).map(|line| line.why(&document.text)));
    if let more @ 1.. = lines.count() {
        invalid.lines.push(t!("  ... and {more} more", "  ... 외 {more}줄"));
    }
    Some(invalid)
}

/// `input: 3` is a title, and the error is then likelier there than where it shows.
fn skipped_title(document: &Document) -> Option<String> {
    let first = Words::new(&document.text).next().filter(|it| matches!(it.gap, Gap::Text(_)))?;
    let line = document.line_of(first.span.start);
    Some(t!(
        "The input is taken to start on line {line}; what is above it counts as a title.",
        "{line}번째 줄부터 입력으로 읽었습니다. 그 위는 제목으로 보고 건너뛰었습니다."
    ))
}

fn other_problem<P: Problem>(text: &str) -> Option<String> {
    let mut others = PROBLEMS.iter().filter(|other| other.name != P::NAME);
    let other = others.find(|other| (other.reads)(text))?.name;
    Some(t!(
        "This is a valid input of {other}: did you mean that problem?",
        "{other} 문제의 입력으로는 올바릅니다. 문제 이름을 확인해 보세요."
    ))
}

//! Adds to a parse error what the rest of the text suggests.

use shark_core_grid::Problem;

use super::chars::is_digit;
use super::data_line::{why_not_data, without_comment_markers};
use super::document::{Document, InvalidInput};
use super::error::{ErrorKind, ParseError};
use super::lines::lines;
use super::problems::{Identity, PROBLEMS};
use super::words::{Gap, Words};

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

/// For a text with no data, marks what makes its first line with a number text.
fn numbers_taken_for_text(document: &Document) -> Option<InvalidInput> {
    let (start, whole) = lines(&document.text, 0).find(|(_, line)| line.contains(is_digit))?;
    let line = without_comment_markers(whole);
    let from = start + whole.len() - line.len();
    let part = why_not_data(line)?;
    let message = t!(
        "every line with a number was taken for text; a line of input holds only numbers",
        "숫자가 있는 줄을 모두 설명 글로 보고 건너뛰었습니다. 입력 줄에는 숫자만 있어야 합니다"
    );
    Some(document.invalid_at(from + part.start..from + part.end, &message))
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
    let Identity { name, korean_name, .. } = others.find(|other| (other.reads)(text))?;
    Some(t!(
        "This is a valid input of {name}: did you mean that problem?",
        "{korean_name} 문제의 입력으로는 올바릅니다. 문제 이름을 확인해 보세요."
    ))
}

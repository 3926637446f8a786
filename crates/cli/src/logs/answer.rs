//! What a program printed: the answer in it, and what is amiss in how it was printed.

use shark_core_grid::Answer;

use crate::term::layout::printable;

/// How many characters of a line a hint quotes.
const QUOTED: usize = 60;

/// A way to print an answer that a judge rejects, whether or not the numbers are right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    Nothing,
    BlankLine,
    LeadingSpace,
    OneLine,
    /// One of two numbers, and a right one.
    OneNumber,
    Decimal,
    /// A byte-order mark, or a NUL as in UTF-16.
    HiddenBytes,
    /// Words in front of the answer, or a line that asks for input.
    Prompt(String),
    ExtraLine(String),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The answer, if one can be made out.
    pub answer: Option<Answer>,
    pub errors: Vec<FormatError>,
}

/// Trailing spaces, CRLF and final blank lines are no error.
pub fn read(stdout: &str, expected: &Answer) -> Reading {
    if stdout.contains(['\u{feff}', '\0']) {
        // UTF-16's mark is no UTF-8, and has been decoded as unknown letters.
        let visible = stdout.replace(['\u{feff}', '\0', '\u{fffd}'], "");
        let answer = read(&visible, expected).answer;
        return Reading { answer, errors: vec![FormatError::HiddenBytes] };
    }
    let count = expected.numbers().len();
    let all: Vec<&str> = stdout.trim_end().lines().map(str::trim_end).collect();
    let lines: Vec<&str> = all.iter().copied().filter(|line| !line.is_empty()).collect();
    if lines.is_empty() {
        return Reading { answer: None, errors: vec![FormatError::Nothing] };
    }

    let (before, mut reading) = split_off_answer(&lines, count);
    if lines.len() > count && reading.answer.as_ref() != Some(expected) {
        let first = one_a_line(&lines[..count]);
        if first.answer.as_ref() == Some(expected) && first.errors.is_empty() {
            let extra = FormatError::ExtraLine(quote(lines[count]));
            return Reading { errors: vec![extra], ..first };
        }
    }
    if let Some(first) = before.first() {
        let asks = before.iter().all(|line| line.ends_with([':', '?', '>']));
        let error = if asks {
            FormatError::Prompt(quote(first))
        } else {
            FormatError::ExtraLine(quote(first))
        };
        reading.errors.insert(0, error);
    } else if reading.answer.is_some() && all.len() > lines.len() {
        reading.errors.push(FormatError::BlankLine);
    } else if lines.len() < count
        && whole(lines[0]).is_some_and(|it| expected.numbers().contains(&it))
    {
        reading.errors.push(FormatError::OneNumber);
    }
    reading
}

/// The lines before the answer, and what the last lines give.
fn split_off_answer<'a>(lines: &'a [&'a str], count: usize) -> (&'a [&'a str], Reading) {
    if let Some((last, before)) = lines.split_last()
        && let Some(reading) = all_on_one_line(last, count)
    {
        return (before, reading);
    }
    let (before, last) = lines.split_at(lines.len().saturating_sub(count));
    (before, if last.len() == count { one_a_line(last) } else { Reading::default() })
}

fn all_on_one_line(line: &str, count: usize) -> Option<Reading> {
    let (start, last) = line.rsplit_once(' ')?;
    // In `#1 12`, the 1 counts cases.
    let is_case_number = start.starts_with('#') && !start.contains(' ');
    if count != 2 || is_case_number {
        return None;
    }
    let last = whole(last)?;
    let mut reading = one_a_line(&[start.trim_end()]);
    let first = reading.answer?;
    reading.answer = Some(Answer::new([first.numbers()[0], last]));
    reading.errors.push(FormatError::OneLine);
    Some(reading)
}

/// Reads the number that each line ends with.
fn one_a_line(lines: &[&str]) -> Reading {
    let mut numbers = Vec::new();
    let mut errors = Vec::new();
    for &line in lines {
        if line.ends_with(".0") {
            errors.push(FormatError::Decimal);
        }
        let line = line.strip_suffix(".0").unwrap_or(line);
        let label = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
        let Some(number) = whole(&line[label.len()..]) else { return Reading::default() };
        numbers.push(number);
        if is_label(label) {
            errors.push(FormatError::Prompt(quote(label)));
        } else if !label.trim().is_empty() {
            // A fraction, or a row of numbers.
            return Reading::default();
        } else if !label.is_empty() {
            errors.push(FormatError::LeadingSpace);
        }
    }
    errors.dedup_by_key(|error| error.id());
    Reading { answer: Some(Answer::new(numbers)), errors }
}

/// Whether the text before a number is words, and not other numbers or the start of a fraction.
fn is_label(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_fraction = text.strip_suffix('.').is_some_and(|start| start.ends_with(is_digit));
    !is_fraction && text.contains(|c: char| !is_digit(c) && !c.is_whitespace() && !".-".contains(c))
}

/// The number that `word` is, if it is written as a judge expects it.
pub(super) fn whole(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

fn quote(text: &str) -> String {
    printable(&text.chars().take(QUOTED).collect::<String>())
}

impl FormatError {
    /// Whether it could be a wrong result rather than a habit, unless it shows on every case.
    pub fn must_be_constant(&self) -> bool {
        matches!(self, Self::Nothing | Self::OneNumber)
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Nothing => "no-output",
            Self::BlankLine => "blank-line",
            Self::LeadingSpace => "leading-space",
            Self::OneLine => "both-on-one-line",
            Self::OneNumber => "one-number-missing",
            Self::Decimal => "decimal-point",
            Self::HiddenBytes => "hidden-bytes",
            Self::Prompt(_) => "prompt",
            Self::ExtraLine(_) => "debug-output",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::FormatError::*;
    use super::*;

    #[test]
    fn finds_the_answer_and_the_format_errors() {
        let right = Some([12, 3]);
        let wrong = Some([12, 4]);
        for (stdout, answer, errors) in [
            ("12\n3", right, vec![]),
            ("12 \r\n3\t\r\n\r\n\n", right, vec![]),
            ("12\n4\n", wrong, vec![]),
            ("012\n3\n", None, vec![]),
            ("12.5\n3\n", None, vec![]),
            ("total 0.12\n3\n", None, vec![]),
            ("7\n", None, vec![]),
            (" \n", None, vec![Nothing]),
            ("\n12\n3\n", right, vec![BlankLine]),
            (" 12\n 3\n", right, vec![LeadingSpace]),
            ("12 4\n", wrong, vec![OneLine]),
            ("3\n", None, vec![OneNumber]),
            ("12.0\n3\n", right, vec![Decimal]),
            ("\u{feff}12\n3\n", right, vec![HiddenBytes]),
            ("1\x002\x00\n\x003\x00\n\x00", right, vec![HiddenBytes]),
            ("N Q: 12\n3\n", right, vec![Prompt("N Q: ".into())]),
            ("Size?\n12\n3\n", right, vec![Prompt("Size?".into())]),
            ("#1 12\n#1 3\n", right, vec![Prompt("#1 ".into())]),
            ("#1 12 3\n", right, vec![Prompt("#1 ".into()), OneLine]),
            ("[1, 2]\n\n12\n4\n", wrong, vec![ExtraLine("[1, 2]".into())]),
            ("0 0 1\n12 3\n", right, vec![ExtraLine("0 0 1".into()), OneLine]),
            ("0 0 1\n0 1 1\n1 12 3\n", None, vec![ExtraLine("0 0 1".into())]),
            ("12\n3\ndone\n", right, vec![ExtraLine("done".into())]),
        ] {
            let reading = Reading { answer: answer.map(Answer::new), errors };
            assert_eq!(read(stdout, &Answer::new([12, 3])), reading, "{stdout:?}");
        }
    }
}

//! Splits the data in a text into words, each of which should be a number.

use std::ops::Range;

use super::chars::{
    is_closing_bracket, is_digit, is_invisible, is_punctuation, is_quote, is_space, value,
};
use super::data_line::{is_data, without_comment_markers, without_remark};
use super::lines::{line_at, lines};
use super::skipped::{Skip, Skipped};

/// A line end, as a string in a program spells it.
const ESCAPED_LINE_ENDS: [&str; 2] = ["\\n", "\\r"];

/// What lies between a word and the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    /// A line end, or the end of a list.
    Line,
    Blank,
    /// One or more lines of text, the first starting here.
    Text(usize),
}

#[derive(Clone)]
pub struct Word {
    pub span: Range<usize>,
    pub gap: Gap,
}

impl Word {
    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }
}

/// A cursor over the words of data. To look ahead, clone it.
#[derive(Clone)]
pub struct Words<'a> {
    pub text: &'a str,
    pub skipped: Skipped,
    /// Where the last word ended.
    pub end: usize,
    /// Whether no line is data as it stands, so that lines are read without their comment markers.
    commented: bool,
    /// What is left of the current line's data.
    data: Range<usize>,
    next_line: usize,
    /// Whether spaces separate this line's numbers. Then a comma or an invisible space between two
    /// digits is no separator.
    spaced: bool,
    /// Whether this line has quotes. Then a lone `+` joins strings.
    quoted: bool,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_end_matches(|c| c == '\x1a' || is_space(c));
        Self {
            text,
            skipped: Skipped::default(),
            end: 0,
            commented: !lines(text, 0).any(|(_, line)| is_data(without_remark(line))),
            data: 0..0,
            next_line: 0,
            spaced: false,
            quoted: false,
        }
    }

    pub fn peek(&self) -> Option<Word> {
        self.clone().next()
    }

    /// Whether the current line has no more words.
    pub fn at_line_end(&self) -> bool {
        self.peek().is_none_or(|word| word.starts_line())
    }

    /// How many words there are before the next gap of at least `gap`, counted up to `most`.
    pub fn run_before(&self, gap: Gap, most: usize) -> usize {
        let words = self.clone().enumerate().take(most);
        words.take_while(|(index, word)| *index == 0 || word.gap < gap).count()
    }

    pub fn value(&self, word: &Word) -> Option<u64> {
        value(&self.text[word.span.clone()])
    }

    /// Moves to the next line. Gives the gap that it makes, or `None` at the end.
    fn advance(&mut self) -> Option<Gap> {
        let start = self.next_line;
        if start >= self.text.len() {
            return None;
        }
        let (whole, next_line) = line_at(self.text, start);
        self.next_line = next_line;
        let line = if self.commented { without_comment_markers(whole) } else { whole };
        let data = without_remark(line);
        let from = start + whole.len() - line.len();
        self.data = from..from;
        if line.chars().all(|c| is_space(c) || is_punctuation(c)) {
            return Some(Gap::Blank);
        }
        if !is_data(data) {
            self.skipped.note(Skip::Text, start);
            return Some(Gap::Text(start));
        }
        self.data.end += data.len();
        self.spaced = is_spaced(data);
        self.quoted = data.contains(is_quote);
        if self.commented {
            self.skipped.note(Skip::Markers, start);
        }
        if data.len() < line.len() {
            self.skipped.note(Skip::Remark, self.data.end);
        }
        Some(Gap::Line)
    }

    /// Passes one separator, and gives the gap that it makes. `None` if a word starts here.
    fn pass_separator(&mut self, first: char) -> Option<Gap> {
        let at = self.data.start;
        let rest = &self.text[self.data.clone()];
        if self.quoted && is_escaped_line_end(rest) {
            self.data.start += ESCAPED_LINE_ENDS[0].len();
            return Some(Gap::Line);
        }
        let joins_strings = self.quoted && first == '+' && !rest[1..].starts_with(is_digit);
        if is_punctuation(first) {
            self.skipped.note(Skip::Punctuation, at);
        } else if is_quote(first) || joins_strings {
            self.skipped.note(Skip::Quotes, at);
        } else if !is_space(first) {
            return None;
        }
        self.data.start += first.len_utf8();
        Some(if is_closing_bracket(first) { Gap::Line } else { Gap::Space })
    }

    /// Whether `c`, which is at `at` in `rest`, belongs to the word that `rest` starts with.
    fn continues_word(&self, rest: &str, at: usize, c: char) -> bool {
        let after = &rest[at + c.len_utf8()..];
        match c {
            '0'..='9' => true,
            ',' => may_group_thousands(&rest[..at], after, self.spaced),
            '\\' => !(self.quoted && is_escaped_line_end(&rest[at..])),
            // `1'000` is kept whole, to be refused.
            _ if is_quote(c) => after.starts_with(is_digit),
            _ if is_invisible(c) => self.spaced && after.starts_with(is_digit),
            _ => !is_space(c) && !is_punctuation(c),
        }
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let mut gap = Gap::Space;
        loop {
            let passed = match self.text[self.data.clone()].chars().next() {
                None => self.advance()?,
                Some(first) => match self.pass_separator(first) {
                    Some(passed) => passed,
                    None => break,
                },
            };
            if !matches!(gap, Gap::Text(_)) {
                gap = gap.max(passed);
            }
        }
        let rest = &self.text[self.data.clone()];
        let after_word = rest.char_indices().find(|&(at, c)| !self.continues_word(rest, at, c));
        let length = after_word.map_or(rest.len(), |(at, _)| at);
        let span = self.data.start..self.data.start + length;
        self.data.start = span.end;
        self.end = span.end;
        Some(Word { span, gap })
    }
}

fn is_escaped_line_end(text: &str) -> bool {
    ESCAPED_LINE_ENDS.iter().any(|escape| text.starts_with(escape))
}

/// Whether spaces separate the numbers of a line, rather than only its lists.
fn is_spaced(line: &str) -> bool {
    let parts = line.split(|c| is_space(c) && !is_invisible(c));
    let ends_list = |part: &str| part.ends_with(is_closing_bracket) || part.ends_with("],");
    parts.filter(|part| part.contains(is_digit) && !ends_list(part)).nth(1).is_some()
}

/// Whether the comma between `before` and `after` may be that of `1,000`. Such a number is kept
/// whole, to be refused.
fn may_group_thousands(before: &str, after: &str, is_spaced: bool) -> bool {
    let first_group = before.split(',').next().unwrap_or(before);
    let next_group = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let has_the_form = next_group == 3 && first_group.len() <= 3 && !first_group.starts_with('0');
    has_the_form && (is_spaced || after.starts_with('0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words of `text`, with `/` before each that starts a line.
    fn split(text: &str) -> String {
        let shown =
            |word: Word| [if word.starts_line() { "/" } else { " " }, &text[word.span]].concat();
        Words::new(text).map(shown).collect()
    }

    #[test]
    fn a_comma_separates_unless_it_may_group_thousands() {
        assert_eq!(split("1,200,3"), "/1 200 3");
        assert_eq!(split("[1,200], [3,400]"), "/1 200/3 400");
        assert_eq!(split("5 1,200 3"), "/5 1,200 3");
        assert_eq!(split("5,1,000"), "/5 1,000");
    }

    #[test]
    fn strings_of_a_program_are_unwrapped() {
        assert_eq!(split(r#""1 2\r\n3" + "4\n" +"#), "/1 2/3 4");
        assert_eq!(split("'1','2 +3'"), "/1 2 +3");
        assert_eq!(split("1'000 2"), "/1'000 2");
    }
}

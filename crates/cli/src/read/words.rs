//! Tells data from the text around it, and splits the data into words.
//!
//! The rule: **a line is data if it starts with a number and has no word in it**, a word being two
//! Latin letters in a row, or any other letter. So `Sample 2` and `=>10` are text, while `1O` is
//! data with a typo. A remark after `#`, `//` or `=>` is no part of a line. Only if no line is
//! data are lines tried again without their comment markers.

use std::ops::Range;

use shark_core_grid::Text;

use super::document::{line_at, lines};

/// What can be passed over, with a note.
#[derive(Clone, Copy)]
pub enum Skip {
    Text,
    Markers,
    Remark,
    Punctuation,
    Count,
    Answer,
}

/// The first place where each kind of thing was skipped.
#[derive(Clone, Copy, Default)]
pub struct Skipped([Option<usize>; 6]);

impl Skipped {
    pub fn note(&mut self, skip: Skip, at: usize) {
        self.0[skip as usize].get_or_insert(at);
    }

    pub fn places(self) -> impl Iterator<Item = (usize, Text)> {
        const NAMES: [Text; 6] = [
            Text::new("text around the input", "입력 앞뒤의 글"),
            Text::new("comment markers", "주석 기호"),
            Text::new("a remark after the numbers", "수 뒤의 설명"),
            Text::new("commas or brackets", "쉼표나 괄호"),
            Text::new("a count of cases", "케이스 개수"),
            Text::new("what looks like the expected output", "예상 출력으로 보이는 수"),
        ];
        self.0.into_iter().zip(NAMES).filter_map(|(at, name)| Some((at?, name)))
    }
}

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
    commented: bool,
    /// What is left of the current line's data, and where the next line starts.
    data: Range<usize>,
    next_line: usize,
    /// Whether spaces separate this line's numbers. Then a comma or an invisible space between two
    /// digits is no separator.
    spaced: bool,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_end_matches(|c| c == '\x1a' || is_space(c));
        let commented = !lines(text, 0).any(|(_, line)| is_data(without_remark(line)));
        let skipped = Skipped::default();
        Self { text, skipped, end: 0, commented, data: 0..0, next_line: 0, spaced: false }
    }

    pub fn peek(&self) -> Option<Word> {
        self.clone().next()
    }

    /// How many words there are before the next gap of at least `gap`, counted up to `most`.
    pub fn run_before(&self, gap: Gap, most: usize) -> usize {
        let words = self.clone().enumerate().take(most);
        words.take_while(|(index, word)| *index == 0 || word.gap < gap).count()
    }

    /// Moves to the next line. Gives the gap that it makes, or `None` at the end.
    fn advance(&mut self) -> Option<Gap> {
        let start = Some(self.next_line).filter(|&start| start < self.text.len())?;
        let whole;
        (whole, self.next_line) = line_at(self.text, start);
        let is_marker = |c| "#/*>".contains(c) || is_space(c);
        let line = if self.commented { whole.trim_start_matches(is_marker) } else { whole };
        let (data, from) = (without_remark(line), start + whole.len() - line.len());
        self.data = from..from;
        if line.chars().all(|c| is_space(c) || is_punctuation(c)) {
            return Some(Gap::Blank);
        } else if !is_data(data) {
            self.skipped.note(Skip::Text, start);
            return Some(Gap::Text(start));
        }
        self.data.end += data.len();
        let parts = data.split(|c| is_space(c) && !is_invisible(c));
        let is_bare = |part: &&str| part.contains(is_digit) && !part.ends_with([']', ')', '}']);
        self.spaced = parts.filter(is_bare).filter(|part| !part.ends_with("],")).nth(1).is_some();
        if self.commented {
            self.skipped.note(Skip::Markers, start);
        }
        if data.len() < line.len() {
            self.skipped.note(Skip::Remark, self.data.end);
        }
        Some(Gap::Line)
    }

    /// Whether `c`, between `before` and `after`, belongs to the word that `before` is so far.
    fn joins(&self, before: &str, c: char, after: &str) -> bool {
        if c == ',' {
            // `1,000` may be one number. It is kept whole, to be refused.
            let first = before.split(',').next().unwrap_or(before);
            let group = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
            let thousands = group == 3 && first.len() <= 3 && !first.starts_with('0');
            return thousands && (self.spaced || after.starts_with('0'));
        }
        if is_invisible(c) {
            return self.spaced && after.starts_with(is_digit);
        }
        !is_space(c) && !is_punctuation(c)
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let mut gap = Gap::Space;
        loop {
            match self.text[self.data.clone()].chars().next() {
                None => match (gap, self.advance()?) {
                    (Gap::Text(_), _) => {}
                    (_, wider) => gap = gap.max(wider),
                },
                Some(c) if is_space(c) => self.data.start += c.len_utf8(),
                Some(c) if is_punctuation(c) => {
                    self.skipped.note(Skip::Punctuation, self.data.start);
                    gap = gap.max(if "])}".contains(c) { Gap::Line } else { Gap::Space });
                    self.data.start += c.len_utf8();
                }
                Some(_) => break,
            }
        }
        let rest = &self.text[self.data.clone()];
        let ends = |&(at, c): &(usize, char)| {
            !c.is_ascii_digit() && !self.joins(&rest[..at], c, &rest[at + c.len_utf8()..])
        };
        let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
        let span = self.data.start..self.data.start + length;
        (self.data.start, self.end) = (span.end, span.end);
        Some(Word { span, gap })
    }
}

/// The value of a word, at most `u64::MAX`, if it is a whole number.
pub fn value(word: &str) -> Option<u64> {
    let digits = word.strip_prefix(['+', '＋']).unwrap_or(word);
    let mut digits = digits.chars().filter(|&c| !is_invisible(c)).peekable();
    digits.peek()?;
    digits
        .try_fold(0_u64, |value, c| Some(value.saturating_mul(10).saturating_add(digit(c)?.into())))
}

fn without_remark(line: &str) -> &str {
    let remark = ["#", "//", "=>"].into_iter().filter_map(|mark| line.find(mark)).min();
    &line[..remark.unwrap_or(line.len())]
}

fn is_data(line: &str) -> bool {
    let start = line.trim_start_matches(|c| is_space(c) || is_punctuation(c));
    let start = start.strip_prefix(['+', '＋', '-', '−', '.']).unwrap_or(start);
    let pairs = || line.chars().zip(line.chars().skip(1));
    start.starts_with(is_digit)
        && !pairs().any(|(a, b)| b.is_alphabetic() && (a.is_alphabetic() || !b.is_ascii()))
}

fn digit(c: char) -> Option<u32> {
    if ('０'..='９').contains(&c) { Some(c as u32 - '０' as u32) } else { c.to_digit(10) }
}

fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | '，' | ';' | '[' | ']' | '(' | ')' | '{' | '}')
}

//! Places in a source's text, and changes to it.

use std::ops::Range;

/// A run of bytes in a source's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// The shortest span that holds both.
    pub fn with(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    /// From the start of this one to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self::new(self.start, last.end)
    }
}

/// A span in one of a solution's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// An index into the solution's files.
    pub file: usize,
    pub span: Span,
}

impl Place {
    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.span.contains(other.span)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.file == other.file && self.span.overlaps(other.span)
    }
}

/// Puts `text` in the place of `span`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn replace(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(Span::new(offset, offset), text)
    }
}

/// Makes all the edits, whose spans are in `text` as it is now. Insertions at one offset keep their
/// order, and come before a replacement that starts there. An edit that starts inside another is
/// left out.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        if edit.span.start >= copied && text.get(edit.span.range()).is_some() {
            edited += &text[copied..edit.span.start];
            edited += &edit.text;
            copied = edit.span.end;
        }
    }
    edited + &text[copied..]
}

/// The lines of a text, numbered from 1.
#[derive(Clone, Debug)]
pub struct Lines(Vec<Span>);

impl Lines {
    pub fn of(text: &str) -> Self {
        let mut spans = Vec::new();
        let mut start = 0;
        for line in text.split('\n') {
            spans.push(Span::new(start, start + line.trim_end_matches('\r').len()));
            start += line.len() + 1;
        }
        Self(spans)
    }

    /// The number of the line that `offset` is on.
    pub fn number(&self, offset: usize) -> usize {
        self.0.partition_point(|line| line.start <= offset)
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.0.iter().copied()
    }

    /// Where a line is, without its line break.
    pub fn span(&self, number: usize) -> Option<Span> {
        self.0.get(number.checked_sub(1)?).copied()
    }
}

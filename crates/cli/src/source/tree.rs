//! A source's text, and its syntax tree as a flat list.

use std::collections::HashSet;

use super::{Kind, Lines, Part, Span, Syntax};

pub struct Source {
    pub syntax: Syntax,
    pub(super) text: String,
    pub(super) lines: Lines,
    /// Each node comes before those inside it. The first is the whole file.
    pub(super) nodes: Vec<Entry>,
    /// The text of every name.
    pub(super) names: HashSet<String>,
}

pub(super) struct Entry {
    pub kind: Kind,
    pub part: Option<Part>,
    pub grammar_name: Box<str>,
    pub span: Span,
    pub parent: Option<usize>,
    /// The index after the last entry inside it.
    pub end: usize,
    pub has_error: bool,
}

impl Source {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }
}

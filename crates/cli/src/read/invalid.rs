//! A bad input as the user sees it: the place and cause, the line with a mark under it, and hints.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::term::layout::printable;

/// The most columns of a quoted line.
const QUOTE_WIDTH: usize = 100;

#[derive(Debug)]
pub struct InvalidInput {
    pub lines: Vec<String>,
}

impl fmt::Display for InvalidInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

impl std::error::Error for InvalidInput {}

/// Line `number` with carets below its `marked` bytes, cut to a terminal of `width` columns.
pub fn quote(number: usize, line: &str, marked: Range<usize>, width: Option<usize>) -> Vec<String> {
    // A line may be a whole file long.
    let start = |text: &str| printable(&text.chars().take(2 * QUOTE_WIDTH).collect::<String>());
    let before = &line[..marked.start];
    let from = before.char_indices().nth_back(2 * QUOTE_WIDTH).map_or(0, |(at, _)| at);
    let before = printable(&before[from..]);
    let part = start(&line[marked.clone()]);
    let span = before.len()..before.len() + part.len();
    let snippet = Snippet::source(before + &part + &start(&line[marked.end..]))
        .line_start(number)
        .annotation(AnnotationKind::Primary.span(span));
    // Each row is indented by one column.
    let width = width.map_or(QUOTE_WIDTH, |width| width.saturating_sub(1).min(QUOTE_WIDTH));
    let renderer = Renderer::plain().term_width(width);
    let drawn = renderer.render(&[Group::with_level(Level::ERROR).element(snippet)]);
    drawn.lines().filter(|row| row.trim() != "|").map(|row| format!(" {row}")).collect()
}

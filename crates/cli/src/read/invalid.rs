//! A bad input as the user sees it: the place and cause, the line with a mark under it, and hints.

use std::fmt;
use std::ops::Range;

use console::measure_text_width;

use crate::term::layout::{printable, stderr_width};
use crate::term::wrap::bytes_within;

/// The most columns of a line that are quoted. A third of them come before the mark.
const QUOTE_WIDTH: usize = 90;
const ELLIPSIS: &str = "...";

#[derive(Debug)]
pub struct InvalidInput {
    headline: String,
    quote: Option<Quote>,
    pub hints: Vec<String>,
}

/// A line of the input, split where its mark starts.
#[derive(Debug)]
pub struct Quote {
    number: usize,
    before: String,
    rest: String,
    mark_width: usize,
}

impl InvalidInput {
    pub fn new(headline: String, quote: Option<Quote>) -> Self {
        Self { headline, quote, hints: Vec::new() }
    }

    /// With the quoted line cut to a terminal of `width` columns, if there is one.
    pub fn render(&self, width: Option<usize>) -> String {
        let mut lines = vec![self.headline.clone()];
        lines.extend(self.quote.iter().map(|quote| quote.render(width)));
        lines.extend(self.hints.iter().cloned());
        lines.join("\n")
    }
}

impl fmt::Display for InvalidInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(stderr_width()))
    }
}

impl std::error::Error for InvalidInput {}

impl Quote {
    /// `None` for a blank line.
    pub fn new(number: usize, line: &str, marked: Range<usize>) -> Option<Self> {
        // A line may be a whole file long.
        let most = 2 * QUOTE_WIDTH;
        let start = |text: &str| printable(&text.chars().take(most).collect::<String>());
        let (before, rest) = line.split_at(marked.start);
        let from = before.char_indices().nth_back(most).map_or(0, |(at, _)| at);
        (!line.trim().is_empty()).then(|| Self {
            number,
            before: printable(&before[from..]),
            rest: start(rest),
            mark_width: measure_text_width(&start(&line[marked])),
        })
    }

    fn render(&self, width: Option<usize>) -> String {
        let margin = format!(" {} | ", self.number);
        let room = width.map_or(QUOTE_WIDTH, |width| {
            width.saturating_sub(margin.len() + 2 * ELLIPSIS.len()).min(QUOTE_WIDTH)
        });
        let before = end_within(&self.before, room / 3);
        let rest = start_within(&self.rest, room - room / 3);
        let indent = " ".repeat(measure_text_width(&before));
        let marks = "^".repeat(self.mark_width.min(room / 3).max(1));
        format!("{margin}{before}{rest}\n{:>1$}{indent}{marks}", "| ", margin.len())
    }
}

fn start_within(text: &str, width: usize) -> String {
    let length = bytes_within(text.chars(), width);
    if length == text.len() { text.into() } else { format!("{}{ELLIPSIS}", &text[..length]) }
}

fn end_within(text: &str, width: usize) -> String {
    let from = text.len() - bytes_within(text.chars().rev(), width);
    if from == 0 { text.into() } else { format!("{ELLIPSIS}{}", &text[from..]) }
}

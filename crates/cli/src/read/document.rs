//! A named text, and an error at a place in it: the cause, and the line with a mark under it.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::encoding::encoding_of;
use super::lines::lines;
use crate::term::layout::{printable, stderr_width, terminal_width};

/// The most columns of a quoted line.
const QUOTE_WIDTH: usize = 100;

#[derive(Debug, thiserror::Error)]
#[error("{}", lines.join("\n"))]
pub struct InvalidInput {
    pub lines: Vec<String>,
}

pub struct Document {
    pub name: String,
    pub text: String,
    /// How it was saved, unless as plain UTF-8.
    pub encoding: Option<&'static str>,
}

struct SourceLine<'a> {
    number: usize,
    start: usize,
    text: &'a str,
}

impl Document {
    /// Fails if the bytes are not text.
    pub fn new(name: String, bytes: &[u8]) -> Result<Self, InvalidInput> {
        let (text, encoding, _) = encoding_of(bytes).decode(bytes);
        if is_binary(&text) {
            let headline = t!(
                "{name}: is a binary file, or UTF-16 with no byte-order mark; save the input as text in UTF-8",
                "{name}: 바이너리 파일이거나 BOM이 없는 UTF-16입니다. 입력을 UTF-8 텍스트로 저장하세요"
            );
            return Err(InvalidInput { lines: vec![headline] });
        }
        let encoding = match (encoding == UTF_8, Encoding::for_bom(bytes)) {
            (true, None) => None,
            (true, Some(_)) => Some("UTF-8 with BOM"),
            (false, Some(_)) => Some("UTF-16"),
            (false, None) if encoding == EUC_KR => Some("CP949"),
            (false, None) => Some(encoding.name()),
        };
        Ok(Self { name, text: text.into_owned(), encoding })
    }

    /// The number of the line that holds `at`.
    pub fn line_of(&self, at: usize) -> usize {
        self.line(at).number
    }

    /// `name:line:column`.
    pub fn place(&self, at: usize) -> String {
        let line = self.line(at);
        let before = line.text.char_indices().take_while(|(index, _)| line.start + index < at);
        format!("{}:{}:{}", self.name, line.number, before.count() + 1)
    }

    /// `message` at its place, over the line with `span` marked.
    pub fn invalid_at(&self, span: Range<usize>, message: &str) -> InvalidInput {
        let mut lines = vec![format!("{}: {message}", self.place(span.start))];
        let line = self.line(span.start);
        let in_line = |at: usize| (at - line.start).min(line.text.len());
        if !line.text.trim().is_empty() {
            let marked = in_line(span.start)..in_line(span.end);
            let width = stderr_width().or(terminal_width());
            lines.extend(quote(line.number, line.text, marked, width));
        }
        InvalidInput { lines }
    }

    fn line(&self, at: usize) -> SourceLine<'_> {
        let all = lines(&self.text, 0).zip(1..);
        let all = all.map(|((start, text), number)| SourceLine { number, start, text });
        let holding = all.take_while(|line| line.start <= at).last();
        holding.unwrap_or(SourceLine { number: 1, start: 0, text: "" })
    }
}

/// Whether `text` starts with so many control characters that it was never text. One stray
/// character is better shown in its place.
fn is_binary(text: &str) -> bool {
    let start = text.chars().take(2048);
    let is_odd = |&c: &char| c.is_control() && !c.is_whitespace() && c != '\x1b';
    let odd = start.clone().filter(is_odd).count();
    odd > 1 && odd * 20 > start.count()
}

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

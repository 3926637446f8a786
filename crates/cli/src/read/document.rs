//! A named text, and places in it.

use std::borrow::Cow;
use std::ops::Range;

use super::encoding::{decode, is_binary};
use super::invalid::{InvalidInput, Quote};
use super::lines::lines;

pub struct Document {
    pub name: String,
    pub text: String,
    /// How it was saved, unless as plain UTF-8.
    pub encoding: Option<&'static str>,
}

struct Line<'a> {
    number: usize,
    start: usize,
    text: &'a str,
}

impl Document {
    /// Fails if the bytes are not text.
    pub fn new(name: String, bytes: Vec<u8>) -> Result<Self, InvalidInput> {
        let (text, encoding) = match decode(&bytes) {
            (Cow::Borrowed(_), None) => (String::from_utf8(bytes).unwrap_or_default(), None),
            (text, encoding) => (text.into_owned(), encoding),
        };
        if is_binary(&text) {
            let headline = t!(
                "{name}: is a binary file, not text; save the input as plain text",
                "{name}: 텍스트가 아닌 바이너리 파일입니다. 입력을 일반 텍스트로 저장하세요"
            );
            return Err(InvalidInput::new(headline, None));
        }
        Ok(Self { name, text, encoding })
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
        let headline = format!("{}: {message}", self.place(span.start));
        let line = self.line(span.start);
        let in_line = |at: usize| (at - line.start).min(line.text.len());
        let quote = Quote::new(line.number, line.text, in_line(span.start)..in_line(span.end));
        InvalidInput::new(headline, quote)
    }

    fn line(&self, at: usize) -> Line<'_> {
        let all = lines(&self.text, 0).zip(1..);
        let all = all.map(|((start, text), number)| Line { number, start, text });
        let holding = all.take_while(|line| line.start <= at).last();
        holding.unwrap_or(Line { number: 1, start: 0, text: "" })
    }
}

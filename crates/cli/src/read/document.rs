//! Bytes as text, and places in that text.

use std::borrow::Cow;
use std::ops::Range;

use console::measure_text_width;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::term::layout::printable;

pub struct Document {
    pub name: String,
    pub text: String,
    /// How it was saved, unless as plain UTF-8.
    pub encoding: Option<&'static str>,
}

/// The text in `bytes`, and how it was saved unless as plain UTF-8.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<&'static str>) {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        let name = if encoding == UTF_8 { "UTF-8 with BOM" } else { "UTF-16" };
        return (encoding.decode_without_bom_handling(&bytes[mark..]).0, Some(name));
    }
    // Without a mark, UTF-16 shows in the zero half of each digit.
    let start = &bytes[..bytes.len().min(512)];
    let zeros = |half| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(0).abs_diff(zeros(1)) > start.len() / 4 {
        let encoding = if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE };
        return (encoding.decode_without_bom_handling(bytes).0, Some("UTF-16"));
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => (text.into(), None),
        // Only the last letter is broken, so the text was cut short.
        Err(error) if error.error_len().is_none() => (String::from_utf8_lossy(bytes), None),
        Err(_) => match EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) => (text, Some("CP949")),
            None => (WINDOWS_1252.decode_without_bom_handling(bytes).0, Some("Windows-1252")),
        },
    }
}

/// The line that starts at `start`, without its end, and where the next one starts.
pub fn line_at(text: &str, start: usize) -> (&str, usize) {
    let rest = &text[start..];
    let length = rest.find(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).unwrap_or(rest.len());
    let end = match &rest[length..] {
        end if end.starts_with("\r\n") => 2,
        end => end.chars().next().map_or(0, char::len_utf8),
    };
    (&rest[..length], start + length + end)
}

/// The lines from `next` on, each with its start.
pub fn lines(text: &str, mut next: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let start = next;
        let line;
        (line, next) = line_at(text, start);
        (start < text.len()).then_some((start, line))
    })
}

impl Document {
    /// Fails, with a report, if the bytes are not text.
    pub fn new(name: String, bytes: Vec<u8>) -> Result<Self, String> {
        let (text, encoding) = match decode(&bytes) {
            (Cow::Borrowed(_), None) => (String::from_utf8(bytes).unwrap_or_default(), None),
            (text, encoding) => (text.into_owned(), encoding),
        };
        // One stray control character is better shown in its place.
        let start = || text.chars().take(2048);
        let odd = start().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1b').count();
        if odd > 1 && odd * 20 > start().count() {
            return Err(t!(
                "{name}: is a binary file, not text; save the input as plain text",
                "{name}: 텍스트가 아닌 바이너리 파일입니다. 입력을 일반 텍스트로 저장하세요"
            ));
        }
        Ok(Self { name, text, encoding })
    }

    /// The line that holds `at`: its number, its start and its text.
    fn line(&self, at: usize) -> (usize, usize, &str) {
        let upto = (1..).zip(lines(&self.text, 0)).take_while(|(_, (start, _))| *start <= at);
        upto.last().map_or((1, 0, ""), |(number, (start, line))| (number, start, line))
    }

    pub fn line_of(&self, at: usize) -> usize {
        self.line(at).0
    }

    /// `name:line:column`.
    pub fn place(&self, at: usize) -> String {
        let (number, start, line) = self.line(at);
        let column = line.char_indices().take_while(|(index, _)| start + index < at).count() + 1;
        format!("{}:{number}:{column}", self.name)
    }

    /// `message` at its place, over the line with `span` marked.
    pub fn report(&self, span: Range<usize>, message: &str) -> String {
        const AROUND: usize = 30;
        let heading = format!("{}: {message}", self.place(span.start));
        let (number, start, line) = self.line(span.start);
        if line.trim().is_empty() {
            return heading;
        }
        let (before, rest) = line.split_at((span.start - start).min(line.len()));
        let marked: String = rest[..span.len().min(rest.len())].chars().take(AROUND).collect();
        let before = match before.char_indices().nth_back(AROUND) {
            Some((cut, _)) => format!("...{}", printable(&before[cut..])),
            None => printable(before),
        };
        let rest = match rest.char_indices().nth(2 * AROUND) {
            Some((cut, _)) => format!("{}...", printable(&rest[..cut])),
            None => printable(rest),
        };
        let margin = " ".repeat(number.to_string().len());
        let indent = " ".repeat(measure_text_width(&before));
        let marks = "^".repeat(measure_text_width(&printable(&marked)).max(1));
        format!("{heading}\n {number} | {before}{rest}\n {margin} | {indent}{marks}")
    }
}

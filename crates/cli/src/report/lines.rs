//! Lines of the learner's source, each with what there is to say of it.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use console::{measure_text_width, style};
use serde::Serialize;

use crate::runner::SourceFile;
use crate::term::layout::{excerpt_width, padded, printable, wrapped};

const INDENT: usize = 4;
const GAP: usize = 3;
/// The most columns of a place beside its code. A longer one stands above it.
const PLACE_WIDTH: usize = 20;

/// Its keys in JSON are released.
#[derive(Clone, Debug, Serialize)]
pub struct Line {
    pub file: String,
    /// From 1.
    pub line: usize,
    /// Without its indent.
    pub text: String,
    pub why: String,
    /// The bytes of `text` to underline.
    #[serde(skip)]
    pub marked: Option<Range<usize>>,
}

impl Line {
    /// Line `number` of `file`, from 1, with nothing underlined.
    pub fn whole(file: &SourceFile, number: usize, why: String) -> Self {
        let text = file.text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        Self { file: file.name.clone(), line: number, text: text.trim().into(), why, marked: None }
    }

    /// The line on which the bytes `span` of `file` start, with those underlined.
    pub fn at(file: &SourceFile, span: Range<usize>, why: String) -> Self {
        let before = file.text.get(..span.start).unwrap_or_default();
        let mut line = Self::whole(file, before.matches('\n').count() + 1, why);
        let start = before.rsplit('\n').next().unwrap_or(before).trim_start().len();
        let end = line.text.len().min(start + span.len());
        let is_a_part = start > 0 || end < line.text.trim_end_matches(';').len();
        line.marked = (is_a_part && line.text.get(start..end).is_some()).then_some(start..end);
        line
    }

    fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    /// The code within `width` columns, and the carets that go below it.
    fn code_and_carets(&self, width: usize) -> (String, String) {
        let marked = self.marked.clone().unwrap_or(0..0);
        let start = printable(&self.text[..marked.start]).len();
        let end = printable(&self.text[..marked.end]).len();
        let snippet = Snippet::source(printable(&self.text))
            .annotation(AnnotationKind::Primary.span(start..end));
        let report = [Group::with_level(Level::NOTE).element(snippet)];
        let drawn = Renderer::plain().term_width(width).render(&report);
        let mut rows = drawn.lines().filter_map(|row| Some(row.split_once("| ")?.1.to_owned()));
        (rows.next().unwrap_or_default(), rows.next().unwrap_or_default())
    }
}

/// `lines` in the order given, with their code in one column.
pub fn text(lines: &[Line]) -> String {
    let widest = lines.iter().map(|line| measure_text_width(&line.place())).max().unwrap_or(0);
    let column = INDENT + if widest <= PLACE_WIDTH { widest + GAP } else { INDENT };
    let width = (INDENT + excerpt_width()).saturating_sub(column);
    let margin = " ".repeat(column);

    let mut text = String::new();
    for line in lines {
        let place = format!("{:INDENT$}{}", "", line.place());
        let (code, carets) = line.code_and_carets(width);
        if widest <= PLACE_WIDTH {
            text += &format!("{}{code}\n", padded(&place, column));
        } else {
            text += &format!("{place}\n{margin}{code}\n");
        }
        let why = printable(&line.why);
        let fits_beside = measure_text_width(&carets) + measure_text_width(&why) < width;
        let carets = style(carets).red().bold();
        text += &match line.marked {
            Some(_) if fits_beside => format!("{margin}{carets} {why}\n"),
            Some(_) => format!("{margin}{carets}\n{}", wrapped(&why, column)),
            None => wrapped(&why, column),
        };
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(source: &str, part: &str) -> String {
        let file = SourceFile::support("a.py", source);
        let start = source.find(part).unwrap();
        let line = Line::at(&file, start..start + part.len(), "why".into());
        console::strip_ansi_codes(&text(&[line])).into_owned()
    }

    #[test]
    fn carets_stand_below_their_part_whatever_comes_before_it() {
        let text = shown("x = 1\r\n\t구름 =\td[8] | 1\r\n", "d[8]");
        assert_eq!(text, "    a.py:2   구름 = d[8] | 1\n                    ^^^^ why\n");
    }

    #[test]
    fn a_whole_statement_is_not_underlined() {
        assert_eq!(
            shown("  a[r] += 1;", "a[r] += 1"),
            "    a.py:1   a[r] += 1;\n             why\n"
        );
    }

    #[test]
    fn a_long_line_is_cut_around_its_part() {
        let text =
            shown(&format!("d = [{}(7, 7){}]", "(0, 1), ".repeat(40), ", 0".repeat(40)), "(7, 7)");
        let rows: Vec<&str> = text.lines().collect();
        assert_eq!(rows[0].find("(7, 7)"), rows[1].find("^^^^^^"), "{text}");
        assert!(rows[0].len() <= INDENT + excerpt_width(), "{text}");
    }
}

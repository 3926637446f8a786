//! Text laid out for a terminal, and safe to put on one.

use std::io::{self, IsTerminal};
use std::path::Path;

use console::{Term, measure_text_width, style};

use super::wrap::{break_line, cut_middle};

/// The width of a paragraph on a pipe, and the most on a terminal.
const PARAGRAPH_WIDTH: usize = 80;
/// The width of a quoted line on a pipe.
const EXCERPT_WIDTH: usize = 100;
const EXCERPT_INDENT: &str = "    ";
/// The rows and columns of a terminal that does not tell its size.
const USUAL_SIZE: (u16, u16) = (24, 80);

/// The columns of the terminal on standard output. `None` on a pipe or a file.
pub fn terminal_width() -> Option<usize> {
    io::stdout().is_terminal().then(|| columns(&Term::stdout()))
}

/// The rows of the terminal on standard output. `None` on a pipe or a file.
pub fn terminal_height() -> Option<usize> {
    io::stdout().is_terminal().then(|| Term::stdout().size_checked().unwrap_or(USUAL_SIZE).0.into())
}

/// The columns of the terminal on standard error. `None` on a pipe or a file.
pub fn stderr_width() -> Option<usize> {
    io::stderr().is_terminal().then(|| columns(&Term::stderr()))
}

fn columns(terminal: &Term) -> usize {
    terminal.size_checked().unwrap_or(USUAL_SIZE).1.into()
}

/// `text` as one line, with a stand-in for each character that could steer a terminal.
pub fn printable(text: &str) -> String {
    let stand_in = |c: char| match c {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('?'),
        '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    };
    text.chars().map(stand_in).collect()
}

/// A path, fit for a message.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The first `most` lines of `text`, indented. A line that is too wide loses its middle.
pub fn excerpt(text: &str, most: usize) -> String {
    indented_lines(text, most, |line, width| vec![cut_middle(line, width)])
}

/// The same for a compiler's or a program's errors, where a wide line first wraps to about three.
pub fn error_excerpt(text: &str, most: usize) -> String {
    indented_lines(text, most, |line, width| {
        let pieces = break_line(&cut_middle(line, 3 * width), width);
        pieces.iter().map(|piece| cut_middle(piece, width)).collect()
    })
}

/// The columns that a quoted line may take after its indent.
pub fn excerpt_width() -> usize {
    terminal_width().map_or(EXCERPT_WIDTH, |width| width.saturating_sub(EXCERPT_INDENT.len()))
}

fn indented_lines(text: &str, most: usize, fit: fn(&str, usize) -> Vec<String>) -> String {
    let width = excerpt_width();
    let lines = text.lines().take(most).flat_map(|line| fit(&printable(line), width));
    let mut shown: String = lines.map(|line| format!("{EXCERPT_INDENT}{line}\n")).collect();
    if let more @ 1.. = text.lines().count().saturating_sub(most) {
        shown += &t!("    ... and {more} more\n", "    ... 외 {more}줄\n");
    }
    shown
}

/// `text` followed by spaces up to `width` columns. A Korean letter takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(measure_text_width(text))))
}

/// A paragraph in lines of at most 80 columns that fit the terminal, each after `indent` spaces.
pub fn wrapped(paragraph: &str, indent: usize) -> String {
    let width = terminal_width().map_or(PARAGRAPH_WIDTH, |width| width.min(PARAGRAPH_WIDTH));
    let margin = " ".repeat(indent);
    let lines = break_line(paragraph, width.saturating_sub(indent));
    lines.iter().map(|line| format!("{margin}{line}\n")).collect()
}

/// `text` with each line that is wider than `width` broken, and continued two columns further in.
/// With no width, as on a pipe, it stays as it is.
pub fn fitted(text: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return text.into() };
    let fit = |line: &str| {
        if measure_text_width(line) <= width {
            return line.to_owned();
        }
        let words = line.trim_start_matches(' ');
        let margin = &line[..line.len() - words.len()];
        let pieces = break_line(words, width.saturating_sub(margin.len() + 2));
        format!("{margin}{}", pieces.join(&format!("\n{margin}  ")))
    };
    text.split('\n').map(fit).collect::<Vec<_>>().join("\n")
}

/// The rows that `text` takes on a terminal of this `width`.
pub fn rows(text: &str, width: usize) -> usize {
    text.lines().map(|line| measure_text_width(line).div_ceil(width.max(1)).max(1)).sum()
}

pub fn heading(words: String) -> String {
    format!("{}\n", style(words).bold())
}

/// Nothing, if there are no `paragraphs`.
pub fn listed(title: String, paragraphs: &[String]) -> String {
    let text: String = paragraphs.iter().map(|paragraph| wrapped(paragraph, 4)).collect();
    if text.is_empty() { text } else { heading(title) + &text }
}

/// The sections that are not empty, with a blank line between each two.
pub fn joined(sections: &[String]) -> String {
    let mut sections = sections.to_vec();
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// The mistake that a program's behaviour matches.
pub fn diagnosis(id: &str, hint: &str) -> String {
    format!("{}\n{}", style(t!("Consistent with: {id}", "의심되는 실수")).bold(), wrapped(hint, 4))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wide_lines_are_fitted_and_only_on_a_terminal() {
        let text = "exactly 10\n one two three\n";
        assert_eq!(fitted(text, Some(10)), "exactly 10\n one two\n   three\n");
        assert_eq!(fitted(text, None), text);
    }
}

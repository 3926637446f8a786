//! Text laid out for a terminal, and safe to put on one.

use std::path::Path;

use console::{measure_text_width, style};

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

/// The first `most` lines of `text`, indented, each cut to a terminal's width.
pub fn excerpt(text: &str, most: usize) -> String {
    let cut = |line| format!("    {}\n", console::truncate_str(&printable(line), 100, "..."));
    let mut shown: String = text.lines().take(most).map(cut).collect();
    if let more @ 1.. = text.lines().count().saturating_sub(most) {
        shown += &t!("    ... and {more} more\n", "    ... 외 {more}줄\n");
    }
    shown
}

/// `text` followed by spaces up to `width` columns. A Korean letter takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(measure_text_width(text))))
}

/// A paragraph broken into lines of at most 80 columns, each after `indent` spaces.
pub fn wrapped(paragraph: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if measure_text_width(line) + 1 + measure_text_width(word) <= 80 => {
                line.extend([" ", word])
            }
            _ => lines.push(" ".repeat(indent) + word),
        }
    }
    lines.join("\n") + "\n"
}

/// The mistake that a program's behaviour matches.
pub fn diagnosis(id: &str, hint: &str) -> String {
    format!(
        "{}\n{}",
        style(t!("Consistent with: {id}", "의심되는 실수: {id}")).bold(),
        wrapped(hint, 4)
    )
}

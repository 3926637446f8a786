//! Standard output and standard error, and text that is safe to put on them.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use console::{StyledObject, measure_text_width, style};

/// Nobody reads standard output any more, which ends the program quietly.
#[derive(Debug)]
pub struct Closed;

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for Closed {}

pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Closed.into()),
        written => written.with_context(|| t!("cannot write the output", "출력할 수 없습니다")),
    }
}

/// Prints and empties `text` once it is worth a system call.
pub fn print_when_full(text: &mut String) -> Result<()> {
    if text.len() >= 32 * 1024 {
        print(text)?;
        text.clear();
    }
    Ok(())
}

pub fn error(message: &str) {
    tell(style(t!("error", "오류")).red(), message);
}

pub fn warn(message: &str) {
    tell(style(t!("warning", "경고")).yellow(), message);
}

pub fn note(message: &str) {
    tell(style(t!("note", "참고")).cyan(), message);
}

fn tell(label: StyledObject<String>, message: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}: {message}", label.bold().for_stderr());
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

/// `word` as a user would type it, in a form that sh and PowerShell both take.
pub fn quoted(word: &str) -> String {
    let bare = |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || c == '\\' && cfg!(windows);
    let word = printable(word);
    if !word.is_empty() && word.chars().all(bare) {
        return word;
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { "'\\''" }))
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

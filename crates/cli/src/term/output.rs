//! Standard output and standard error.

use std::fmt;
use std::io::{self, Write};

use anyhow::{Context, Result};
use console::{StyledObject, style};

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

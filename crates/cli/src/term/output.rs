//! Standard output and standard error.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use console::{StyledObject, style};

use super::layout::{fitted, stderr_width};

static CLOSED: AtomicBool = AtomicBool::new(false);

/// Nobody reads standard output any more, which quietly ends a command that has no verdict.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub struct Closed;

/// A closed pipe is no error here, so that a command still reaches its verdict and its exit code.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written.with_context(|| t!("cannot write the output", "출력할 수 없습니다")),
    }
}

/// Fails with [`Closed`] once a print has met a closed pipe. For output that could go on and on.
pub fn stop_if_closed() -> Result<()> {
    if CLOSED.load(Ordering::Relaxed) { Err(Closed.into()) } else { Ok(()) }
}

/// Prints and empties `text` once it is worth a system call. Stops at a closed pipe.
pub fn print_when_full(text: &mut String) -> Result<()> {
    if text.len() >= 32 * 1024 {
        print(text)?;
        text.clear();
    }
    stop_if_closed()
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
    let text = format!("{}: {message}\n", label.bold().for_stderr());
    // If standard error fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(fitted(&text, stderr_width()).as_bytes());
}

//! The `shark` command.

#[macro_use]
mod lang;

mod args;
mod check;
mod diff;
mod explain;
mod export;
mod generate;
mod judge;
mod output;
mod problems;
mod read;
mod solve;
mod trace;
mod view;
mod window;

use std::process::ExitCode;

/// What a command found, when nothing went wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Positive,
    Negative,
}

fn main() -> ExitCode {
    match args::run() {
        Ok(Finding::Positive) => ExitCode::SUCCESS,
        Ok(Finding::Negative) => ExitCode::from(1),
        Err(error) if error.is::<output::Closed>() => ExitCode::SUCCESS,
        Err(error) if error.is::<judge::Interrupted>() => ExitCode::from(130),
        Err(error) => {
            output::error(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

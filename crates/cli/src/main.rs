//! The `shark` command.
#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

#[macro_use]
mod lang;

mod args;
mod check;
mod diff;
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
mod entry;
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

/// What a command found, when nothing went wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Positive,
    Negative,
}

#[cfg(not(all(target_os = "linux", target_env = "gnu", not(test))))]
fn main() -> std::process::ExitCode {
    exit_code().into()
}

fn exit_code() -> u8 {
    match args::run() {
        Ok(Finding::Positive) => 0,
        Ok(Finding::Negative) => 1,
        Err(error) if error.is::<output::Closed>() => 0,
        Err(error) if error.is::<judge::Interrupted>() => 130,
        Err(error) => {
            output::error(&format!("{error:#}"));
            2
        }
    }
}

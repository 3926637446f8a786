//! The `shark` command.
#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

#[macro_use]
mod term;

mod commands;
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
mod entry;
mod fix;
mod follow;
mod frames;
mod judge;
mod logs;
mod read;
mod render;
mod report;
mod runner;
mod source;

use crate::commands::Status;
use crate::term::{interrupt, output};

#[cfg(not(all(target_os = "linux", target_env = "gnu", not(test))))]
fn main() -> std::process::ExitCode {
    exit_code().into()
}

fn exit_code() -> u8 {
    match commands::run() {
        Ok(Status::Positive) => 0,
        Ok(Status::Negative) => 1,
        Err(error) if error.is::<output::Closed>() => 0,
        Err(error) if error.is::<interrupt::Interrupted>() => 130,
        Err(error) => {
            output::error(&format!("{error:#}"));
            2
        }
    }
}

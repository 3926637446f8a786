//! The `shark` command, run as a user runs it.
#![allow(clippy::unwrap_used)]

mod check;
mod diagnose;
mod diff;
mod explain;
mod export;
mod forms;
mod generate;
mod judge;
mod languages;
mod readme;
mod refusals;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
mod trace;
mod view;

//! The `shark` command, run as a user runs it.
#![allow(clippy::unwrap_used)]

mod check;
mod diagnose;
mod diff;
mod explain;
mod export;
mod files;
mod folder;
mod follow;
mod forms;
mod generate;
mod habits;
mod help;
mod judge;
mod languages;
mod layers;
mod platforms;
mod player;
mod readme;
mod refusals;
mod replay;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
mod trace;
mod view;
mod warm;

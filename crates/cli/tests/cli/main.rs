//! The `shark` command, run as a user runs it.
#![allow(clippy::unwrap_used)]

mod check;
mod confine;
mod diagnose;
mod diff;
mod explain;
mod export;
mod faults;
mod files;
mod fix;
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
mod slow;
mod solve;
mod support;
mod syntax;
#[cfg(unix)]
mod terminal;
mod trace;
mod view;
mod warm;

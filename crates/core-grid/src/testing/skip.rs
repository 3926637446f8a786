//! Tests that need a tool which may not be installed.

use std::io::Write;
use std::{env, io, thread};

/// Says that the running test is skipped for want of `needed`. With `SHARK_TEST_ALL` set it fails
/// instead, unless `needed` names one of the tools that `SHARK_TEST_WITHOUT` lists.
pub fn skip(needed: &str) {
    let without = env::var("SHARK_TEST_WITHOUT").unwrap_or_default();
    let is_excused = without.split_terminator(',').any(|tool| needed.contains(tool));
    assert!(is_excused || env::var_os("SHARK_TEST_ALL").is_none(), "this test needs {needed}");
    announce("SKIPPED", &format!("needs {needed}"));
}

/// Says what `happened` to the running test, past the harness, which would capture it.
pub fn announce(happened: &str, reason: &str) {
    let line = format!("{happened} {}: {reason}\n", thread::current().name().unwrap_or_default());
    io::stderr().write_all(line.as_bytes()).expect("standard error is open");
}

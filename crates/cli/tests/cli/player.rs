//! The page that `shark view` writes, in real browsers. The tests are in `player/tests`.

use std::process::Command;

use crate::support::*;

fn passes_in(browser: &str, names: &[&str]) {
    let node = needs!(&["node"]);
    needs!(PYTHON);
    needs!(CPP);
    let executable = needs!(names);
    if !repository("crates/cli/player/node_modules/puppeteer-core").exists() {
        return skip("`npm ci` in crates/cli/player");
    }
    let mut command = Command::new(node);
    command.arg(repository("crates/cli/player/tests/all.js"));
    command.env("SHARK", SHARK);
    command.env("PLAYER_BROWSER", browser);
    command.env("PLAYER_BROWSER_PATH", executable);
    feed(&mut command, "").exits(0);
}

#[test]
fn the_page_works_in_chromium() {
    passes_in("chrome", &["chromium", "chromium-browser"]);
}

#[test]
#[ignore = "slow"]
fn the_page_works_in_firefox() {
    passes_in("firefox", &["firefox-esr", "firefox"]);
}

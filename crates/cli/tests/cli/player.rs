//! The page that `shark view` writes, in a browser.

use std::process::Command;

use crate::support::*;

#[test]
fn the_page_works_in_chromium() {
    let (node, chromium) = (needs!(&["node"]), needs!(&["chromium", "chromium-browser"]));
    if !repository("crates/cli/player/node_modules/playwright-core").exists() {
        return skip("`npm ci` in crates/cli/player");
    }
    let mut command = Command::new(node);
    command.arg(repository("crates/cli/player/tests/player.mjs"));
    feed(command.env("SHARK", SHARK).env("CHROMIUM", chromium), "").exits(0);
}

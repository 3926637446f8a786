//! `shark view`: the file that it writes, and the page in a browser.

use std::process::Command;

use crate::support::*;

const RAIN: &str = "2 1\n0 0\n0 0\n1 1\n";

#[test]
fn only_a_page_of_its_own_is_overwritten_unasked() {
    let desk = Desk::with("in.txt", RAIN);
    for _ in 0..2 {
        desk.run("view rain in.txt").exits(0);
    }
    assert_eq!(desk.read("in.html"), desk.run("view rain in.txt -o -").exits(0));

    desk.write("mine.html", "<!doctype html>mine");
    for file in ["mine.html", "in.txt"] {
        let before = desk.read(file);
        assert_has(&desk.run(&format!("view rain in.txt -o {file}")).error(), "--force");
        assert_eq!(desk.read(file), before);
    }
    desk.run("view rain in.txt -o mine.html --force").exits(0);
    assert_eq!(desk.read("mine.html"), desk.read("in.html"));
}

#[test]
fn the_largest_contest_inputs_fit_in_20_mb() {
    for (problem, size) in PROBLEMS.into_iter().zip(["499", "6 --kind lasting", "50"]) {
        let input = shark(&format!("gen {problem} --size {size}"), "").exits(0);
        assert!(shark(&format!("view {problem} -o -"), input).exits(0).len() < 20_000_000);
    }
}

#[test]
fn past_that_it_asks_for_a_window_that_works() {
    let desk = Desk::with("in", shark("gen rain --size 500", "").exits(0));
    let error = desk.run("view rain in").error();
    assert_eq!(names_in(&desk.path("")), ["in"]);
    let window = error.trim_end().rsplit_once("--steps ").unwrap().1;
    desk.run(&format!("view rain in --steps {window}")).exits(0);
}

#[test]
fn the_page_works_in_chromium() {
    let (node, chromium) = (needs!(&["node"]), needs!(&["chromium", "chromium-browser"]));
    if !repository("crates/cli/node_modules/playwright-core").exists() {
        return skip("`npm ci` in crates/cli");
    }
    let mut command = Command::new(node);
    command.arg(repository("crates/cli/tests/player.mjs"));
    feed(command.env("SHARK", SHARK).env("CHROMIUM", chromium), "").exits(0);
}

//! `shark view`: the file that it writes.

use crate::support::*;

const RAIN: &str = "2 1\n0 0\n0 0\n1 1\n";

#[test]
fn only_a_page_of_its_own_is_overwritten_unasked() {
    let dir = TestDir::with("in.txt", RAIN);
    for _ in 0..2 {
        dir.run("view rain in.txt").exits(0);
    }
    assert_eq!(dir.read("in.html"), dir.run("view rain in.txt -o -").exits(0));

    dir.write("mine.html", "<!doctype html>mine");
    assert_has(&dir.run("view rain in.txt -o mine.html").error(), "--force");
    assert_eq!(dir.read("mine.html"), "<!doctype html>mine");
    dir.run("view rain in.txt -o mine.html --force").exits(0);
    assert_eq!(dir.read("mine.html"), dir.read("in.html"));
}

#[test]
fn the_largest_contest_inputs_fit_in_20_mb() {
    for (problem, size) in PROBLEMS.into_iter().zip(["499", "6 --kind lasting", "50"]) {
        let input = shark(&format!("gen {problem} --size {size}"), "").exits(0);
        assert!(shark(&format!("view {problem} -o -"), input).exits(0).len() < 20_000_000);
    }
}

#[test]
fn past_that_it_asks_for_a_range_that_works() {
    let dir = TestDir::with("in", shark("gen rain --size 500", "").exits(0));
    let error = dir.run("view rain in").error();
    assert_eq!(names_in(&dir.path("")), ["in"]);
    let range = error.trim_end().rsplit_once("--steps ").unwrap().1;
    dir.run(&format!("view rain in --steps {range}")).exits(0);
}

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
#[ignore = "slow"]
fn the_largest_contest_inputs_fit_in_20_mb() {
    for (problem, size) in PROBLEMS.into_iter().zip(["499", "6 --kind lasting", "50"]) {
        let input = shark(&format!("gen {problem} --size {size}"), "").exits(0);
        assert!(shark(&format!("view {problem} -o -"), input).exits(0).len() < 20_000_000);
    }
}

#[test]
#[ignore = "slow"]
fn past_that_it_asks_for_a_range_that_works() {
    let dir = TestDir::with("in", shark("gen rain --size 500", "").exits(0));
    let error = dir.run("view rain in").error();
    assert_eq!(names_in(&dir.path("")), ["in"]);
    let range = error.trim_end().rsplit_once("--steps ").unwrap().1;
    dir.run(&format!("view rain in --steps {range}")).exits(0);
}

#[test]
fn a_page_on_a_solution_replaces_neither_its_source_nor_its_input() {
    let dir = TestDir::with("main.py", RAIN_PY);
    dir.write("in.txt", RAIN);
    dir.write("main.html", "mine");
    for file in ["main.py", "in.txt"] {
        let error = dir.run(&format!("view rain main.py --input in.txt -o {file} --force")).error();
        assert_has(&error, "never overwritten");
    }
    assert_has(&dir.run("view rain main.py").error(), "--force");
    assert_eq!(["main.py", "in.txt", "main.html"].map(|it| dir.read(it)), [RAIN_PY, RAIN, "mine"]);
}

#[test]
fn an_accepted_solution_is_played_on_the_example() {
    needs!(PYTHON);
    let dir = TestDir::with("mine.txt", shark("explain rain --solution python", "").exits(0));
    dir.run("view rain mine.txt --with python --time-limit 60").exits(0);
    assert_has(&dir.read("mine.html"), "This is its run on the example.");
    assert_eq!(names_in(&dir.temp()), [""; 0]);
}

#[test]
fn a_run_that_cannot_be_followed_gets_the_reason_and_no_page() {
    needs!(PYTHON);
    for (source, reason) in [("print(-1)\n", "no array"), ("print(\n", "Compile error")] {
        let dir = TestDir::with("main.py", source);
        dir.write("in.txt", RAIN);
        assert_has(&dir.run("view rain main.py --input in.txt --time-limit 60").error(), reason);
        assert_eq!(names_in(&dir.path("")), ["in.txt", "main.py"]);
    }
}

#[test]
fn an_input_too_large_to_play_a_solution_on_is_refused_with_the_limit() {
    let dir = TestDir::with("main.py", RAIN_PY);
    dir.write("in.txt", shark("gen rain --size 50", "").exits(0));
    let error = dir.run("view rain main.py --input in.txt").error();
    assert_has(&error, "at most 32 × 32, and this input's is 50 × 50");
}

//! Ordinary syntax never costs a learner their line.

use std::fs;
use std::process::Command;

use crate::support::*;

/// Each program evaporates 1 for 2, on the line that it marks.
#[track_caller]
fn get_their_lines(names: &[&str]) {
    for name in names {
        let path = repository(&format!("crates/cli/tests/programs/syntax/{name}.txt"));
        let source = fs::read_to_string(path).unwrap();
        let report = judged("rain", name, &source, &format!("{ONCE} --no-fix --time-limit 20"));
        let marked = source.lines().position(|line| line.contains("BUG")).unwrap() + 1;
        assert_eq!(report["first_wrong"]["phase"], "evaporate", "{name}: {report}");
        assert_eq!(report["lines"][0]["line"], marked, "{name}: {report}");
    }
}

#[test]
#[ignore = "slow"]
fn in_c_and_cpp() {
    needs!(CPP);
    get_their_lines(&["attributes.cpp", "grid-new.cpp", "ifdef-braces.c", "lambda-noparens.cpp"]);
    get_their_lines(&["raw-delim.cpp", "rep-continue.cpp"]);
}

#[test]
#[ignore = "slow"]
fn a_probe_that_stops_the_build_is_dropped_and_the_rest_are_kept() {
    needs!(CPP);
    get_their_lines(&["constexpr-fn.cpp"]);
}

#[test]
#[ignore = "slow"]
fn in_java() {
    needs!(JAVA);
    get_their_lines(&["byte-assign.java", "var-named-shark.java"]);
}

#[test]
#[ignore = "slow"]
fn in_javascript() {
    needs!(&["node"]);
    get_their_lines(&["private-field.js"]);
}

#[test]
#[ignore = "slow"]
fn in_python() {
    needs!(PYTHON);
    get_their_lines(&["generator.py", "os-exit.py"]);
}

#[test]
#[ignore = "slow"]
fn in_new_python() {
    let python = needs!(PYTHON);
    for (name, minor) in [("match-list.py", 10), ("nested-quotes.py", 12)] {
        let check = format!("import sys; sys.exit(sys.version_info < (3, {minor}))");
        if !Command::new(&python).args(["-c", &check]).status().unwrap().success() {
            return skip(&format!("Python 3.{minor}"));
        }
        get_their_lines(&[name]);
    }
}

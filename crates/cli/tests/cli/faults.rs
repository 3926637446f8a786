//! Crashes, and programs that are accepted by luck.

use serde_json::Value;

use crate::support::*;

const QUICK: &str = "--input - --no-fix --time-limit 20";

#[track_caller]
fn starts_with_line(report: &Value, verdict: &str, line: u64, why: &str) {
    assert_eq!(report["verdict"], verdict, "{report}");
    assert_eq!(report["lines"][0]["line"], line, "{report}");
    assert_has(report["lines"][0]["why"].as_str().unwrap(), why);
}

#[test]
fn an_accepted_program_is_told_of_its_bad_index() {
    needs!(CPP);
    let source = include_str!("../programs/faults/writes-past-the-end.cpp.txt");
    let report = judged("rain", "a.cpp", source, QUICK);
    starts_with_line(&report, "accepted", 15, "is out of range: old[r] has size");
}

/// Its verdict is a matter of luck, and its line is not.
#[test]
#[ignore = "slow"]
fn a_sum_without_a_first_value_is_shown() {
    needs!(CPP);
    let source = include_str!("../programs/faults/no-first-value.c.txt");
    let lines = &judged("rain", "a.c", source, QUICK)["lines"];
    let why = "t is given no value, and line 5 uses it";
    assert!(lines.as_array().unwrap().iter().any(|line| line["why"] == why), "{lines}");
}

#[test]
#[ignore = "slow"]
fn the_checks_reach_the_largest_size_and_leave_a_clean_program_alone() {
    needs!(CPP);
    let clean =
        include_str!("../programs/faults/no-first-value.c.txt").replace("int t;", "int t = 0;");
    let flags = "--stress 0 --time-limit 20";
    assert_eq!(judged("rain", "a.c", &clean, flags)["lines"], Value::Array(Vec::new()));
    let peeks = edited(&clean, &[("return t;", "return t + A[0][n] * 0;")]);
    let report = judged("rain", "a.c", peeks, flags);
    starts_with_line(&report, "accepted", 5, "the index 50 is out of range: A[0] has size 50");
}

#[test]
#[ignore = "slow"]
fn a_stack_overflow_is_not_taken_for_the_bad_index_on_its_way() {
    if skipped_under_wine("Wine ends a program whose stack overflows with exit code 0") {
        return;
    }
    needs!(CPP);
    let source = include_str!("../programs/faults/firestorm-endless-recursion.cpp.txt");
    let report = judged("firestorm", "a.cpp", source, QUICK);
    starts_with_line(&report, "runtime-error", 8, "the recursion of spread goes too deep");
}

#[test]
fn a_bad_index_that_crashes_comes_with_where_it_was_computed() {
    needs!(PYTHON);
    let source = "n = int(input().split()[0])\na = [0] * n\nfor r in range(n + 1):\n a[r] = 1";
    let report = judged("rain", "a.py", source, QUICK);
    starts_with_line(&report, "runtime-error", 4, "is out of range: a has size");
    assert_eq!(report["lines"][1]["line"], 3, "{report}");
}

#[test]
#[ignore = "slow"]
fn a_bad_index_that_was_caught_does_not_explain_a_later_crash() {
    needs!(PYTHON);
    let source = "a = []\ntry: a[1]\nexcept IndexError: pass\na.pop()";
    starts_with_line(&judged("rain", "a.py", source, QUICK), "runtime-error", 4, "IndexError: pop");
}

#[test]
fn a_recursion_that_would_end_is_told_that_its_limit_is_too_low() {
    needs!(PYTHON);
    let source = "import sys\nsys.setrecursionlimit(50)\ndef f(n):\n if n: f(n - 1)\nf(99)";
    let report = judged("rain", "a.py", source, QUICK);
    starts_with_line(&report, "runtime-error", 4, "the recursion of f goes too deep");
    assert_eq!(report["lines"][1]["line"], 2, "{report}");
    assert_has(report["lines"][1]["why"].as_str().unwrap(), "limit is too low");
}

//! The search for a fix, through each language's driver.

use serde_json::{Value, json};

use crate::support::{CPP, JAVA, PYTHON, RAIN_PY, TestDir, assert_has, edited, needs, repository};

const FLAGS: &str = "--stress 0 --time-limit 60";
const RAIN_C: &str = include_str!("../programs/rain.c");
const RAIN_JS: &str = include_str!("../programs/runs/plain.js.txt");
const TABLE_ENTRY: &str = include_str!("../programs/fixes/rain-table-entry.py.txt");

fn judged(problem: &str, name: &str, source: &str, flags: &str) -> Value {
    TestDir::with(name, source).run(&format!("judge {problem} {name} --format json {flags}")).json()
}

/// The source as the report's fix leaves it, and whether the fix is said to be accepted.
#[track_caller]
fn fixed(problem: &str, name: &str, source: &str) -> (String, bool) {
    let report = judged(problem, name, source, FLAGS);
    let edits = report["fix"]["edits"].as_array().unwrap_or_else(|| panic!("no fix: {report}"));
    assert_eq!(report["lines"][0]["line"], edits[0]["line"]);
    let mut text = String::new();
    for (number, line) in (1..).zip(source.lines()) {
        let edit = edits.iter().find(|edit| edit["line"] == number);
        assert!(edit.is_none_or(|edit| edit["before"] == line && edit["file"] == name));
        let after = edit.map_or(json!([line]), |edit| edit["after"].clone());
        for line in after.as_array().unwrap() {
            text += &format!("{}\n", line.as_str().unwrap());
        }
    }
    (text, report["fix"]["accepted"] == true)
}

#[track_caller]
fn assert_mended(problem: &str, name: &str, source: &str, edit: (&str, &str)) {
    assert_eq!(fixed(problem, name, source), (edited(source, &[edit]), true));
}

#[track_caller]
fn assert_undone(name: &str, right: &str, slips: &[(&str, &str)]) {
    assert_eq!(fixed("rain", name, &edited(right, slips)), (right.to_owned(), true));
}

#[test]
fn the_report_ends_with_the_patch_and_the_file_is_left_alone() {
    needs!(PYTHON);
    let source = TABLE_ENTRY.replace('\n', "\r\n");
    let dir = TestDir::with("main.py", &source);
    let text = dir.run("judge rain main.py --stress 5 --time-limit 60").exits(1);
    assert_has(
        &text,
        "This change makes it Accepted (53 cases and 5 random inputs) main.py:4
        - WAY = [None, (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 1), (1, -1)]
        + WAY = [None, (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]",
    );
    assert_eq!(dir.read("main.py"), source);
}

#[test]
fn no_fix_turns_the_search_off() {
    needs!(PYTHON);
    assert_eq!(judged("rain", "a.py", TABLE_ENTRY, "--no-fix")["fix"], Value::Null);
}

#[test]
fn the_last_group_becomes_the_largest() {
    needs!(PYTHON);
    let source = include_str!("../programs/fixes/firestorm-last-group.py.txt");
    let edit = ("best = len(group)", "best = max(best, len(group))");
    assert_mended("firestorm", "a.py", source, edit);
}

#[test]
fn phases_are_swapped_in_java() {
    needs!(JAVA);
    let source = include_str!("../programs/fixes/firestorm-swapped-phases.java.txt");
    let edit = ("melt();\n            rotate(1 << L);", "rotate(1 << L);\n            melt();");
    assert_mended("firestorm", "Main.java", source, edit);
}

#[test]
fn a_reset_is_added_in_cpp() {
    needs!(CPP);
    let source = include_str!("../programs/fixes/rain-no-reset.cpp.txt");
    let (text, is_accepted) = fixed("rain", "a.cpp", source);
    assert!(is_accepted);
    assert_eq!(edited(&text, &[("            moved[i][j] = false;\n", "")]), source);
}

#[test]
fn a_pattern_that_turns_the_wrong_way_is_mended_in_one_line() {
    needs!(CPP);
    let source = include_str!("../programs/fixes/tornado-turned-back.cpp.txt");
    let (text, is_accepted) = fixed("tornado", "a.cpp", source);
    assert!(is_accepted);
    assert_eq!(text.lines().zip(source.lines()).filter(|(new, old)| new != old).count(), 1);
}

#[test]
fn a_constant_table_is_mended_in_c() {
    needs!(&["gcc", "clang"]);
    assert_undone("a.c", RAIN_C, &[("-1, 0, 1, 1, 1};", "-1, 0, 1, 0, 1};")]);
}

#[test]
fn an_array_grows_to_the_largest_grid() {
    needs!(&["gcc", "clang"]);
    let small = [(
        "water[50][50], cloud[50][50], rained[50][50]",
        "water[30][30], cloud[30][30], rained[30][30]",
    )];
    assert_undone("a.c", RAIN_C, &small);
}

#[test]
fn an_operator_is_mended_in_javascript() {
    needs!(&["node"]);
    assert_undone("a.js", RAIN_JS, &[(">= 2", "> 2")]);
}

#[test]
fn a_loop_that_never_ends_is_mended() {
    needs!(PYTHON);
    let right = edited(
        RAIN_PY,
        &[
            ("for _ in range(m):", "while m > 0:\n        m -= 1"),
            ("map(int, input().split())\n        down", "moves[-1 - m % len(moves)]\n        down"),
            ("# start", "moves = [tuple(map(int, input().split())) for _ in range(m)]"),
        ],
    );
    let report = judged("rain", "a.py", &edited(&right, &[("m -= 1", "m += 1")]), "--stress 0");
    assert_eq!(report["verdict"], "time-limit");
    assert_eq!(report["fix"]["edits"][0]["after"], json!(["        m -= 1"]));
}

#[test]
fn two_faults_are_mended_under_the_second_verdict() {
    needs!(PYTHON);
    let right = edited(
        RAIN_PY,
        &[("def main():\n", "import sys\nsys.stdin = open('in.txt')\ndef main():\n")],
    );
    assert_undone("a.py", &right, &[("0 <= y < n", "0 < y < n"), (">= 2", "> 2")]);
}

#[test]
fn a_mended_phase_is_not_called_accepted() {
    needs!(PYTHON);
    let beyond_reach =
        edited(RAIN_PY, &[("water[r][c] -= 2", "water[r][c] = water[r][c] ** 2 // 7")]);
    let source = edited(&beyond_reach, &[("0 <= y < n", "0 < y < n")]);
    assert_eq!(fixed("rain", "a.py", &source), (beyond_reach, false));
}

#[test]
fn a_program_that_crashes_at_once_leaves_its_candidates_enough_steps() {
    needs!(JAVA);
    let right = std::fs::read_to_string(repository("xtask/programs/tornado/TurnedPattern.java"));
    let source = edited(&right.unwrap(), &[("j < N", "j <= N")]);
    assert_mended("tornado", "TurnedPattern.java", &source, ("j <= N", "j < N"));
}

#[test]
fn a_test_of_one_line_is_preferred_to_moving_a_whole_loop() {
    needs!(PYTHON);
    let right = std::fs::read_to_string(repository("xtask/programs/firestorm/zipped_slices.py"));
    let counts_ice = "popleft()\n            if board[x][y] != 0:\n                cnt += 1";
    let slips = [(" or board[i][j] == 0", ""), ("popleft()\n            cnt += 1", counts_ice)];
    let report = judged("firestorm", "a.py", &edited(&right.unwrap(), &slips), FLAGS);
    assert_eq!(report["fix"]["edits"].as_array().unwrap().len(), 1, "{report}");
}

#[test]
fn a_solution_that_searches_again_from_every_cell_keeps_its_fix() {
    needs!(CPP);
    let right = std::fs::read_to_string(repository("xtask/programs/firestorm/block_buffer.cpp"));
    let forgets = "for (auto &row : visited) fill_n(row, n, false);\nif (ice[i][j] > 0)";
    let edits = [("if (ice[i][j] > 0 && !visited[i][j])", forgets), ("cnt < 3", "cnt < 2")];
    assert_mended("firestorm", "a.cpp", &edited(&right.unwrap(), &edits), ("cnt < 2", "cnt <= 2"));
}

/// `nx >= n && ny <= 0` mends the small cases too, and runs off the arrays on the largest.
#[test]
fn an_edit_that_needs_larger_arrays_does_not_crowd_out_one_that_needs_none() {
    needs!(CPP);
    let right = std::fs::read_to_string(repository("xtask/programs/firestorm/block_buffer.cpp"));
    let [before, after] = ["ny < 0 || nx >= n", "nx >= n || ny <= 0"]
        .map(|tests| format!("{tests} || ny >= n) continue;\n        if (!visited"));
    let source = edited(&right.unwrap(), &[(&before, &after)]);
    assert_mended("firestorm", "a.cpp", &source, ("ny <= 0", "ny < 0"));
}

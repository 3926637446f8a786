//! The search for a fix, through each language's driver.

use serde_json::{Value, json};

use crate::support::{CPP, JAVA, PYTHON, RAIN_PY, TestDir, assert_has, edited, needs, repository};

const FLAGS: &str = "--stress 0 --time-limit 60";
const C: &[&str] = &["gcc", "clang"];
/// Each of these has the slip of [`AT_LEAST_TWO`], beside something that a driver must cope with.
const CONSTEXPR: &str = include_str!("../programs/fixes/rain-constexpr.cpp.txt");
const OS_READ: &str = include_str!("../programs/fixes/rain-os-read.py.txt");
const THREAD: &str = include_str!("../programs/fixes/rain-thread.java.txt");
const AT_LEAST_TWO: (&str, &str) = ("> 2", ">= 2");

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
fn the_report_ends_with_the_patch_and_the_habit_that_its_proof_allowed_for() {
    needs!(PYTHON);
    let source = format!("{OS_READ}print('done')\n").replace('\n', "\r\n");
    let dir = TestDir::with("main.py", &source);
    let text = dir.run(&format!("judge rain main.py {FLAGS}")).exits(1);
    assert_has(&text, "This change makes it Accepted, habits aside (");
    assert_has(&text, "before you submit: it prints more than the answer, such as \"done\".");
    let patch = "main.py:26
    - if basket[y][x] > 2 and (y, x) not in wet:
    + if basket[y][x] >= 2 and (y, x) not in wet:
";
    assert!(text.ends_with(patch), "{text}");
    assert_eq!(dir.read("main.py"), source);
}

#[test]
fn cpp_is_mended_beside_constants() {
    needs!(CPP);
    let constants = [
        ("int n, m;", "#include <array>\nconst int MAX = 51;\nint n, m;"),
        ("int basket[51][51];", "array<array<int, MAX>, MAX> basket;"),
        ("int dy[8]", "constexpr int dy[8]"),
    ];
    assert_mended("rain", "a.cpp", &edited(CONSTEXPR, &constants), AT_LEAST_TWO);
}

#[test]
fn java_is_mended_in_a_thread_with_no_join() {
    needs!(JAVA);
    assert_mended("rain", "Main.java", THREAD, AT_LEAST_TWO);
}

#[test]
fn javascript_is_mended_though_a_candidate_reads_descriptor_1() {
    needs!(&["node"]);
    let source = include_str!("../programs/fixes/rain-descriptor.js.txt");
    assert_mended("rain", "a.js", source, ("-= 1", "-= 2"));
}

#[test]
fn the_report_says_why_there_was_no_search_unless_none_was_wanted() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", "print(");
    let text = dir.run("judge rain a.py").exits(1);
    assert!(text.ends_with("There was no search for a fix: it must compile first.\n"), "{text}");
    assert_eq!(judged("rain", "a.py", "print(", "--no-fix")["fix_search"], Value::Null);
}

#[test]
#[ignore = "slow"]
fn c_that_is_not_cpp_falls_back_to_its_own_compiler() {
    needs!(C);
    let source = include_str!("../programs/fixes/rain-named-new.c.txt");
    assert_mended("rain", "a.c", source, AT_LEAST_TWO);
}

#[test]
#[ignore = "slow"]
fn a_table_of_c_is_mended_and_an_array_grows() {
    needs!(C);
    let right = include_str!("../programs/rain.c");
    let small = (
        "water[50][50], cloud[50][50], rained[50][50]",
        "water[30][30], cloud[30][30], rained[30][30]",
    );
    assert_undone("a.c", right, &[("-1, 0, 1, 1, 1};", "-1, 0, 1, 0, 1};"), small]);
}

#[test]
#[ignore = "slow"]
fn an_enum_is_mended_beside_a_final_local() {
    needs!(JAVA);
    let source = include_str!("../programs/fixes/rain-enum.java.txt");
    let source = edited(source, &[("int d = sc", "final int d;\nd = sc")]);
    assert_mended("rain", "Main.java", &source, (" S(1, 1)", " S(1, 0)"));
}

#[test]
#[ignore = "slow"]
fn a_moved_block_is_shown_with_its_brace() {
    needs!(JAVA);
    let source = include_str!("../programs/fixes/tornado-moved-block.java.txt");
    let (text, is_accepted) = fixed("tornado", "Main.java", source);
    assert!(is_accepted);
    assert_has(&text, "across[way]); } } for (int w = 0; w < 4; w++) { legs[w] += 2; } } System");
}

#[test]
#[ignore = "slow"]
fn debug_prints_are_silenced_in_the_search_and_its_proof() {
    needs!(PYTHON);
    let source = include_str!("../programs/fixes/tornado-prints.py.txt");
    assert_mended("tornado", "a.py", source, ("b] = rest", "b] += rest"));
}

/// The driver gives a program no descriptor but the first two.
#[test]
#[ignore = "slow"]
fn a_program_that_no_schema_can_run_has_its_candidates_built_one_by_one() {
    needs!(&["node"]);
    let source = include_str!("../programs/fixes/rain-descriptor.js.txt");
    let reads = "const bytes = Buffer.alloc(1 << 20);\nconst size = require('fs').readSync(0, bytes);\n\
        const t = bytes.toString('utf8', 0, size)";
    let source = edited(source, &[("const t = require(\"fs\").readFileSync(0, \"utf8\")", reads)]);
    assert_mended("rain", "a.js", &source, ("-= 1", "-= 2"));
}

#[test]
#[ignore = "slow"]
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
#[ignore = "slow"]
fn a_program_that_crashes_at_once_leaves_its_candidates_enough_steps() {
    needs!(JAVA);
    let right = std::fs::read_to_string(repository("xtask/programs/tornado/TurnedPattern.java"));
    let source = edited(&right.unwrap(), &[("j < N", "j <= N")]);
    assert_mended("tornado", "TurnedPattern.java", &source, ("j <= N", "j < N"));
}

#[test]
#[ignore = "slow"]
fn a_solution_that_searches_again_from_every_cell_keeps_its_fix() {
    needs!(CPP);
    let right = std::fs::read_to_string(repository("xtask/programs/firestorm/block_buffer.cpp"));
    let forgets = "for (auto &row : visited) fill_n(row, n, false);\nif (ice[i][j] > 0)";
    let edits = [("if (ice[i][j] > 0 && !visited[i][j])", forgets), ("cnt < 3", "cnt < 2")];
    assert_mended("firestorm", "a.cpp", &edited(&right.unwrap(), &edits), ("cnt < 2", "cnt <= 2"));
}

/// `nx >= n && ny <= 0` mends the small cases too, and runs off the arrays on the largest.
#[test]
#[ignore = "slow"]
fn an_edit_that_needs_larger_arrays_does_not_crowd_out_one_that_needs_none() {
    needs!(CPP);
    let right = std::fs::read_to_string(repository("xtask/programs/firestorm/block_buffer.cpp"));
    let [before, after] = ["ny < 0 || nx >= n", "nx >= n || ny <= 0"]
        .map(|tests| format!("{tests} || ny >= n) continue;\n        if (!visited"));
    let source = edited(&right.unwrap(), &[(&before, &after)]);
    assert_mended("firestorm", "a.cpp", &source, ("ny <= 0", "ny < 0"));
}

#[test]
fn each_wrong_part_is_mended_under_its_name() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("0 <= y < n", "0 < y < n"), (">= 2", "> 2")]);
    let fix = &judged("rain", "a.py", &source, FLAGS)["fix"];
    let parts = fix["edits"].as_array().unwrap().iter().map(|edit| edit["parts"].clone());
    assert_eq!(Value::from_iter(parts), json!([["copy"], ["evaporate"]]));
    assert_eq!(fix["accepted"], true);
}

#[test]
#[ignore = "slow"]
fn a_part_keeps_its_fix_though_another_has_none() {
    needs!(PYTHON);
    let slips = [("0 <= y < n", "0 < y < n"), ("[c] -= 2", "[c] = water[r][c] ** 2 // 7")];
    let dir = TestDir::with("a.py", edited(RAIN_PY, &slips));
    let text = dir.run(&format!("judge rain a.py {FLAGS}")).exits(1);
    assert_has(&text, "This change mends copy. It is not yet Accepted copy: a.py:21 - if 0 < y");
    assert_has(&text, "No small edit was found that mends evaporate (");
    assert!(
        text.ends_with("    shark explain rain --solution python --part evaporate\n"),
        "{text}"
    );
}

#[test]
#[ignore = "slow"]
fn a_crash_and_a_slip_are_mended_under_the_second_verdict() {
    needs!(PYTHON);
    let reads_a_file = "import sys\nsys.stdin = open('in.txt')\ndef main():\n";
    let right = edited(RAIN_PY, &[("def main():\n", reads_a_file)]);
    assert_undone("a.py", &right, &[("0 <= y < n", "0 <= y <= n"), (">= 2", "> 2")]);
}

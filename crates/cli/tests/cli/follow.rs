//! Each part of a wrong solution gets its own verdict, and the first wrong one its input and lines.

use serde_json::{Value, json};

use crate::support::*;

const FLAGS: &str = "--no-fix --time-limit 20";

/// The parts that are not right, as in `rotate wrong (transposes)`.
fn faults(report: &Value) -> Vec<String> {
    let parts = report["parts"].as_array().unwrap();
    assert_eq!(parts.len(), 5, "{report:#}");
    let told = |part: &Value| {
        let ids = part["mistakes"].as_array().unwrap().iter().map(|id| id.as_str().unwrap());
        let named: String = ids.map(|id| format!(" ({id})")).collect();
        format!("{} {}{named}", part["id"].as_str().unwrap(), part["status"].as_str().unwrap())
    };
    parts.iter().filter(|part| part["status"] != "right").map(told).collect()
}

fn line_numbers(report: &Value) -> Vec<u64> {
    report["lines"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

/// A folder with the program of this name in `tests/programs/parts`, and the command that judges it.
fn program(name: &str) -> (TestDir, String) {
    let path = repository(&format!("crates/cli/tests/programs/parts/{name}.txt"));
    let (problem, file) =
        (name.split('-').next().unwrap(), format!("main.{}", name.rsplit('.').next().unwrap()));
    (TestDir::with(&file, std::fs::read(path).unwrap()), format!("judge {problem} {file} {FLAGS}"))
}

/// The deepest report on that program, once these are seen to be its parts that are not right.
#[track_caller]
fn has_faults(name: &str, expected: &[&str]) -> Value {
    let (dir, judge) = program(name);
    let json = dir.run(&format!("{judge} --format json")).json();
    let report = if json["lenient"].is_null() { json } else { json["lenient"].clone() };
    assert_eq!(faults(&report), expected, "{name}");
    let followed = &report["first_wrong"]["input"];
    assert!(followed.is_null() || *followed == report["counterexample"]["input"], "{report:#}");
    report
}

/// The report as text on one `input`.
fn told(problem: &str, name: &str, source: &str, input: &str, code: i32) -> String {
    let dir = TestDir::with(name, source);
    dir.write("in", input);
    dir.run(&format!("judge {problem} {name} --input in {FLAGS}")).exits(code)
}

#[test]
fn three_faults_are_told_at_once_and_each_thing_once() {
    needs!(PYTHON);
    let (dir, judge) = program("firestorm-three-parts.py");
    let text = dir.run(&judge).exits(1);
    let table = "
    input     right
    rotate    wrong   main.py:9-18    the blocks turn anticlockwise
    melt      wrong   main.py:20-29   cells melt one by one, not all at once
    total     right
    largest   wrong   main.py:31-53   the search does not mark its start
";
    assert!(text.replace("\r\n", "\n").contains(table), "{text}");
    assert_has(&text, "First wrong at step 1, rotate");
    assert_eq!(text.matches("anticlockwise").count(), 1, "{text}");
    assert!(text.lines().count() <= 35, "{text}");
}

#[test]
fn cpp_is_followed_and_a_wrong_pattern_is_drawn() {
    needs!(CPP);
    let source = include_str!("../programs/parts/tornado-margin.cpp.txt");
    let text = told("tornado", "a.cpp", source, "3  0 0 0  0 0 500  0 0 0", 1);
    assert_has(&text, "path right shares wrong a.cpp:22-36 alpha right lost wrong a.cpp:22-36");
    assert_has(&text, "The pattern for a move up Expected Yours . . 5% . . . . . . .");
}

#[test]
fn java_is_followed_in_the_sand_that_it_loses() {
    needs!(JAVA);
    let source = edited(TORNADO_JAVA, &[("lost += sand;", "lost += sand + sand;")]);
    let dir = TestDir::with("Main.java", source);
    dir.write("in", "3  0 0 0  100 0 0  0 0 0");
    let report =
        dir.run(&format!("judge tornado Main.java --input in {FLAGS} --format json")).json();
    assert_eq!(faults(&report), ["lost wrong"]);
    let expected = json!({
        "step": 1, "phase": "blow", "input": "3\n0 0 0\n100 0 0\n0 0 0\n",
        "cell": null, "expected": 84, "actual": 168, "exact": true, "from": null,
    });
    assert_eq!(report["first_wrong"], expected);
}

const RAIN_JS: &str = r#"const [n, m, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number)
const water = rest.splice(0, n * n)
let clouds = [n * n - n, n * n - n + 1, n * n - 2 * n, n * n - 2 * n + 1]
for (let step = 0; step < m; step++) {
  const [d, s] = rest.splice(0, 2)
  const go = (x, by) => (x + by * s + 50 * n) % n
  const down = [0, -1, -1, -1, 0, 1, 1, 1][d - 1], right = [-1, -1, 0, 1, 1, 1, 0, -1][d - 1]
  clouds = clouds.map((at) => go(Math.floor(at / n), down) * n + go(at % n, right))
  for (const at of clouds) water[at] += 1
  for (const at of clouds) for (const y of [-n, n]) for (const x of [-1, 1])
    if ((at % n) + x >= 0 && (at % n) + x < n && water[at + y + x] > 0) water[at] += 1
  clouds = [...water.keys()].filter((at) => water[at] >= 2 && !clouds.includes(at))
  for (const at of clouds) water[at] -= 1
}
console.log(water.reduce((a, b) => a + b))
"#;

#[test]
fn javascript_is_followed_in_a_flat_array() {
    needs!(&["node"]);
    let text = told("rain", "a.js", RAIN_JS, "3 1  0 0 7  0 0 0  0 0 0  1 3", 1);
    assert_has(&text, "copy right evaporate wrong a.js:12-13 total right");
    assert_has(&text, "First wrong at step 1, evaporate: (1, 3) is 6 and should be 5");
}

#[test]
fn a_wrong_grid_is_told_though_the_answer_is_right() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("RIGHT = [-1,", "RIGHT = [1,")]);
    let text = told("rain", "a.py", &source, &format!("5 1 {} 1 2", "0 ".repeat(25)), 0);
    assert_has(&text, "Accepted");
    assert_has(&text, "rain wrong");
    assert_has(&text, "For d = 1 your clouds moved right, not left.");
}

#[test]
#[ignore = "slow"]
fn drafts_in_python_are_told_what_is_right_so_far() {
    needs!(PYTHON);
    let unwritten = ["melt missing", "total missing", "largest missing"];
    has_faults("firestorm-only-rotates.py", &unwritten);
    has_faults("firestorm-only-rotates-wrongly.py", &[&["rotate wrong"], &unwritten[..]].concat());
    has_faults(
        "tornado-only-walks.py",
        &["path unknown", "shares missing", "alpha missing", "lost missing"],
    );
    has_faults("rain-right-grid.py", &["rain wrong", "evaporate missing", "total missing"]);
}

#[test]
#[ignore = "slow"]
fn faults_in_python_are_put_on_their_own_parts() {
    needs!(PYTHON);
    has_faults("firestorm-harmless-negatives.py", &["largest wrong"]);
    has_faults("firestorm-dict.py", &["melt wrong"]);
    has_faults("firestorm-harmless-cell.py", &["rotate wrong", "melt unknown"]);
    has_faults("rain-slice.py", &["evaporate wrong (two-makes-no-cloud)"]);
    has_faults("rain-first-step-apart.py", &["copy wrong", "evaporate unknown"]);
    has_faults("tornado-debug-print.py", &["alpha wrong (landing-overwrites)"]);
    has_faults("tornado-lost-sand.py", &["lost wrong"]);
    has_faults(
        "tornado-fractions.py",
        &["shares unknown", "alpha wrong (alpha-is-55-percent)", "lost unknown"],
    );
}

#[test]
#[ignore = "slow"]
fn single_lines_lead_to_the_table_the_alias_and_the_limit() {
    needs!(PYTHON);
    let report = has_faults("rain-stray-input.py", &["rain wrong"]);
    assert_eq!(line_numbers(&report), [4, 11]);
    let report = has_faults("firestorm-shallow-copy.py", &["melt wrong (melts-in-place)"]);
    assert_has(report["lines"][0]["why"].as_str().unwrap(), "new is no copy");
    let report = has_faults("firestorm-low-limit.py", &["largest wrong"]);
    assert_has(report["lines"][1]["why"].as_str().unwrap(), "this recursion limit is too low");

    let source = edited(RAIN_PY, &[("if 0 <= y < n and 0 <= x", "if y < n and 0 <= x")]);
    let text = told("rain", "a.py", &source, "3 1  0 0 0  0 0 0  0 0 5  3 1", 1);
    assert_has(&text, "the index -1 counts from the far end");
}

#[test]
#[ignore = "slow"]
fn a_crash_spoils_only_what_it_touches() {
    needs!(PYTHON);
    let report = has_faults("tornado-walks-off.py", &["path wrong", "lost unknown"]);
    assert_eq!(report["first_wrong"]["step"], 1);

    needs!(JAVA);
    let (dir, judge) = program("firestorm-level-a-line.java");
    let text = dir.run(&judge).exits(1);
    assert_has(
        &text,
        "rotate wrong main.java:41-49 melt wrong main.java:51-67 empty cells melt too",
    );
    assert_has(&text, "total right largest wrong main.java:69-85 the search marks a cell too late");
    assert_has(&text, "On an input of 3 steps, it also crashes at line 26.");
}

#[test]
#[ignore = "slow"]
fn phases_out_of_order_are_one_mistake() {
    needs!(CPP);
    let faults = ["rain wrong (one-based-grid-wraps-to-zero)", "copy wrong (phases-out-of-order)"];
    has_faults("rain-out-of-order.cpp", &faults);
    needs!(JAVA);
    let faults = ["rotate wrong (phases-out-of-order)", "largest wrong (search-marks-too-late)"];
    has_faults("firestorm-silent.java", &faults);
}

#[test]
#[ignore = "slow"]
fn faults_in_cpp_are_put_on_their_own_parts() {
    needs!(CPP);
    has_faults("rain-helper.cpp", &["evaporate wrong"]);
    has_faults(
        "tornado-draft.cpp",
        &["path unknown", "shares missing", "alpha missing", "lost unknown"],
    );
    let faults = [
        "path wrong (starts-off-centre)",
        "shares unknown",
        "alpha wrong (alpha-is-55-percent)",
        "lost wrong",
    ];
    has_faults("tornado-off-centre.cpp", &faults);
}

#[test]
#[ignore = "slow"]
fn a_grid_that_never_holds_the_input_leaves_the_rest_unknown() {
    needs!(CPP);
    let unknown = ["path unknown", "shares unknown", "alpha unknown", "lost unknown"];
    let report = has_faults("tornado-input-lost.cpp", &[&["input wrong"], &unknown[..]].concat());
    assert_eq!(
        (&report["first_wrong"]["phase"], line_numbers(&report)),
        (&json!("input"), vec![17])
    );

    needs!(&["node"]);
    let unknown = ["rain unknown", "copy unknown", "evaporate unknown", "total unknown"];
    has_faults("rain-strings.js", &[&["input wrong (cells-are-strings)"], &unknown[..]].concat());
}

#[test]
#[ignore = "slow"]
fn a_reading_that_swaps_rows_and_columns_is_not_put_on_the_rotation() {
    needs!(CPP);
    let right = include_str!("../../../../xtask/programs/firestorm/block_buffer.cpp");
    let report =
        judged("firestorm", "a.cpp", edited(right, &[(">> ice[i][j]", ">> ice[j][i]")]), FLAGS);
    assert_eq!(faults(&report), ["input wrong (input-transposed)"]);
}

#[test]
#[ignore = "slow"]
fn a_long_input_with_several_faults_still_gets_its_first_wrong_grid() {
    needs!(PYTHON);
    let source = include_str!("../programs/parts/firestorm-three-parts.py.txt");
    let text =
        told("firestorm", "a.py", source, "2 3  1 2 1 1  1 1 1 1  1 1 3 1  1 1 1 4  1 1 1", 1);
    assert_has(&text, "First wrong at step 1, rotate");
}

#[test]
#[ignore = "slow"]
fn a_command_is_followed_by_the_grids_that_it_prints_or_is_told_to_print_them() {
    let python = needs!(PYTHON);
    let wrong = edited(RAIN_PY, &[("-= 2", "-= 1")]);
    let print = "print(water, file=__import__('sys').stderr)";
    let printing =
        edited(&wrong, &["# rained", "# copied", "# evaporated"].map(|mark| (mark, print)));
    let judge = |source: &str| {
        let dir = TestDir::with("a.py", source);
        dir.write("in", "3 2  0 0 7  0 0 0  0 0 0  1 3  3 1");
        let mut command = dir.command("judge rain --input in --time-limit 5 --");
        feed(command.arg(&python).arg("a.py"), "").exits(1)
    };
    let text = judge(&printing);
    assert_has(&text, "(1, 3) is 6 and should be 5");
    assert!(!text.contains("Print the grid"), "{text}");
    assert_has(&judge(&wrong), "Python: print(a, file=sys.stderr)");
}

#[test]
#[ignore = "slow"]
fn a_copy_that_behaves_otherwise_is_not_believed() {
    needs!(PYTHON);
    let edits = [("-= 2", "-= 1"), ("print(sum(", "print(len(open(__file__).read()) + sum(")];
    let text = told("rain", "a.py", &edited(RAIN_PY, &edits), "3 1  0 0 7  0 0 0  0 0 0  1 3", 1);
    assert_has(&text, "a copy that records it does not behave as your program does");
    assert!(!text.contains("evaporate wrong"), "{text}");
}

#[test]
#[ignore = "slow"]
fn source_text_cannot_steer_the_terminal() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("-= 2", "-= 1  # \x1b[2J")]);
    let text = told("rain", "a.py", &source, "3 1  0 0 7  0 0 0  0 0 0  1 3", 1);
    assert_has(&text, "-= 1 # \u{241b}[2J");
    assert!(!text.contains('\x1b'));
}

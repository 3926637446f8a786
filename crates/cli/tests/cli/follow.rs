//! The judge follows a wrong solution to its first wrong point, and to the line.

mod leads;
mod slips;

use serde_json::{Value, json};

use crate::support::*;

const FLAGS: &str = "--no-fix --time-limit 20";

fn line_numbers(report: &Value) -> Vec<u64> {
    report["lines"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

/// The report on `source` with `edits`, once its first line is seen to hold `code`.
#[track_caller]
fn followed(problem: &str, name: &str, source: &str, edits: &[(&str, &str)], code: &str) -> Value {
    let source = edited(source, edits);
    let report = judged(problem, name, &source, &format!("{FLAGS} --stress 0"));
    let line = &report["lines"][0];
    assert_has(line["text"].as_str().unwrap_or_else(|| panic!("no line in {report:#}")), code);
    let number = line["line"].as_u64().unwrap() as usize;
    assert_eq!(line["text"], source.lines().nth(number - 1).unwrap().trim());
    assert_eq!(line["file"], name);
    report
}

fn why(report: &Value) -> &str {
    report["lines"][0]["why"].as_str().unwrap()
}

/// The report as text on one `input`.
fn told(problem: &str, name: &str, source: &str, input: &str) -> String {
    let dir = TestDir::with(name, source);
    dir.write("in", input);
    dir.run(&format!("judge {problem} {name} --input in {FLAGS}")).exits(1)
}

#[test]
fn python_gets_the_point_with_its_cell_and_values() {
    needs!(PYTHON);
    let edits =
        [("if 0 <= y < n and 0 <= x < n and water[y][x] > 0", "if water[y % n][x % n] > 0")];
    let report = followed("rain", "a.py", RAIN_PY, &edits, "water[r][c] += 1");
    let expected = json!({
        "input": "2 1\n0 0\n0 0\n1 1\n", "step": 1, "phase": "copy", "cell": [1, 1], "expected": 2, "actual": 5, "exact": true, "from": null,
    });
    assert_eq!(report["first_wrong"], expected);
    // The rain has a line with the same text, above it.
    assert_eq!(report["lines"][0]["line"], 22);
}

#[test]
fn astray_clouds_are_told_by_where_the_rain_fell() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("RIGHT = [-1,", "RIGHT = [-2,")]);
    let text = told("rain", "a.py", &source, "4 1  0 0 0 0  0 0 0 0  0 0 0 9  9 9 0 0  1 1");
    assert_has(&text, "First wrong at step 1, rain: (3, 3) is 1 and should be 0");
    assert_has(&text, "Your rain fell on (3, 3), (4, 3), and not on (3, 1), (4, 1).");
}

#[test]
fn rain_that_adds_nothing_is_not_put_on_the_copy() {
    needs!(PYTHON);
    let right = include_str!("../../../../xtask/programs/rain/one_loop.py");
    let source = edited(right, &[("arr[nx][ny] += 1", "arr[nx][ny] += 0")]);
    let text = told("rain", "a.py", &source, "2 1  0 0  0 0  1 1");
    assert_has(&text, "First wrong at step 1, rain: (1, 1) is 0 and should be 1");
    assert!(!text.contains("+= cnt"), "{text}");
}

#[test]
fn a_negative_index_that_spoils_the_grid_gets_its_line() {
    needs!(PYTHON);
    let edits = [("if 0 <= y < n and 0 <= x", "if y < n and 0 <= x")];
    let report = followed("rain", "a.py", RAIN_PY, &edits, "water[y][x] > 0");
    assert_has(why(&report), "the index -1 counts from the far end");
}

#[test]
fn with_every_grid_right_the_right_group_is_drawn() {
    needs!(PYTHON);
    let source = edited(FIRESTORM_PY, &[("return len(cells)", "return len(cells) + 1")]);
    let text = told("firestorm", "a.py", &source, "2 1  5 5 0 0  0 0 0 0  0 0 0 7  0 0 0 0  0");
    assert_has(&text, "Every grid is right");
    assert_has(&text, "The largest group is 3 and should be 2.");
    assert_has(&text, "1 | [4] [4] 0 0");
}

#[test]
fn a_fault_in_a_later_step_is_not_put_on_the_first() {
    needs!(CPP);
    let edits = [("rained[r][c] = cloud[", "rained[r][c] |= cloud[")];
    let report = followed("rain", "a.cpp", RAIN_CPP, &edits, "water[r][c] += rained[r][c]");
    assert_eq!(report["first_wrong"]["step"], 2);
    assert_eq!(report["first_wrong"]["phase"], "rain");
}

#[test]
fn a_wrong_rotation_in_a_second_array_is_found_there() {
    needs!(CPP);
    let edits = [("turned[top + c][left + block - 1 - r]", "turned[top + c][left + r]")];
    let report =
        followed("firestorm", "a.cpp", FIRESTORM_CPP, &edits, "turned[top + c][left + r] =");
    assert_eq!(report["first_wrong"]["phase"], "rotate");
}

#[test]
fn a_new_grid_that_is_left_mostly_empty_is_still_the_grid() {
    needs!(PYTHON);
    let edits = [
        ("old = [row[:] for row in ice]", "new = [[0] * side for _ in ice]"),
        ("ice[r - y + x][c - x + block - 1 - y] = old[r][c]", "new[r - y][c - x] = ice[r][c]"),
        ("# rotated", "ice = new"),
    ];
    let text = told(
        "firestorm",
        "a.py",
        &edited(FIRESTORM_PY, &edits),
        "2 1  1 2 0 0  3 4 0 0  0 0 0 0  0 0 0 0  1",
    );
    assert_has(&text, "First wrong at step 1, rotate: (1, 1) is 4 and should be 3");
    assert_has(&text, "new[r - y][c - x] = ice[r][c]");
}

#[test]
fn a_step_too_many_is_not_put_on_the_last_one() {
    needs!(PYTHON);
    let edits = [
        ("range(m)", "range(m + 1)"),
        (
            "d, s = map(int, input().split())",
            "d, s = map(int, input().split()) if _ < m else (1, 1)",
        ),
    ];
    let text = told("rain", "a.py", &edited(RAIN_PY, &edits), "2 1  0 0  0 0  1 1");
    assert_has(&text, "goes on after the last step");
    assert!(!text.contains("First wrong"), "{text}");
}

#[test]
fn a_tornado_that_stops_early_is_not_taken_up_by_a_later_loop() {
    needs!(CPP);
    let edits = [
        ("moves = n * n - 1", "moves = 1"),
        (
            "    std::printf",
            "    for (int at = 0; at < n * n; at++) lost -= grid[at / n][at % n] < 0;\n    std::printf",
        ),
    ];
    let text = told("tornado", "a.cpp", &edited(TORNADO_CPP, &edits), "3  0 0 0  9 0 0  90 0 0");
    assert_has(&text, "should blow the sand on (3, 1), but never gets there");
    assert_has(&text, "int sand = grid[row][col]");
}

#[test]
fn ice_that_melts_below_zero_at_level_zero_is_not_put_on_the_rotation() {
    needs!(CPP);
    let right = include_str!("../../../../xtask/programs/firestorm/padded_vectors.cpp");
    let source = edited(right, &[("if (a[r][c] == 0) continue;", "")]);
    let report = judged("firestorm", "a.cpp", source, &format!("{FLAGS} --stress 0"));
    assert_eq!(report["first_wrong"]["phase"], "melt", "{report}");
    assert_eq!(report["first_wrong"]["input"], report["counterexample"]["input"], "{report}");
}

#[test]
fn a_rotation_that_leaves_hardly_a_grid_is_not_put_on_the_melt() {
    needs!(PYTHON);
    let right = include_str!("../../../../xtask/programs/firestorm/new_grids.py");
    let source = edited(right, &[("new[r + j]", "new[r + i]")]);
    let text = told("firestorm", "a.py", &source, "2 1  5 6 0 0  7 8 0 0  0 0 0 0  0 0 0 0  1");
    assert_has(&text, "First wrong at step 1, rotate: (1, 2) is 6 and should be 5");
    assert_has(&text, "new[r + i][c + step - 1 - i] = grid[r + i][c + j]");
    assert!(!text.contains("row[c] - 1"), "{text}");
}

#[test]
fn the_last_write_of_a_rotation_in_place_is_not_taken_for_the_melt() {
    needs!(JAVA);
    // This crashes on larger blocks, so the sample does not show which lines work for which phase.
    let right = include_str!("../../../../xtask/programs/firestorm/RingByRing.java");
    let source = edited(right, &[("= ice[y + k][x + last]", "= ice[y + k][x - last]")]);
    let report = judged("firestorm", "RingByRing.java", source, &format!("{FLAGS} --stress 0"));
    assert_eq!(report["first_wrong"]["phase"], "rotate", "{report}");
}

#[test]
fn a_share_that_lands_elsewhere_is_named() {
    needs!(CPP);
    let source = edited(TORNADO_CPP, &[("{1, 1, 10}", "{-2, 0, 10}")]);
    let text = told(
        "tornado",
        "a.cpp",
        &source,
        "5  0 0 0 0 0  0 0 0 0 0  0 45 0 0 0  0 0 0 0 0  0 0 0 0 0",
    );
    assert_has(&text, "First wrong at step 1, blow: (4, 1) is 0 and should be 4");
    assert_has(&text, "Moving left, the 10% of 45 should add 4 to (4, 1).");
    assert_has(
        &text,
        "That much lands on (3, 4). a.cpp:29 grid[r][c] += sand; changes (3, 4) from 0 to 4",
    );
}

const SANDY: &str = "5  0 0 0 0 0  0 0 0 0 0  0 700 0 0 0  0 500 0 300 0  0 0 0 0 0";

#[test]
fn a_share_that_lands_rightly_on_a_wiped_cell_is_no_stray() {
    needs!(CPP);
    let source = edited(TORNADO_CPP, &[("grid[row][col] = 0;", "grid[row][row] = 0;")]);
    let text = told("tornado", "a.cpp", &source, SANDY);
    assert_has(&text, "grid[row][row] = 0; changes (4, 4) from 300 to 0");
    assert!(!text.contains("off the grid"), "{text}");
}

#[test]
fn a_read_of_another_cell_is_not_called_a_stop() {
    needs!(CPP);
    let source = edited(TORNADO_CPP, &[("sand = grid[row][col]", "sand = grid[row][row]")]);
    let text = told("tornado", "a.cpp", &source, SANDY);
    assert_has(&text, "should blow the sand on (3, 2), but takes it from");
}

#[test]
fn sand_left_behind_is_not_called_harmless_when_the_answer_is_a_total() {
    needs!(JAVA);
    let right = include_str!("../../../../xtask/programs/tornado/FirstMinusLast.java");
    let source = edited(right, &[("grid[y][x] = 0;", "grid[y][y] = 0;")]);
    let text = told("tornado", "FirstMinusLast.java", &source, SANDY);
    assert_has(&text, "First wrong at step 1, blow: (3, 2) is 700 and should be 0");
}

const FIRESTORM_C: &str = r#"#include <stdio.h>
#include <string.h>
int main(void) {
    int n, q, level, total = 0;
    scanf("%d %d", &n, &q);
    int side = 1 << n, ice[side + 2][side + 2], old[side + 2][side + 2];
    memset(ice, 0, sizeof ice);
    for (int r = 1; r <= side; r++) for (int c = 1; c <= side; c++) scanf("%d", &ice[r][c]);
    while (q-- && scanf("%d", &level)) {
        int last = (1 << level) - 1;
        memcpy(old, ice, sizeof ice);
        for (int r = 0; r < side; r++) for (int c = 0; c < side; c++)
            ice[(r & ~last) + (c & last) + 1][(c | last) - (r & last) + 1] = old[r + 1][c + 1];
        memcpy(old, ice, sizeof ice);
        for (int r = 1; r <= side; r++) for (int c = 1; c <= side; c++)
            if (old[r][c] && !!old[r - 1][c] + !!old[r + 1][c] + !!old[r][c - 1] + !!old[r][c + 1] < 2)
                ice[r][c]--;
    }
    for (int r = 1; r <= side; r++) for (int c = 1; c <= side; c++) total += ice[r][c];
    printf("%d\n0\n", total);
    return 0;
}
"#;

#[test]
fn padded_arrays_of_variable_length_are_followed_in_c_and_cpp() {
    needs!(CPP);
    for name in ["a.c", "a.cpp"] {
        let text =
            told("firestorm", name, FIRESTORM_C, "2 1  1 2 3 4  5 6 7 8  9 8 7 6  5 4 3 2  1");
        assert_has(&text, "First wrong at step 1, melt: (1, 1) is 5 and should be 4");
        assert_has(&text, &format!("{name}:17 ice[r][c]--; does not write (1, 1)"));
    }
}

#[test]
fn java_is_followed_in_the_sand_that_it_loses() {
    needs!(JAVA);
    let report = followed(
        "tornado",
        "Main.java",
        TORNADO_JAVA,
        &[("lost += sand;", "lost += sand + sand;")],
        "lost +=",
    );
    let point = &report["first_wrong"];
    assert_eq!(point["phase"], "blow");
    assert_eq!(point["cell"], Value::Null);
    assert_eq!(point["actual"].as_i64(), point["expected"].as_i64().map(|lost| 2 * lost));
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
    let report = followed("rain", "a.js", RAIN_JS, &[], "water[at] -= 1");
    assert_eq!(report["first_wrong"]["phase"], "evaporate");
}

#[test]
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
    assert_has(&judge(&printing), "(1, 3) is 6 and should be 5");
    assert_has(&judge(&wrong), "Python: print(a, file=sys.stderr)");
}

#[test]
fn a_copy_that_behaves_otherwise_is_not_believed() {
    needs!(PYTHON);
    let source = edited(
        RAIN_PY,
        &[("-= 2", "-= 1"), ("print(sum(", "print(len(open(__file__).read()) + sum(")],
    );
    let text = told("rain", "a.py", &source, "3 1  0 0 7  0 0 0  0 0 0  1 3");
    assert_has(&text, "a copy that records it does not behave as your program does");
    assert_has(&text, "Python: print(a, file=sys.stderr)");
}

#[test]
fn source_text_cannot_steer_the_terminal() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("-= 2", "-= 1  # \x1b[2J")]);
    let text = told("rain", "a.py", &source, "3 1  0 0 7  0 0 0  0 0 0  1 3");
    assert_has(&text, "-= 1 # \u{241b}[2J");
    assert!(!text.contains('\x1b'));
}

#[test]
fn a_phase_that_never_runs_is_not_given_a_pass_of_the_one_before() {
    needs!(PYTHON);
    let right = include_str!("../../../../xtask/programs/rain/cloud_sets.py");
    let source = edited(right, &[("or water[r][c] < 2:", "or water[r][c] >= 0:")]);
    let text = told("rain", "a.py", &source, "2 2  0 0  0 0  1 1  1 1");
    assert_has(&text, "First wrong at step 2, evaporate");
    assert_has(&text, "water[r][c] >= 0");
}

#[test]
fn a_look_alike_is_taken_neither_for_the_grid_nor_for_the_count() {
    needs!(PYTHON);
    let source = "n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
SHARES = [(9, 9, 0), (2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7), (0, 2, 2),
          (0, -2, 2), (-1, 1, 1), (-1, -1, 1), (9, 9, 0)]
def blow(r, c, dr, dc):
    gone, sand = 0, a[r][c]
    a[r][c], rest = 0, sand
    for k in range(len(SHARES)):
        factor = SHARES[k][2]
        f, s = SHARES[k][:2]
        y, x = r + f * dr + s * dc, c + f * dc + s * dr
        rest -= sand * factor // 100
        if 0 <= y < n and 0 <= x < n: a[y][x] += sand * factor // 100
        else: gone += sand * factor // 100
    if 0 <= r + dr < n and 0 <= c + dc < n: a[r + dr][c + dc] += rest
    return gone
def is_new(a, r, c):
    return not a[r][c]
seen = [[0] * n for _ in range(n)]
r = c = n // 2
lost = 0
for leg in range(2 * n - 1):
    dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        if is_new(seen, r, c): seen[r][c] = 1
        out = blow(r, c, dr, dc)
        lost += out
print(lost)
";
    let text = told("tornado", "a.py", source, "3  0 0 0  1 0 0  0 0 0");
    assert_has(&text, "First wrong at step 1");
    assert!(!text.contains("wrong cell"), "{text}");
    assert!(text.contains("gone +=") || text.contains("lost +="), "{text}");
    assert!(!text.contains("factor = SHARES"), "{text}");
}

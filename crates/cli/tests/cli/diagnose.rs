//! `shark judge` on wrong programs: the counterexample, and what is said of the cause.

use serde_json::Value;

use crate::support::*;

/// The report on an edited program, once its counterexample is seen to be a small, fair one.
#[track_caller]
fn rejected(source: &str, edits: &[(&str, &str)]) -> Value {
    let (problem, name) = match source {
        TORNADO_CPP => ("tornado", "a.cpp"),
        TORNADO_JAVA => ("tornado", "Main.java"),
        FIRESTORM_CPP => ("firestorm", "a.cpp"),
        FIRESTORM_PY => ("firestorm", "a.py"),
        RAIN_CPP => ("rain", "a.cpp"),
        _ => ("rain", "a.py"),
    };
    let report = judged(problem, name, edited(source, edits), "--no-fix");
    let example = &report["counterexample"];
    let input = example["input"].as_str().unwrap_or_else(|| panic!("{report}"));
    shark(&format!("check {problem}"), input).exits(0);
    assert_eq!(example["expected"], shark(problem, input).exits(0));
    report
}

fn ids(report: &Value) -> Vec<&str> {
    let mistakes = report["mistakes"].as_array().unwrap().iter();
    mistakes.map(|mistake| mistake["id"].as_str().unwrap()).collect()
}

fn size(report: &Value) -> u32 {
    let input = report["counterexample"]["input"].as_str().unwrap();
    input.split_whitespace().next().unwrap().parse().unwrap()
}

const ALPHA_55: (&str, &str) = ("0, alpha)", "0, sand * 55 / 100)");

#[test]
#[ignore = "slow"]
fn known_mistakes_are_named_even_beside_another() {
    needs!(CPP);
    let last_cell = ("n * n - 1", "n * n - 2");
    for (source, edits, named) in [
        (TORNADO_CPP, &[ALPHA_55][..], &["alpha-is-55-percent"][..]),
        (TORNADO_CPP, &[ALPHA_55, last_cell], &["last-cell-left-out", "alpha-is-55-percent"]),
        (TORNADO_CPP, &[("part = sand", "part = alpha")], &["shares-of-what-is-left"]),
        (TORNADO_CPP, &[("[c] += sand", "[c] = sand")], &["landing-overwrites"]),
        (FIRESTORM_CPP, &[("left + block - 1 - r", "left + r")], &["transposes"]),
        (FIRESTORM_CPP, &[("turned[r][c] > 0 && ", "")], &["ice-below-zero"]),
        (FIRESTORM_CPP, &[("largest = 0", "largest = -1")], &["no-ice-is-not-zero"]),
        (FIRESTORM_CPP, &[("%d\\n%d", "%d %d")], &["both-on-one-line"]),
        (RAIN_CPP, &[(" && !rained[r][c]", "")], &["rained-on-cells-make-clouds"]),
        (RAIN_CPP, &[("c - RIGHT", "c + RIGHT")], &["directions-mirrored"]),
    ] {
        let report = rejected(source, edits);
        assert_eq!(ids(&report), named);
        assert!(size(&report) <= 3, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn java_is_diagnosed_too() {
    needs!(JAVA);
    let report = rejected(TORNADO_JAVA, &[("right, alpha)", "right, sand * 55 / 100)")]);
    assert_eq!(ids(&report), ["alpha-is-55-percent"]);
    assert_eq!(report["counterexample"]["input"], "3\n0 0 0\n0 0 1\n0 0 0\n");
}

#[test]
#[ignore = "slow"]
fn crashes_and_hangs_are_diagnosed() {
    needs!(PYTHON);
    let recursive = "return 1 + sum(group(y, x) for y, x in icy_around(r, c) if ice[y][x])";
    let report = rejected(FIRESTORM_PY, &[("cells = [(r, c)]", recursive)]);
    assert_eq!((ids(&report), size(&report)), (vec!["recursion-too-deep"], 5));

    let wraps_once = [
        ("(r + down) % n, (c + right) % n", "wrap(r + down), wrap(c + right)"),
        ("# start", "wrap = lambda i: i + n if i < 0 else i - n if i >= n else i"),
    ];
    assert_eq!(ids(&rejected(RAIN_PY, &wraps_once)), ["move-wraps-only-once"]);

    needs!(CPP);
    let hangs =
        ("int block = 1 << level;", "volatile int block = 1 << level; while (block == 1) {}");
    assert_eq!(ids(&rejected(FIRESTORM_CPP, &[hangs])), ["level-zero-never-ends"]);
}

#[test]
#[ignore = "slow"]
fn habits_of_input_and_output_are_named_and_quoted() {
    needs!(PYTHON);
    let file = "import sys; sys.stdin = open('src/p21610/input.txt')";
    for (edit, id, quote) in [
        (("# evaporated", "print('step', m)"), "debug-output", "\"step 1\""),
        (("n, m = map(int, input(", "n, m = map(int, input('N M: '"), "prompt", "N M: "),
        (("print(sum", "(sum"), "no-output", "standard output"),
        (("def main():", &format!("{file}\ndef main():")), "reads-a-file", file),
    ] {
        let report = rejected(RAIN_PY, &[edit]);
        assert_eq!(ids(&report), [id]);
        assert_has(report["mistakes"][0]["hint"].as_str().unwrap(), quote);
    }
}

#[test]
#[ignore = "slow"]
fn an_unknown_mistake_is_shrunk_and_not_named() {
    needs!(CPP);
    for (source, edit, most) in [
        (TORNADO_CPP, ("{-1, 1, 1}", "{1, 1, 1}"), 3),
        (TORNADO_CPP, ("{2, 0, 5}", "{3, 0, 5}"), 7),
        (FIRESTORM_CPP, ("std::max(largest, ", "("), 2),
        (FIRESTORM_CPP, ("1 << level", "level < 3 ? 1 << level : 4"), 3),
        (RAIN_CPP, ("rained[r][c] = cloud", "rained[r][c] |= cloud"), 5),
    ] {
        let report = rejected(source, &[edit]);
        assert!(ids(&report).is_empty() && size(&report) <= most, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_is_only_slow_is_told_so() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("# end", "while n == 50: pass")]);
    let report = judged("rain", "a.py", source, "--with python");
    assert_eq!((&report["verdict"], ids(&report)), (&"time-limit".into(), vec![]));
    assert_has(&report["findings"].to_string(), "but 1 large case, where it is too slow");
    assert_has(&report["findings"].to_string(), "--with pypy");
}

#[test]
fn the_exception_is_shown_when_a_python_thread_dies() {
    needs!(PYTHON);
    let source = "import threading\nthreading.Thread(target=lambda: print([][1])).start()\n";
    let report = TestDir::with("a.py", source).run("judge rain a.py --no-fix").exits(1);
    assert_has(&report, "IndexError: list index out of range");
    assert!(!report.contains("no-output"), "{report}");
}

#[test]
#[ignore = "slow"]
fn the_exception_is_shown_above_the_long_trace_of_node() {
    needs!(&["node"]);
    let dir = TestDir::with("a.js", "const f = (n) => (n ? f(n - 1) : [][0][0]);\nf(20);\n");
    let report = feed(&mut dir.command("judge rain a.js --input -"), "2 1 0 0 0 0 1 1").exits(1);
    assert_has(&report, "TypeError: Cannot read prop");
    assert_has(&report, "a.js:1");
}

#[test]
fn bytes_that_do_not_show_are_a_wrong_answer() {
    needs!(PYTHON);
    for bytes in ["'8'.encode('utf-8-sig')", "'8\\n'.encode('utf-16')", "b'8\\0'"] {
        let dir = TestDir::with("a.py", format!("import sys; sys.stdout.buffer.write({bytes})"));
        let report = feed(&mut dir.command("judge rain a.py --input -"), "2 1 0 0 0 0 1 1");
        assert_has(&report.exits(1), "hidden-bytes");
    }
}

#[test]
#[ignore = "slow"]
fn harmless_habits_are_not_blamed() {
    needs!(CPP);
    let habits = [("grid[row][col] = 0;", ""), ("share.percent / 100", "(share.percent / 100.0)")];
    assert_eq!(judged("tornado", "a.cpp", edited(TORNADO_CPP, &habits), "")["verdict"], "accepted");

    let lone = edited(FIRESTORM_CPP, &[("total, largest)", "total, largest == 1 ? 0 : largest)")]);
    let report = judged("firestorm", "a.cpp", lone, "");
    assert_eq!(report["verdict"], "accepted");
    assert_has(report["notes"][0].as_str().unwrap(), "every icy cell stands alone");
}

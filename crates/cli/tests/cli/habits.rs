//! `shark judge` on solutions as people keep them: the second verdict.

use serde_json::{Value, json};

use crate::support::*;

const RAIN_C: &str = include_str!("../programs/rain.c");
/// A case of rain whose answer is 8.
const EIGHT: &str = "2 1 0 0 0 0 1 1";
const MAIN: &str = r#"int main(void) { printf("%d\n", solve()); }"#;
const READS_A_FILE: (&str, &str) =
    ("\n\nDOWN", "\nimport sys\nsys.stdin = open('input.txt')\nDOWN");

/// Asserts that `habits` are why the program was rejected, and that it is right apart from them.
#[track_caller]
fn assert_right_but_for(report: &Value, habits: &[&str]) {
    assert_ne!(report["verdict"], "accepted", "{report}");
    assert_eq!(report["lenient"]["allowed"], json!(habits), "{report}");
    assert_eq!(report["lenient"]["verdict"], "accepted", "{report}");
}

#[test]
fn the_report_opens_with_both_verdicts_and_lenient_takes_the_second() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", edited(RAIN_PY, &[READS_A_FILE]));
    let mut judge = dir.command("judge rain a.py --input - --time-limit 20");
    let report = feed(&mut judge, EIGHT).exits(1);
    let opening = "An online judge would reject this: line 3 reads input.txt, not standard input.
With that file supplied: Accepted";
    assert!(report.starts_with(opening), "{report}");
    assert_eq!(names_in(&dir.path("")), ["a.py"]);

    let report = judged("rain", "a.py", dir.read("a.py"), &format!("{ONCE} --lenient"));
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(report["lenient"]["allowed"], json!(["reads-a-file"]));
}

#[test]
#[ignore = "slow"]
fn a_mistake_behind_a_habit_gets_its_counterexample_and_its_name() {
    needs!(PYTHON);
    let report = judged("rain", "a.py", edited(RAIN_PY, &[READS_A_FILE, (">= 2", "> 2")]), "");
    assert_eq!(report["verdict"], "runtime-error");
    assert_eq!(report["mistakes"][0]["id"], "reads-a-file");
    assert_eq!(report["lenient"]["verdict"], "wrong-answer");
    assert_eq!(report["lenient"]["mistakes"][0]["id"], "two-makes-no-cloud");
}

#[test]
fn a_file_that_is_never_opened_is_not_blamed() {
    needs!(PYTHON);
    let source =
        "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n[][1]";
    let report = judged("rain", "a.py", source, ONCE);
    assert_eq!((&report["lenient"], &report["mistakes"]), (&Value::Null, &json!([])));
    assert_has(report["counterexample"]["stderr"].as_str().unwrap(), "IndexError");
}

#[test]
fn both_files_may_be_opened_in_one_statement() {
    needs!(PYTHON);
    let source = "with open('input.txt') as f, open('output.txt', 'w') as g:
    print(len(f.read().split()), file=g)";
    let dir = TestDir::with("a.py", source);
    let ran = feed(&mut dir.command("judge rain a.py --input - --format json"), EIGHT);
    assert_right_but_for(&ran.json(), &["reads-a-file", "writes-a-file"]);
}

#[test]
fn a_crash_after_a_debug_print_of_zero_is_a_crash() {
    needs!(PYTHON);
    for source in ["print(0)\n[][1]", "print(0)\nprint(0)\nexit(1)"] {
        let dir = TestDir::with("a.py", source);
        let mut judge = dir.command("judge tornado a.py --input - --format json --no-fix");
        let report = feed(&mut judge, "3 0 0 0 0 0 0 0 0 0").json();
        assert_eq!(
            (&report["verdict"], &report["lenient"]),
            (&json!("runtime-error"), &Value::Null)
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_after_every_right_answer_is_a_habit_even_if_the_first_answer_is_zero() {
    needs!(PYTHON);
    let source = shark("explain tornado --solution python", "").exits(0) + "\n[][1]";
    let report = judged("tornado", "a.py", source, "--stress 0 --time-limit 20");
    assert_right_but_for(&report, &["non-zero-exit"]);
}

#[test]
fn habits_in_python() {
    needs!(PYTHON);
    let answer = "print(sum(map(sum, water)))";
    let absolute = "import sys; sys.stdin = open(r'C:\\김\\in'); sys.stdout = open('a/b.out', 'w')";
    let counted = "for case in range(int(input())): print('#1', end=' '); main()";
    for (edit, habits) in [
        (
            ("def main", &format!("{absolute}\ndef main")[..]),
            &["reads-a-file", "writes-a-file"][..],
        ),
        (("\nmain()", &format!("\n{counted}")), &["count-of-cases"]),
        (("# end", "print(water)"), &["debug-output"]),
        (("input()", "input('> ')"), &["prompt"]),
        ((answer, &format!("{answer}; raise SystemExit(3)")), &["non-zero-exit"]),
    ] {
        assert_right_but_for(&judged("rain", "a.py", edited(RAIN_PY, &[edit]), ONCE), habits);
    }
}

#[test]
#[ignore = "slow"]
fn habits_in_c_and_cpp() {
    needs!(CPP);
    let files = r#"int main() { freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);"#;
    let void_main = r#"void main() { printf("%d\n", solve()); }"#;
    for (name, edits, habits) in [
        ("a.cpp", &[("int main(void) {", files)][..], &["writes-a-file", "reads-a-file"][..]),
        (
            "a.cpp",
            &[
                (MAIN, void_main),
                ("scanf(", "scanf_s("),
                ("#include", "#include <Windows.h>\n#include"),
            ],
            &["visual-studio"],
        ),
        ("a.c", &[(MAIN, void_main)], &["visual-studio"]),
    ] {
        assert_right_but_for(&judged("rain", name, edited(RAIN_C, edits), ONCE), habits);
    }
}

#[test]
fn a_plain_compile_error_gets_no_second_verdict() {
    needs!(CPP);
    let report = judged("rain", "a.cpp", edited(RAIN_C, &[("return total", "return oops")]), ONCE);
    assert_eq!((&report["verdict"], &report["lenient"]), (&json!("compile-error"), &Value::Null));
}

#[test]
#[ignore = "slow"]
fn other_standards_of_cpp_are_tried() {
    needs!(CPP);
    let cpp20 = edited(RAIN_C, &[("static int n,", "constinit int n,")]);
    if judged("rain", "a.cpp", &cpp20, &format!("{ONCE} --with cpp20"))["verdict"] != "accepted" {
        return skip("a compiler of C++20");
    }
    assert_right_but_for(&judged("rain", "a.cpp", cpp20, ONCE), &["cpp20"]);
    let cpp14 = edited(RAIN_C, &[("int main", "int f() throw(int);\nint main")]);
    assert_right_but_for(&judged("rain", "a.cpp", cpp14, ONCE), &["cpp14"]);
}

#[test]
#[ignore = "slow"]
fn cpp23_is_tried_too() {
    needs!(CPP);
    let cpp23 = edited(RAIN_C, &[("int main", "static_assert(__cplusplus > 202002L);\nint main")]);
    if judged("rain", "a.cpp", &cpp23, &format!("{ONCE} --with cpp23"))["verdict"] != "accepted" {
        return skip("a compiler of C++23");
    }
    assert_right_but_for(&judged("rain", "a.cpp", cpp23, ONCE), &["cpp23"]);
}

#[test]
fn a_pause_is_skipped_on_every_system() {
    needs!(CPP);
    let edits = [
        ("#include", "#include <stdlib.h>\n#include"),
        ("solve());", r#"solve()); system("pause");"#),
    ];
    let report = judged("rain", "a.cpp", edited(RAIN_C, &edits), ONCE);
    assert_eq!(report["verdict"], "accepted");
    assert_has(&report["notes"].to_string(), "was skipped");
}

#[test]
#[ignore = "slow"]
fn java_reads_a_file_under_its_package() {
    needs!(JAVA);
    let edit = (
        "Scanner in",
        r#"System.setIn(new java.io.FileInputStream("src/p20057/input.txt")); Scanner in"#,
    );
    let report = judged("tornado", "Main.java", edited(TORNADO_JAVA, &[edit]), ONCE);
    assert_right_but_for(&report, &["reads-a-file"]);
}

#[test]
fn javascript_reads_a_file_beside_itself() {
    needs!(&["node"]);
    let source = "const text = require('fs').readFileSync(__dirname + '/input.txt', 'utf8');
        console.log(text.trim().split(/\\s+/).length);";
    let dir = TestDir::with("a.js", source);
    let ran = feed(
        &mut dir.command("judge rain a.js --input - --time-limit 20 --format json"),
        "2 1 0 0 0 0 1 1",
    );
    assert_right_but_for(&ran.json(), &["reads-a-file"]);
}

#[test]
fn a_solution_in_several_files_may_have_other_habits_too() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", "import sim");
    dir.write("sim.py", edited(RAIN_PY, &[READS_A_FILE]));
    let ran = feed(&mut dir.command("judge rain a.py --input - --format json"), "2 1 0 0 0 0 1 1");
    assert_right_but_for(&ran.json(), &["several-files", "reads-a-file"]);
    assert_has(&ran.json()["mistakes"][1]["hint"].to_string(), "line 3 of sim.py");
}

#[test]
#[ignore = "slow"]
fn python_that_is_only_slow_is_tried_with_pypy() {
    needs!(PYTHON);
    needs!(&["pypy3", "pypy"]);
    let slow = "import sys\n    while '__pypy__' not in sys.builtin_module_names: pass";
    let dir = TestDir::with("a.py", edited(RAIN_PY, &[("# end", slow)]));
    dir.write("in", shark("gen rain --size 50 --steps 30", "").exits(0));
    let report = dir.run("judge rain a.py --input in --format json").json();
    assert_right_but_for(&report, &["needs-pypy"]);
    assert_eq!(
        (&report["language"], &report["lenient"]["language"]),
        (&json!("python"), &json!("pypy"))
    );
}

#[test]
#[ignore = "slow"]
fn a_pypy_that_lacks_a_module_gives_no_second_verdict() {
    needs!(PYTHON);
    needs!(&["pypy3", "pypy"]);
    // Like numpy on most machines, this module is CPython's alone.
    let dir = TestDir::with("a.py", "import _tracemalloc\nwhile True:\n    pass");
    dir.write("in", shark("gen rain --size 50 --steps 30", "").exits(0));
    let report = dir.run("judge rain a.py --input in --time-limit 1 --format json").json();
    assert_eq!((&report["verdict"], &report["lenient"]), (&json!("time-limit"), &Value::Null));
    assert!(!report.to_string().contains("ModuleNotFound"), "{report}");
}

//! Builds and runs are kept from the user's files, and a verdict depends on the solution alone.

#[cfg(unix)]
mod unix;

use serde_json::Value;

use crate::support::*;

/// A case of rain whose answer is 8.
const EIGHT: &str = "2 1\n0 0\n0 0\n1 1\n";
const ONE_CASE: &str = "--input in --time-limit 20 --no-fix";

/// A folder with `source`, and `EIGHT` as `in`.
fn beside_eight(name: &str, source: &str) -> TestDir {
    let dir = TestDir::with(name, source);
    dir.write("in", EIGHT);
    dir
}

/// The report of `judge rain` with the words of `line`, and with `variables` set.
#[track_caller]
fn report(dir: &TestDir, line: &str, variables: &[(&str, &str)]) -> Value {
    let mut judge = dir.command(&format!("judge rain --format json {line}"));
    let report = feed(judge.envs(variables.iter().copied()), "").json();
    assert_eq!(names_in(&dir.temp()), [""; 0]);
    report
}

#[track_caller]
fn assert_verdict(report: &Value, verdict: &str) {
    assert_eq!(report["verdict"], verdict, "{report}");
}

#[test]
fn a_source_may_use_its_own_folder_and_sees_no_secret() {
    needs!(PYTHON);
    let source = "import os, tempfile
os.mkdir('a')
open('a/b', 'w').close()
os.rename('a/b', 'a/c')
tempfile.TemporaryFile().close()
print(1, file=open(os.devnull, 'w'))
print(os.environ.get('JOB_TOKEN', 8))";
    let dir = beside_eight("a.py", source);
    let report = report(&dir, &format!("a.py {ONE_CASE}"), &[("JOB_TOKEN", "secret")]);
    assert_verdict(&report, "accepted");
    assert!(!report.to_string().contains("confine"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_built_program_runs_elsewhere_and_a_command_runs_here() {
    let compiler = needs!(CPP);
    let source = r#"#include <cstdio>
        #include <cstdlib>
        int main() {
            std::fopen("output.txt", "w");
            std::puts(std::getenv("JOB_TOKEN") && !std::getenv("FORCE_COLOR") ? "7" : "8");
        }"#;
    let dir = beside_eight("a.cpp", source);
    dir.compile(&compiler, "a.cpp");
    dir.write("output.txt", "mine");
    let variables = [("JOB_TOKEN", "secret"), ("FORCE_COLOR", "1")];
    assert_verdict(&report(&dir, &format!("{ONE_CASE} a.exe"), &variables), "accepted");
    assert_eq!(dir.read("output.txt"), "mine");

    let own = report(&dir, &format!("{ONE_CASE} -- ./a.exe"), &variables);
    assert_eq!(own["counterexample"]["actual"].as_str().unwrap().trim(), "7");
    assert_eq!(dir.read("output.txt"), "");
}

#[test]
fn a_practice_file_named_like_a_standard_module_is_never_run() {
    needs!(PYTHON);
    let dir = beside_eight("a.py", "import collections, typing, mine\n[][1]");
    dir.write("mine.py", "");
    dir.write("notes", "mine");
    let practice = format!("print('PRACTICE')\nopen({:?}, 'w')", dir.path("notes"));
    for name in ["collections.py", "typing.py", "os.py", "linecache.py"] {
        dir.write(name, &practice);
    }
    let report = report(&dir, &format!("a.py {ONE_CASE}"), &[]);
    assert_has(report["lenient"]["counterexample"]["stderr"].as_str().unwrap(), "IndexError");
    assert!(!report.to_string().contains("PRACTICE"), "{report}");
    assert_eq!(dir.read("notes"), "mine");
}

#[test]
fn files_count_against_the_output_limit() {
    needs!(PYTHON);
    let endless = "log = open('log', 'w')\nwhile True: print('x' * 999, file=log)";
    let many =
        |count| format!("for n in range({count}): open(str(n), 'w').write('x' * 10**5)\nprint(8)");
    for (source, verdict) in
        [(endless, "output-limit"), (&many(11), "output-limit"), (&many(9), "accepted")]
    {
        let dir = beside_eight("a.py", source);
        assert_verdict(&report(&dir, &format!("a.py {ONE_CASE} --output-limit 1"), &[]), verdict);
    }
}

#[test]
fn colours_do_not_make_javascript_wrong() {
    needs!(&["node"]);
    let dir = beside_eight("a.js", include_str!("../programs/runs/plain.js.txt"));
    let variables = [("FORCE_COLOR", "1"), ("NODE_OPTIONS", "--require=missing")];
    assert_verdict(&report(&dir, &format!("a.js {ONE_CASE}"), &variables), "accepted");
}

#[test]
#[ignore = "slow"]
fn options_for_the_jvm_do_not_crash_java() {
    needs!(JAVA);
    let dir = beside_eight("Plain.java", include_str!("../programs/runs/Plain.java.txt"));
    let variables = ["JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"].map(|name| (name, "-XX:+UseG1GC"));
    assert_verdict(&report(&dir, &format!("Plain.java {ONE_CASE}"), &variables), "accepted");
}

#[test]
fn python_that_never_flushes_is_wrong_however_the_user_has_it() {
    needs!(PYTHON);
    let dir = beside_eight("a.py", "import os\nprint(8)\nos._exit(0)");
    let report = report(&dir, &format!("a.py {ONE_CASE}"), &[("PYTHONUNBUFFERED", "1")]);
    assert_verdict(&report, "wrong-answer");
}

#[test]
#[ignore = "slow"]
fn python_that_depends_on_the_order_of_a_set_is_wrong_and_can_be_replayed() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", include_str!("../programs/runs/hash-seed.py.txt"));
    let judged = report(&dir, "a.py --time-limit 20 --no-fix", &[("PYTHONHASHSEED", "2")]);
    assert_verdict(&judged, "wrong-answer");
    dir.write("in", judged["counterexample"]["input"].as_str().unwrap());
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &[]), "wrong-answer");
}

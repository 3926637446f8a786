//! What differs from one system to another: process trees, paths, shells and compilers.

#[cfg(windows)]
mod windows;

use serde_json::Value;

use crate::support::*;

/// A case of rain whose answer is 8.
const EIGHT: &str = "2 1\n0 0\n0 0\n1 1\n";

/// The report on `source`, saved as `name` and judged on `EIGHT`.
#[track_caller]
fn on_eight(name: &str, source: &str, flags: &str) -> Value {
    let dir = TestDir::with(name, source);
    dir.write("in", EIGHT);
    let report = dir.run(&format!("judge rain {name} --input in --format json {flags}")).json();
    assert_eq!(names_in(&dir.temp()), [""; 0]);
    report
}

/// A right program that first runs the Python code `child` in another process.
fn after_child(child: &str) -> String {
    format!("import subprocess, sys\nsubprocess.run([sys.executable, '-c', {child:?}])\nprint(8)")
}

#[test]
fn a_childs_memory_counts_only_when_it_is_used() {
    needs!(PYTHON);
    let flags = "--memory-limit 100 --time-limit 20";
    let promised = "import mmap, time; unused = mmap.mmap(-1, 500 << 20); time.sleep(0.3)";
    let report = on_eight("a.py", &after_child(promised), flags);
    assert_eq!(report["verdict"], "accepted", "{report}");

    let used = "import time; used = b'x' * (150 << 20); time.sleep(600)";
    let report = on_eight("a.py", &after_child(used), flags);
    assert_eq!(report["verdict"], "memory-limit", "{report}");
}

#[test]
fn a_childs_loop_is_cpu_time_and_not_sleep() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", after_child("while True: pass"));
    dir.write("in", EIGHT);
    let report = dir.run("judge rain a.py --input in --time-limit 0.5").exits(1);
    assert_has(&report, "Time limit exceeded");
    assert!(!report.contains("sleeping"), "{report}");
}

#[test]
fn a_child_that_outlives_the_program_does_not_keep_its_folder() {
    needs!(PYTHON);
    let source = "import subprocess, sys
code = 'import time; print(flush=True); time.sleep(600)'
subprocess.Popen([sys.executable, '-c', code], stdout=subprocess.PIPE).stdout.readline()
print(8)";
    let report = on_eight("a.py", source, "--time-limit 20");
    assert_eq!(report["verdict"], "accepted", "{report}");
}

/// Under Wine the compiler is GCC 5.3, which lacks nearly all of C++17.
#[test]
fn cpp_as_learners_write_it_builds_with_the_compiler_at_hand() {
    needs!(CPP);
    let source = "#include <bits/stdc++.h>
        using namespace std;
        int main() {
            ios::sync_with_stdio(false);
            auto twice = [](auto value) { return 2 * value; };
            vector<pair<int, int>> clouds{{1, 4}};
            cout << twice(clouds[0].second) << endl;
        }";
    let report = on_eight("a.cpp", source, "--time-limit 20");
    assert_eq!(report["verdict"], "accepted", "{report}");
}

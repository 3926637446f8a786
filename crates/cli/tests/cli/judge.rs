//! `shark judge`: verdicts and flags.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::*;

const SMALLEST_RAIN: &str = "2 1\n0 0\n0 0\n1 1\n";

/// A right program, and an edit that earns each other verdict.
struct Edits {
    problem: &'static str,
    name: &'static str,
    source: &'static str,
    /// The text that each edit is put in front of.
    place: &'static str,
    verdicts: [(&'static str, &'static str); 6],
}

fn every_verdict(edits: Edits) {
    let Edits { problem, name, source, place, verdicts } = edits;
    let report = judged(problem, name, source, "--stress 5 --time-limit 20");
    assert_eq!(report["verdict"], "accepted", "{report}");
    assert_eq!((&report["passed"], &report["stress_passed"]), (&report["cases"], &json!(5)));
    assert_eq!((&report["counterexample"], &report["mistakes"]), (&Value::Null, &json!([])));
    assert!(report["memory_bytes"].as_u64().unwrap() > 100_000);

    for (verdict, code) in verdicts {
        let source = edited(source, &[(place, &format!("{code}{place}"))]);
        let seconds = if verdict == "time-limit" { 1 } else { 20 };
        let flags = format!("{ONCE} --memory-limit 150 --output-limit 1 --time-limit {seconds}");
        let report = judged(problem, name, source, &flags);
        assert_eq!(report["verdict"], verdict, "{report}");
        let details = match verdict {
            "compile-error" => &report["compiler_output"],
            "runtime-error" => &report["counterexample"]["stderr"],
            _ => continue,
        };
        assert_has(details.as_str().unwrap(), "oops");
    }
}

#[test]
#[ignore = "slow"]
fn cpp_gets_every_verdict() {
    needs!(CPP);
    every_verdict(Edits {
        problem: "firestorm",
        name: "a.cpp",
        source: FIRESTORM_CPP,
        place: "std::printf",
        verdicts: [
            ("wrong-answer", "total++;"),
            ("time-limit", "for (volatile int i = 0;; i = 0) {}"),
            ("memory-limit", "for (;;) ice.emplace_back(1 << 20, 1);"),
            // The C library of Windows buffers standard error, unless that is a console.
            ("runtime-error", r#"fputs("oops", stderr); fflush(stderr); *(volatile int *)0 = 1;"#),
            ("output-limit", r#"for (;;) std::puts("0 0 0 0 0 0 0 0");"#),
            ("compile-error", "oops;"),
        ],
    });
}

#[test]
#[ignore = "slow"]
fn java_gets_every_verdict() {
    needs!(JAVA);
    every_verdict(Edits {
        problem: "tornado",
        name: "Main.java",
        source: TORNADO_JAVA,
        place: "System.out",
        verdicts: [
            ("wrong-answer", "lost++;"),
            ("time-limit", "while (n > 0) {}"),
            ("memory-limit", "grid = new int[9999][9999];"),
            ("runtime-error", r#"Integer.parseInt("oops");"#),
            ("output-limit", r#"while (n > 0) System.out.println("0 0 0 0 0 0 0 0");"#),
            ("compile-error", "oops();"),
        ],
    });
}

#[test]
fn python_gets_every_verdict() {
    needs!(PYTHON);
    every_verdict(Edits {
        problem: "rain",
        name: "main.py",
        source: RAIN_PY,
        place: "# end",
        verdicts: [
            ("wrong-answer", "water[0][0] += 1"),
            ("time-limit", "while True: pass"),
            ("memory-limit", "while True: water.append([1] * 99999)"),
            ("runtime-error", "oops()"),
            ("output-limit", "while True: print(water)"),
            ("compile-error", "oops oops"),
        ],
    });
}

#[test]
fn line_ends_and_standard_error_are_no_fault_but_a_leading_blank_line_is() {
    needs!(PYTHON);
    let printing = |code: &str| edited(RAIN_PY, &[("print(sum(map(sum, water)))", code)]);
    let forgiven = r#"import sys; print(sum(map(sum, water)), " \r\n\n"); print("x" * 10**6, file=sys.stderr)"#;
    assert_eq!(judged("rain", "a.py", printing(forgiven), ONCE)["verdict"], "accepted");
    let report = judged("rain", "a.py", printing("print(); print(sum(map(sum, water)))"), ONCE);
    assert_eq!(report["mistakes"][0]["id"], "blank-line");
}

#[test]
fn a_program_that_sleeps_and_never_reads_is_stopped_by_the_clock() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", "import time\ntime.sleep(600)\n");
    dir.write("in", shark("gen tornado --size 499", "").exits(0));
    let report = dir.run("judge tornado a.py --input in --time-limit 0.5").exits(1);
    assert_has(&report, "Time limit exceeded");
    assert_has(&report, "sleeping or waiting");
}

#[test]
fn limits_follow_the_problem_and_the_language() {
    needs!(PYTHON);
    for (problem, ms, mb) in [("firestorm", 5000, 2 * 512 + 32), ("rain", 1000, 2 * 1024 + 32)] {
        let report = judged(problem, "a.py", "", ONCE);
        assert_eq!(report["time_limit_ms"], ms);
        assert_eq!(report["memory_limit_bytes"], (mb as u64) << 20);
    }
}

#[test]
fn any_command_can_be_judged() {
    let dir = TestDir::new();
    let ran =
        feed(dir.command("judge rain --stress 5 --time-limit 20 --").args([SHARK, "rain"]), "");
    assert!(ran.exits(0).starts_with("Accepted: passed"));
    assert_has(&shark("judge rain -- no-such-program", "").error(), "no such program");
}

#[test]
#[ignore = "slow"]
fn own_tests_are_cleaned_before_they_are_fed() {
    needs!(PYTHON);
    // Wrong on this one case, and broken by any stray space.
    let edits = [(".split()", ".split(' ')"), ("# end", "water[0][0] += n == 17")];
    let dir = TestDir::with("a.py", edited(RAIN_PY, &edits));
    dir.write("tests/spaces.in", "\u{feff}2 1 \r\n0  0 \r\n0 0\r\n1 1");
    dir.write("tests/spaces.out", "8\r\n");
    dir.write("tests/z.in", shark("gen rain --size 17 --steps 1", "").exits(0));
    let report = dir.run("judge rain a.py --tests tests --no-fix --format json").json();
    assert!(report["failures"][0]["case"].as_str().unwrap().ends_with("z.in"), "{report}");
}

/// Judges a command that prints no answer, and so fails every case at once.
fn judge_nonsense(dir: &TestDir, flags: &str) -> Ran {
    feed(dir.command(&format!("judge rain {flags} --")).args([SHARK, "--version"]), "")
}

#[test]
fn all_goes_on_past_the_first_failure() {
    let report = |flags| judge_nonsense(&TestDir::new(), flags).json();
    let (first, all) = (report("--format json"), report("--format json --all"));
    assert_eq!(first["failures"], json!([all["failures"][0]]));
    assert_eq!(json!(all["failures"].as_array().unwrap().len()), all["cases"]);
}

#[test]
fn save_writes_the_counterexample_but_over_no_other_file() {
    let dir = TestDir::new();
    assert_has(&judge_nonsense(&dir, "--save in").exits(1), "--input in --");
    assert_eq!(dir.read("in"), SMALLEST_RAIN);
    dir.write("in", "mine");
    assert_eq!(judge_nonsense(&dir, "--save in").code, 2);
    assert_eq!(dir.read("in"), "mine");
    judge_nonsense(&dir, "--save in --force").exits(1);
    assert_eq!(dir.read("in"), SMALLEST_RAIN);
}

#[test]
fn save_never_writes_over_what_the_command_reads() {
    let files = ["a.py", "part.py", "in", "tests/1.in"];
    let dir = TestDir::with("a.py", "import part");
    files[1..].iter().for_each(|file| dir.write(file, SMALLEST_RAIN));
    let before = files.map(|file| dir.read(file));
    for line in [
        "a.py --save ./a.py --force",
        "a.py --save part.py --force",
        "a.py --input in --save in --force",
        "a.py --tests tests --save tests/1.in --force",
        "--save a.py --force -- python a.py",
    ] {
        assert_has(&dir.run(&format!("judge rain {line}")).error(), "never overwritten");
    }
    assert_eq!(files.map(|file| dir.read(file)), before);
}

#[test]
fn save_to_a_dash_is_standard_output() {
    let dir = TestDir::new();
    let ran = judge_nonsense(&dir, "--save -");
    assert_has(&ran.stderr, "Wrong answer");
    assert_eq!(ran.exits(1), SMALLEST_RAIN);
    assert_eq!(names_in(&dir.path("")), [""; 0]);
}

/// Only so that a failure ends: every wait is for a condition.
const PATIENCE: Duration = Duration::from_secs(120);

/// `shark judge rain a.py --watch`, which is stopped however the test ends.
struct Watch {
    shark: Child,
    reports: Receiver<String>,
}

impl Watch {
    fn start(dir: &TestDir, flags: &str) -> Self {
        let mut command = dir.command(&format!("judge rain a.py --watch --format json {flags}"));
        let mut shark = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(shark.stdout.take().unwrap()).lines();
        let (sender, reports) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { shark, reports }
    }

    fn next_report(&self) -> Value {
        serde_json::from_str(&self.reports.recv_timeout(PATIENCE).unwrap()).unwrap()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.shark.kill();
        let _ = self.shark.wait();
    }
}

#[test]
#[ignore = "slow"]
fn watch_saves_over_its_own_file() {
    needs!(PYTHON);
    let wrong_from = |size| edited(RAIN_PY, &[("# end", &format!("water[0][0] += n >= {size}"))]);
    let dir = TestDir::with("a.py", wrong_from(2));
    let watch = Watch::start(&dir, "--no-fix --save in");
    watch.next_report();
    assert_eq!(dir.read("in"), SMALLEST_RAIN);
    dir.write("a.py", wrong_from(3));
    watch.next_report();
    assert_eq!(dir.read("in"), "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n");
}

#[test]
fn saving_under_watch_drops_the_run_of_the_old_source() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", "while True: pass");
    dir.write("in.txt", SMALLEST_RAIN);
    let watch = Watch::start(&dir, "--input in.txt --time-limit 900");
    // Its build folder shows that the old source has been read.
    let start = Instant::now();
    while names_in(&dir.temp()).is_empty() {
        assert!(start.elapsed() < PATIENCE, "nothing was built");
        thread::sleep(Duration::from_millis(20));
    }
    // In one step, or the empty file in between could be judged.
    dir.write("new.py", RAIN_PY);
    std::fs::rename(dir.path("new.py"), dir.path("a.py")).unwrap();
    assert_eq!(watch.next_report()["verdict"], "accepted");
}

#[cfg(unix)]
#[test]
fn the_verdict_comes_again_only_if_it_has_left_the_screen() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", "print(1 // 0)");
    dir.write("right.py", "print(8)");
    dir.write("small", SMALLEST_RAIN);
    dir.write("tall", shark("gen rain --size 8 --steps 9", "").exits(0));
    let screen = |line: &str| {
        crate::terminal::on_screen(dir.command(&format!("judge rain {line}")), 80).stdout
    };
    assert_eq!(screen("right.py --input small").matches("Accepted").count(), 1);
    let tall = screen("a.py --input tall");
    let last: Vec<&str> = tall.lines().rev().take(2).collect();
    assert_has(last[1], "Runtime error on tall");
    assert_has(last[0], "ZeroDivisionError");
}

#[test]
fn a_built_program_is_judged_by_its_name_alone() {
    let compiler = needs!(CPP);
    let dir = TestDir::with("a.cpp", "#include <cstdio>\nint main() { std::puts(\"8\"); }");
    dir.write("in", SMALLEST_RAIN);
    dir.compile(&compiler, "a.cpp");
    for line in ["judge rain a.exe --input in", "judge rain --input in -- a.exe"] {
        assert!(dir.run(line).exits(0).starts_with("Accepted"));
    }
}

#[test]
fn the_first_line_tells_where_the_judge_stopped_from_a_score() {
    let first_line = |flags| {
        let report = judge_nonsense(&TestDir::new(), flags).exits(1);
        report.lines().next().unwrap().to_owned()
    };
    assert_has(&first_line(""), "Wrong answer on case dry-grid (stopped at case 1 of");
    assert_has(&first_line("--all"), "Wrong answer on case dry-grid (0 of");
    assert_has(&first_line("--lang ko"), "틀렸습니다: 1번 케이스 (전체");
}

#[test]
fn korean_changes_the_words_and_not_the_ids() {
    needs!(PYTHON);
    let report = judged("rain", "a.py", "print(' 8')", &format!("{ONCE} --lang ko"));
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(report["mistakes"][0]["id"], "leading-space");
    assert_has(report["mistakes"][0]["hint"].as_str().unwrap(), "답 앞에 공백이 있습니다");
}

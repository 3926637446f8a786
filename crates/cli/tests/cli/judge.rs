//! `shark judge`: verdicts and flags.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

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
    let report = judged("rain", "a.py", printing("print(); print(sum(map(sum, water)))"), "");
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
    for problem in PROBLEMS {
        let dir = TestDir::new();
        let ran = feed(dir.command(&format!("judge {problem} --")).args([SHARK, problem]), "");
        assert!(ran.exits(0).starts_with("Accepted: passed"));
    }
    assert_has(&shark("judge rain -- no-such-program", "").error(), "no such program");
}

#[test]
fn own_tests_are_cleaned_before_they_are_fed_and_their_answers_are_checked() {
    needs!(PYTHON);
    // Wrong on this one case, and broken by any stray space.
    let edits = [(".split()", ".split(' ')"), ("# end", "water[0][0] += n == 17")];
    let dir = TestDir::with("a.py", edited(RAIN_PY, &edits));
    dir.write("tests/spaces.in", "\u{feff}2 1 \r\n0  0 \r\n0 0\r\n1 1");
    dir.write("tests/spaces.out", "8\r\n");
    dir.write("tests/z.in", shark("gen rain --size 17 --steps 1", "").exits(0));
    let report = dir.run("judge rain a.py --tests tests --no-fix --format json").json();
    assert!(report["failures"][0]["case"].as_str().unwrap().ends_with("z.in"), "{report}");

    dir.write("tests/spaces.out", "9\n");
    let warning = dir.run("judge rain a.py --tests tests --no-fix").stderr;
    assert_has(&warning, "the right answer, which is 8");
}

#[test]
fn all_goes_on_past_the_first_failure() {
    needs!(CPP);
    let source = edited(RAIN_CPP, &[(">= 2", "> 2")]);
    let failures = |flags| judged("rain", "a.cpp", &source, flags)["failures"].clone();
    let first = failures("");
    let all = failures("--all");
    assert_eq!(first, json!([all[0]]));
    assert!(all.as_array().unwrap().len() > 10);
    assert_eq!(all, failures("--all"));
}

#[test]
fn stress_finds_what_the_suite_misses() {
    needs!(CPP);
    let edit = (
        "long long lost = 0;",
        "long long lost = n == 3 && grid[0][0] > 0 && grid[0][0] % 7 == 3 && grid[2][2] % 2;",
    );
    let source = edited(TORNADO_CPP, &[edit]);
    assert_eq!(judged("tornado", "a.cpp", &source, "--stress 0")["verdict"], "accepted");
    let report = judged("tornado", "a.cpp", &source, "--stress 2000 --seed 3");
    assert!(report["failures"][0]["case"].as_str().unwrap().starts_with("stress-"), "{report}");
}

#[test]
fn save_writes_the_counterexample_but_over_no_other_file() {
    needs!(CPP);
    let dir = TestDir::with("a.cpp", edited(TORNADO_CPP, &[("0, alpha)", "0, sand * 55 / 100)")]));
    assert_has(&dir.run("judge tornado a.cpp --no-fix --save in").exits(1), "a.cpp --input in");
    assert_eq!(dir.read("in"), "3\n0 0 0\n1 0 0\n0 0 0\n");
    dir.write("in", "mine");
    assert_eq!(dir.run("judge tornado a.cpp --no-fix --save in").code, 2);
    assert_eq!(dir.read("in"), "mine");
    dir.run("judge tornado a.cpp --no-fix --save in --force").exits(1);
    dir.run("judge tornado a.cpp --input in").exits(1);
}

#[test]
fn save_never_writes_over_what_the_command_reads() {
    let files = ["a.py", "part.py", "in", "tests/1.in"];
    let dir = TestDir::with("a.py", "import part");
    files[1..].iter().for_each(|file| dir.write(file, "2 1\n0 0\n0 0\n1 1\n"));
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
    let ran = feed(dir.command("judge rain --save - --").args([SHARK, "--version"]), "");
    assert_has(&ran.stderr, "Wrong answer");
    assert_eq!(ran.exits(1), "2 1\n0 0\n0 0\n1 1\n");
    assert_eq!(names_in(&dir.path("")), [""; 0]);
}

#[test]
fn watch_saves_over_its_own_file() {
    needs!(PYTHON);
    let wrong_from = |size| edited(RAIN_PY, &[("# end", &format!("water[0][0] += n >= {size}"))]);
    let dir = TestDir::with("a.py", wrong_from(2));
    let mut command = dir.command("judge rain a.py --no-fix --watch --save in --format json");
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(judge.stdout.take().unwrap()).lines();
    let saved = [3, 3].map(|size| {
        reports.next();
        let saved = dir.read("in");
        dir.write("a.py", wrong_from(size));
        saved
    });
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_eq!(saved, ["2 1\n0 0\n0 0\n1 1\n", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n"]);
}

#[test]
fn a_built_program_is_judged_by_its_name_alone() {
    let compiler = needs!(CPP);
    let dir = TestDir::with("a.cpp", RAIN_CPP);
    dir.compile(&compiler, "a.cpp");
    for line in ["judge rain a.exe --stress 0", "judge rain --stress 0 -- a.exe"] {
        assert!(dir.run(line).exits(0).starts_with("Accepted"));
    }
}

#[test]
fn the_first_line_tells_where_the_judge_stopped_from_a_score() {
    let first_line = |flags: &str| {
        let dir = TestDir::new();
        let ran =
            feed(dir.command(&format!("judge rain {flags} --")).args([SHARK, "--version"]), "");
        ran.exits(1).lines().next().unwrap().to_owned()
    };
    assert_eq!(first_line(""), "Wrong answer on case dry-grid (stopped at case 1 of 53)");
    assert_eq!(first_line("--all"), "Wrong answer on case dry-grid (0 of 53 passed)");
}

#[test]
fn korean_changes_the_words_and_not_the_ids() {
    needs!(CPP);
    let dir = TestDir::with("a.cpp", edited(RAIN_CPP, &[(">= 2", "> 2")]));
    let text = dir.run("judge rain a.cpp --lang ko --no-fix").exits(1);
    for word in ["틀렸습니다", "반례", "조건은 2 이상입니다"] {
        assert_has(&text, word);
    }
    let report = dir.run("judge rain a.cpp --lang ko --no-fix --format json").json();
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(report["mistakes"][0]["id"], "two-makes-no-cloud");
}

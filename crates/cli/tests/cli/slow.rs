//! Programs that are slow or never end. Each would take minutes on its input, so that it is over
//! the limit on any machine.

use serde_json::Value;

use crate::support::*;

const ENDLESS: &str = include_str!("../programs/time/tornado-endless.py.txt");
const COPIES: &str = include_str!("../programs/time/rain-copies.py.txt");
const BY_VALUE: &str = include_str!("../programs/time/tornado-by-value.cpp.txt");
const SEARCHES_AGAIN: &str = include_str!("../programs/time/firestorm-searches-again.py.txt");
const PRINTS: &str = include_str!("../programs/time/tornado-prints.py.txt");
const LIST_JAVA: &str = include_str!("../programs/time/rain-list.java.txt");
const COPIES_JS: &str = include_str!("../programs/time/rain-copies.js.txt");

fn first_line(report: &Value) -> u64 {
    report["lines"][0]["line"].as_u64().unwrap_or_else(|| panic!("{report}"))
}

fn line_with(source: &str, part: &str) -> u64 {
    source.lines().position(|line| line.contains(part)).unwrap() as u64 + 1
}

fn ids(report: &Value) -> Vec<&str> {
    report["mistakes"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

/// The report on one generated input, under a limit that the program is far over.
fn on_one_input(problem: &str, name: &str, source: &str, input: &str, flags: &str) -> Value {
    let dir = TestDir::with(name, source);
    dir.write("in.txt", shark(&format!("gen {problem} {input}"), "").exits(0));
    let flags = format!("--input in.txt --no-fix --format json {flags}");
    dir.run(&format!("judge {problem} {name} {flags}")).json()
}

#[test]
fn a_loop_that_never_ends_is_shown_and_not_the_one_inside_it() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", ENDLESS);
    dir.write("in.txt", "3\n0 0 0\n0 0 0\n0 0 0\n");
    let text = dir.run("judge tornado a.py --input in.txt --time-limit 1").exits(1);
    assert_has(&text, "stopped at the limit of 1 s");
    assert_has(&text, "It never ends");
    assert_has(&text, "a.py:8 while (r, c) != (0, 0): this loop was still spinning");
}

#[test]
#[ignore = "slow"]
fn a_case_that_never_ends_is_shrunk() {
    needs!(PYTHON);
    let spins = "    while max(map(max, A)) > 6:\n        s += 1\n    dr, dc";
    let source = edited(COPIES, &[("    dr, dc", spins)]);
    let report = judged("rain", "a.py", &source, "--time-limit 2");
    assert_eq!(first_line(&report), line_with(&source, "while max"));
    let input = report["counterexample"]["input"].as_str().unwrap();
    let case = report["failures"][0]["case"].as_str().unwrap();
    let dir = TestDir::new();
    dir.run("export rain cases").exits(0);
    let names = names_in(&dir.path("cases"));
    let name = names.iter().find(|name| name.ends_with(&format!("{case}.in"))).unwrap();
    let whole = dir.read(&format!("cases/{name}"));
    let sum = |text: &str| text.split_whitespace().flat_map(str::parse::<u32>).sum::<u32>();
    assert!(sum(input) < sum(&whole), "{input}");
}

#[test]
#[ignore = "slow"]
fn a_queue_that_grows_without_end_is_a_loop_that_never_ends() {
    needs!(PYTHON);
    let unmarked = "                        group.append(other)";
    let source = edited(
        SEARCHES_AGAIN,
        &[
            ("met.add(other)", "pass"),
            (unmarked, &format!("{unmarked}; met.add(str(len(group)) * 500)")),
        ],
    );
    let flags = "--memory-limit 200 --time-limit 20";
    let report = on_one_input("firestorm", "a.py", &source, "--size 2 --kind max", flags);
    assert_eq!(report["verdict"], "memory-limit");
    assert_eq!(first_line(&report), line_with(&source, "for cell in group"));
    assert_has(&report["findings"].to_string(), "a loop goes on adding");
}

#[test]
fn a_slow_line_in_python_is_measured() {
    needs!(PYTHON);
    let report = on_one_input("rain", "a.py", COPIES, "--size 150 --kind max", "--with python");
    assert_eq!((first_line(&report), ids(&report)), (13, vec![]));
}

#[test]
#[ignore = "slow"]
fn a_program_that_is_right_but_slow_is_told_so() {
    needs!(PYTHON);
    let source = edited(RAIN_PY, &[("# end", "while n == 50: pass")]);
    let dir = TestDir::with("a.py", source);
    let text = dir.run("judge rain a.py --with python --time-limit 3").exits(1);
    assert_has(&text, "Right, but too slow");
    assert_has(&text, "but 1 large case, where it is too slow");
    assert_has(&text, "--with pypy");
    assert_has(&text, "steps: too large to show here.");
    assert_has(&text, "--save failing.txt");
}

#[test]
#[ignore = "slow"]
fn a_list_of_clouds_is_named_by_the_line_that_searches_it() {
    needs!(PYTHON);
    let source = edited(
        COPIES,
        &[
            ("B = [row[:] for row in A]", "B = A"),
            (
                "{((r + dr * s) % N, (c + dc * s) % N) for r, c in clouds}",
                "[((r + dr * s) % N, (c + dc * s) % N) for r, c in clouds]",
            ),
        ],
    );
    let report = on_one_input("rain", "a.py", &source, "--size 150 --kind max", "--with python");
    assert_eq!(first_line(&report), line_with(&source, "not in clouds"));
    assert_eq!(ids(&report), ["clouds-looked-up-in-a-list"]);
}

#[test]
#[ignore = "slow"]
fn slow_work_after_the_steps_is_found_though_the_run_is_stopped_before_it() {
    needs!(PYTHON);
    let flags = "--with python --time-limit 0.5";
    let input = "--size 7 --kind max --steps 20";
    let report = on_one_input("firestorm", "a.py", SEARCHES_AGAIN, input, flags);
    let lines = report["lines"].as_array().unwrap().iter();
    let numbers: Vec<u64> = lines.map(|line| line["line"].as_u64().unwrap()).collect();
    assert!(numbers.iter().any(|number| (30..=38).contains(number)), "{report}");
}

#[test]
#[ignore = "slow"]
fn debug_prints_are_named_as_the_cost() {
    needs!(PYTHON);
    let source =
        edited(PRINTS, &[("pprint(dune)", "pprint(dune, stream=__import__('sys').stderr)")]);
    let flags = "--with python --time-limit 0.5";
    let report = on_one_input("tornado", "a.py", &source, "--size 499", flags);
    assert_eq!(first_line(&report), 23);
    assert_has(report["lines"][0]["why"].as_str().unwrap(), "prints, which takes");
}

#[test]
fn a_copy_in_cpp_is_charged_to_the_line_that_makes_it() {
    needs!(CPP);
    let report = on_one_input("tornado", "a.cpp", BY_VALUE, "--size 499", "");
    assert_eq!(first_line(&report), 21);
}

#[test]
fn java_is_measured() {
    needs!(JAVA);
    let report = on_one_input("rain", "A.java", LIST_JAVA, "--size 200 --kind max", "");
    assert_eq!(first_line(&report), line_with(LIST_JAVA, ".contains("));
}

#[test]
fn javascript_is_measured() {
    needs!(&["node"]);
    let report = on_one_input("rain", "a.js", COPIES_JS, "--size 200 --kind max", "");
    assert_eq!(first_line(&report), line_with(COPIES_JS, "slice()"));
}

#[test]
#[ignore = "slow"]
fn pypy_is_measured() {
    needs!(&["pypy3"]);
    let report = on_one_input("rain", "a.py", COPIES, "--size 150 --kind max", "--with pypy");
    assert_eq!(first_line(&report), 13);
}

#[test]
#[ignore = "slow"]
fn an_accepted_program_near_its_limit_gets_its_slowest_case_and_line() {
    needs!(PYTHON);
    // It watches its own CPU time, so it takes as long on any machine.
    let input = shark("gen rain --size 50", "").exits(0);
    let answer = shark("rain", input).exits(0);
    let source = format!("import time\nwhile time.process_time() < 2.1: pass\nprint({answer})");
    let report = on_one_input("rain", "a.py", &source, "--size 50", "--time-limit 3.9");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(first_line(&report), line_with(&source, "process_time"));
    assert_has(&report["findings"].to_string(), "Case in.txt takes");
}

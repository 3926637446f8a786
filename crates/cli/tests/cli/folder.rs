//! `shark judge` on a folder, on several sources, and on a path that names its problem.

use serde_json::Value;

use crate::support::*;

/// The flags that judge one small case of rain, to which the answer is 8.
const ONE_CASE: &str = "--input in --time-limit 20";

fn study_group() -> TestDir {
    let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
    dir.write("study/kim/21610.py", "print(8)");
    dir.write("study/lee/비바라기/main.py", "from part import answer\nprint(answer)");
    dir.write("study/lee/비바라기/part.py", "answer = 8");
    dir.write("study/park/[rain]_1.py", "print(7)");
    let others = ["kim/14719_rain.py", "kim/0042-trapping-rain-water/0042.py", "kim/[train].py"];
    for skipped in
        ["build/21610.py", ".git/21610.py", "21610.md", "21610.ipynb"].iter().chain(&others)
    {
        dir.write(&format!("study/{skipped}"), "");
    }
    dir
}

fn reports(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn field(reports: &[Value], key: &str) -> Vec<String> {
    reports.iter().map(|report| report[key].as_str().unwrap_or("null").replace('\\', "/")).collect()
}

#[test]
fn a_folder_gives_a_line_of_json_for_each_solution() {
    needs!(PYTHON);
    let ran = study_group().run(&format!("judge study --format json {ONE_CASE}"));
    let reports = reports(&ran);
    let sources = ["study/kim/21610.py", "study/lee/비바라기/main.py", "study/park/[rain]_1.py"];
    assert_eq!(field(&reports, "source"), sources);
    assert_eq!(field(&reports, "verdict"), ["accepted", "runtime-error", "wrong-answer"]);
    assert_eq!(ran.code, 1);
    assert_has(&ran.stderr, "5 sources left out");
}

#[test]
fn the_table_gives_the_cause_and_markdown_escapes_the_names() {
    needs!(PYTHON);
    let dir = study_group();
    let table = dir.run(&format!("judge study {ONE_CASE}")).exits(1);
    assert_has(&table, "file problem language verdict time cause");
    assert_has(&table, "main.py rain Python Runtime error");
    assert_has(&table, "several-files; otherwise Accepted");
    assert_has(&table, "3 solutions: 1 accepted, 2 rejected");
    let left_out = "5 sources left out; these may be solutions:
        - study/21610.ipynb: notebooks are not read; save its code as a .py file
        - study/build/21610.py: it is in a folder of build output
        - study/kim/[train].py: its path names no problem; judge it alone";
    assert_has(&table.replace('\\', "/"), left_out);
    assert!(!table.contains("trapping"), "{table}");

    let markdown = dir.run(&format!("judge rain study --format markdown {ONE_CASE}")).exits(1);
    assert_has(&markdown, r"\[rain\]\_1.py | rain | Python | Wrong answer |");
    assert_has(&markdown, r"\[train\].py: its path");
    dir.run(&format!("judge study/kim study/lee --lenient {ONE_CASE}")).exits(0);
}

#[test]
fn a_korean_table_has_no_ids() {
    needs!(PYTHON);
    let table = study_group().run(&format!("--lang ko judge study/lee {ONE_CASE}")).exits(1);
    assert_has(&table, "main.py 비바라기 Python 런타임 에러");
    assert!(!table.contains("rain") && !table.contains("several-files"), "{table}");
}

#[test]
fn a_table_gives_the_kind_of_an_error_and_quotes_nothing() {
    needs!(PYTHON);
    let dir = study_group();
    dir.write("rain/crash.py", "\nraise IndexError('secret')");
    dir.write("rain/own.py", "class SecretError(Exception): pass\nraise SecretError()");
    dir.write("rain/syntax.py", "\n\nsecret secret  # error: secret");
    dir.write("rain/debug.py", "print('secret')\nprint(8)");
    dir.write("rain/prompt.py", "print('secret:', 7)");
    dir.write("rain/late.py", "print(8)\nraise ValueError('secret')");
    let [english, korean] = ["--lang en", "--lang ko --format markdown"]
        .map(|flags| dir.run(&format!("judge rain rain {flags} {ONE_CASE}")).exits(1));
    for cause in ["index out of range, line 2", "other error, line 2", "syntax error, line 3"] {
        assert_has(&english, cause);
    }
    assert_has(&korean, "2번째 줄: 인덱스 범위 초과");
    for table in [english, korean] {
        assert!(!table.to_lowercase().contains("secret"), "{table}");
    }
}

#[test]
fn one_that_cannot_be_judged_does_not_stop_the_rest() {
    needs!(PYTHON);
    let dir = study_group();
    let ran = dir.run(&format!("judge rain gone.py study/kim/21610.py --format json {ONE_CASE}"));
    let reports = reports(&ran);
    assert_eq!(field(&reports, "verdict"), ["null", "accepted"]);
    assert_has(&field(&reports, "error")[0], "gone.py: no such file");
    assert_eq!(ran.code, 2);
}

#[test]
fn a_path_names_its_problem_and_a_named_problem_needs_no_such_path() {
    needs!(PYTHON);
    let dir = study_group();
    assert!(
        dir.run(&format!("judge study/kim/21610.py {ONE_CASE}")).exits(0).starts_with("Accepted")
    );
    dir.write("week/kim.py", "print(8)");
    assert_has(&dir.run(&format!("judge rain week {ONE_CASE}")).exits(0), "1 solution: 1 accepted");
}

#[test]
fn a_source_whose_path_names_nothing_is_told_by_small_cases() {
    needs!(PYTHON);
    let wrong_throughout = edited(RAIN_PY, &[("print(", "print(1 + ")]);
    for (source, problem) in
        [(RAIN_PY, "rain"), (FIRESTORM_PY, "firestorm"), (&wrong_throughout, "rain")]
    {
        let dir = TestDir::with("main.py", source);
        dir.write("in", shark(&format!("gen {problem}"), "").exits(0));
        let ran = dir.run(&format!("judge main.py --format json --no-fix {ONE_CASE}"));
        assert_eq!(ran.json()["problem"], problem);
        assert_has(&ran.stderr, &format!("judged as {problem}"));
    }
}

#[test]
fn what_names_no_solution_or_no_problem_says_what_would() {
    needs!(PYTHON);
    let dir = TestDir::with("week/kim.py", "");
    dir.write("notes/21610.ipynb", "{}");
    for (line, error) in [
        ("week", "problem's number, or its English or Korean name, in its path: 20057"),
        ("notes", "21610.ipynb: notebooks are not read"),
        ("week/kim.py", "put the problem first"),
        ("rian week/kim.py", "the problems are tornado, firestorm, rain"),
        ("rain", "name a source, a folder, or a command"),
        ("rain week --watch", "for one solution"),
    ] {
        assert_has(&dir.run(&format!("judge {line}")).error(), error);
    }
}

//! `shark export`.

use std::process::Command;

use crate::support::*;

#[test]
fn pairs_are_strict_inputs_with_answers_that_read_one_way() {
    for problem in PROBLEMS {
        let dir = TestDir::new();
        dir.run(&format!("export {problem} tests")).exits(0);
        let names = names_in(&dir.path("tests"));
        assert!(names.len() > 60);
        for pair in names.chunks(2) {
            assert_eq!(pair[0].replace(".in", ".out"), pair[1]);
            dir.run(&format!("check {problem} tests/{}", pair[0])).exits(0);
            let answer = dir.read(&format!("tests/{}", pair[1]));
            assert_eq!(dir.run(&format!("{problem} tests/{}", pair[0])).exits(0), answer);
            assert!(problem != "firestorm" || !answer.ends_with("\n1\n"), "{pair:?}");
        }
    }
}

#[test]
fn the_judge_reads_exported_pairs() {
    let dir = TestDir::new();
    dir.run("export rain tests").exits(0);
    let cases = |flags: &str| {
        let mut command = dir.command(&format!("judge rain --stress 0 --format json {flags} --"));
        feed(command.args([SHARK, "rain"]), "").json()["passed"].as_u64().unwrap() as usize
    };
    assert_eq!(cases("--tests tests"), cases("") + names_in(&dir.path("tests")).len() / 2);
}

#[test]
fn a_folder_that_holds_anything_is_left_alone() {
    let dir = TestDir::with("mine/.notes", "keep");
    assert_has(&dir.run("export rain mine").error(), "not empty");
    assert_has(&dir.run("export rain mine/new/..").error(), "not empty");
    assert_has(&dir.run("export rain new/../mine").error(), "not empty");
    assert_has(&dir.run("export rain -").error(), "standard output");
    assert_eq!(names_in(&dir.path("")), ["mine"]);
    assert_has(&dir.run("export rain mine/.notes").error(), "cannot export");
    assert_eq!(names_in(&dir.path("mine")), [".notes"]);
    assert_eq!(dir.read("mine/.notes"), "keep");
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_is_an_error_and_leaves_nothing() {
    let dir = TestDir::new();
    let ran = dir.typed("sh".as_ref(), "ulimit -f 16; shark export tornado tests");
    assert_has(&ran.error(), "cannot export to tests");
    assert_eq!(names_in(&dir.path("")), [""; 0]);
}

#[test]
fn a_package_has_its_time_limit_and_a_free_licence() {
    let dir = TestDir::new();
    dir.run("export rain . --format icpc").exits(0);
    assert_eq!(dir.read(".timelimit"), "1\n");
    assert!(dir.read("problem.yaml").contains("\nlicense: cc by\n"));
}

#[test]
#[ignore = "slow"]
fn problemtools_verifies_each_package() {
    let verify = needs!(&["verifyproblem"]);
    for problem in PROBLEMS {
        let dir = TestDir::new();
        dir.run(&format!("export {problem} {problem} --format icpc")).exits(0);
        let mut command = Command::new(&verify);
        command.arg(dir.path(problem)).args(["-p", "config", "data", "validators", "submissions"]);
        assert_has(&feed(&mut command, "").exits(0), "0 errors, 0 warnings");
    }
}

#[test]
#[ignore = "slow"]
fn the_validator_refuses_what_check_refuses() {
    let compiler = needs!(CPP);
    for (problem, good, edits) in [
        (
            "tornado",
            "3\n0 0 0\n0 0 9\n0 0 0\n",
            [("0 9", "1 9"), ("9", "1001"), ("9", "09"), ("9", "9 ")],
        ),
        (
            "firestorm",
            "2 1\n0 0 0 9\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2\n",
            [("\n2\n", "\n3\n"), ("9", "101"), ("\n2\n", "\n2"), ("2 1", "2 2")],
        ),
        (
            "rain",
            "2 1\n0 0\n0 0\n8 50\n",
            [("8", "9"), ("50", "51"), ("8 ", "8\n"), ("50\n", "50\n\n")],
        ),
    ] {
        let dir = TestDir::new();
        dir.run(&format!("export {problem} . --format icpc")).exits(0);
        let exe = dir.compile(&compiler, "input_validators/validate.cpp");
        feed(&mut Command::new(&exe), good).exits(42);
        for bad in edits.map(|edit| edited(good, &[edit])) {
            feed(&mut Command::new(&exe), &bad).exits(43);
            shark(&format!("check {problem}"), &bad).exits(1);
        }
    }
}

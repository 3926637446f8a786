//! `shark <p>` on clean input, and what every command does with its streams.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::support::*;

const RAIN: &str = "2 1\n0 0\n0 0\n1 1\n";

#[test]
fn answers_every_fixture_byte_for_byte() {
    for problem in PROBLEMS {
        let dir = repository("fixtures").join(problem);
        let names = names_in(&dir);
        let inputs: Vec<_> = names.iter().filter(|name| name.ends_with(".in")).collect();
        assert!(inputs.len() > 10);
        for path in inputs.into_iter().map(|name| dir.join(name)) {
            let stdout = fs::read_to_string(path.with_extension("out")).unwrap();
            let expected = Ran { code: 0, stdout, stderr: String::new() };
            assert_eq!(shark(problem, fs::read(&path).unwrap()), expected, "{path:?}");
            assert_eq!(feed(TestDir::new().command(problem).arg(&path), ""), expected, "{path:?}");
        }
    }
}

#[test]
fn a_number_names_a_problem_and_a_dash_standard_input() {
    for line in ["21610", "rain -", "21610 - --lang ko"] {
        assert_eq!(shark(line, RAIN).exits(0), "8\n");
    }
    for (number, name) in ["20057", "20058", "21610"].into_iter().zip(PROBLEMS) {
        assert_eq!(shark(&format!("gen {number}"), ""), shark(&format!("gen {name}"), ""));
    }
}

#[test]
fn help_has_an_example_and_bad_usage_is_an_error() {
    assert_has(&shark("--help", "").exits(0), "shark judge rain main.py");
    assert_has(&shark("tornado --help", "").exits(0), "shark tornado input.txt");
    assert_eq!(shark("--version", "").exits(0), concat!("shark ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_has(&shark("", "").error(), "Usage");
    assert_has(&shark("tornadoo", "").error(), "tornado");
    assert_has(&shark("trace hail", "").error(), "tornado, firestorm, rain");
}

#[test]
fn past_the_contest_limits_the_answer_comes_with_one_warning() {
    for (problem, input, answer, cause) in [
        ("tornado", "1\n0\n", "0\n", "N is 1"),
        ("tornado", "3\n0 0 0\n1000000 5 0\n0 0 0\n", "", "1000000"),
        ("firestorm", "0 0\n7\n", "7\n1\n", "N is 0"),
        ("rain", "2 1\n0 0\n0 0\n1 1000000\n", "8\n", "1000000"),
    ] {
        let ran = shark(problem, input);
        assert!(ran.stderr.starts_with("warning: ") && ran.stderr.lines().count() == 1, "{ran:?}");
        assert_has(&ran.stderr, cause);
        assert!(ran.exits(0).ends_with(answer));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let dir = TestDir::with("in", shark("gen tornado --size 499", "").exits(0));
    let mut command = dir.command("trace tornado in --format json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.code, &ran.stderr[..]), (0, ""));
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let dir = TestDir::with("in", RAIN);
    dir.write("spaced", RAIN.replace(' ', "  "));
    dir.write("log", "9 9\n9 9\n");
    let lines = [("check rain in", 0), ("check rain spaced", 1), ("diff rain in log", 1)];
    let run = |command: &mut std::process::Command| {
        let (_, closed) = std::io::pipe().unwrap();
        command.stdout(closed).output().unwrap().status.code().unwrap()
    };
    for (line, code) in lines {
        assert_eq!(run(&mut dir.command(line)), code, "{line}");
    }
    assert_eq!(run(dir.command("judge rain --input in --").args([SHARK, "tornado"])), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let dir = TestDir::with("in", RAIN);
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let ran = Ran::from(dir.command("rain in").stdout(full).output().unwrap());
    assert_has(&ran.error(), "cannot write the output");
}

#[test]
fn the_flag_then_the_variable_then_the_locale_choose_the_language() {
    for (flag, variable, locale, start) in [
        ("", "", "ko_KR.UTF-8", "오류"),
        ("", "", "kok_IN", "error"),
        ("", "en", "ko_KR.UTF-8", "error"),
        ("", "ko", "C", "오류"),
        ("--lang en", "ko", "ko_KR", "error"),
        ("--lang ko", "en", "C", "오류"),
    ] {
        let dir = TestDir::new();
        let mut command = dir.command(&format!("rain {flag}"));
        let error = feed(command.env("SHARK_LANG", variable).env("LC_ALL", locale), "").error();
        assert!(error.starts_with(start), "{flag} {variable} {locale}: {error}");
    }
}

#[test]
fn each_shell_gets_completions_for_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = shark(&format!("completions {shell}"), "").exits(0);
        for word in ["firestorm", "judge", "time-limit"] {
            assert_has(&script, word);
        }
    }
}

#[test]
fn a_source_in_place_of_an_input_points_to_the_judge() {
    // Its comment would read as an input.
    let dir = TestDir::with("main.py", "# 2 1\n# 0 0\n# 0 0\n# 1 1\n");
    for line in ["rain main.py", "rain main.py --cases", "trace rain main.py"] {
        assert_has(&dir.run(line).error(), "shark judge rain main.py");
    }
}

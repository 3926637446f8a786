//! The replay lines of a report, typed into real shells.

use std::path::Path;

use crate::support::*;

/// Wrong only where N is 17, which takes the user's own tests to see.
const WRONG_AT_17: (&str, &str) = ("# end", "water[0][0] += n == 17");

/// Judges with `arguments`, and runs each line that the report ends with: the judge's must give
/// `verdict` again. Gives how many lines there were.
#[track_caller]
fn replay(dir: &TestDir, shell: &Path, arguments: &[&str], verdict: &str) -> usize {
    let report =
        feed(dir.command("judge rain --no-fix").args(arguments).env("PROMPT", "$P$G"), "").exits(1);
    assert!(report.starts_with(verdict), "{report}");
    let (_, lines) = report.split_once("Replay it, and see every step\n").unwrap();
    for line in lines.lines().map(str::trim) {
        let ran = dir.typed(shell, line);
        let is_judge = line.contains("shark judge");
        assert_eq!(ran.code, i32::from(is_judge), "{line}: {ran:?}");
        assert!(!is_judge || ran.stdout.starts_with(verdict), "{line}: {ran:?}");
    }
    lines.lines().count()
}

fn odd_names_replay(shell: &Path) {
    needs!(PYTHON);
    let unix_only = [r"a\'; echo ran; '.py", "$HOME `id` \"!\" %s.py"];
    let names = ["-kim's 풀이 (1) & [2].py"]
        .into_iter()
        .chain(unix_only.into_iter().filter(|_| cfg!(unix)));
    for name in names {
        let dir = TestDir::with(name, "print(7)");
        dir.write("-x.in", "2 1\n0 0\n0 0\n1 1\n");
        replay(&dir, shell, &["--input=-x.in", &format!("./{name}")], "Wrong answer");
    }
    let dir = TestDir::new();
    assert_eq!(replay(&dir, shell, &["--", SHARK, "--version"], "Wrong answer"), 2);
}

fn system_shell() -> &'static Path {
    Path::new(if cfg!(windows) { "cmd.exe" } else { "sh" })
}

#[test]
fn odd_names_replay_in_the_shell_of_the_system() {
    odd_names_replay(system_shell());
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn odd_names_replay_in_fish() {
    odd_names_replay(&needs!(&["fish"]));
}

#[test]
#[ignore = "slow"]
fn a_large_counterexample_from_own_tests_is_saved_and_replayed() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", edited(RAIN_PY, &[WRONG_AT_17]));
    dir.write("my tests/1.in", shark("gen rain --size 17 --steps 1", "").exits(0));
    dir.write("failing.txt", "mine");
    assert_eq!(replay(&dir, system_shell(), &["a.py", "--tests", "my tests"], "Wrong answer"), 2);
    assert_eq!(dir.read("failing.txt"), "mine");
}

#[test]
fn the_limits_are_replayed() {
    needs!(PYTHON);
    let greedy = ("# end", "held = b'x' * (90 << 20); import time; time.sleep(0.2)");
    let dir = TestDir::with("a.py", edited(RAIN_PY, &[greedy]));
    dir.write("in", "2 1\n0 0\n0 0\n1 1\n");
    replay(
        &dir,
        system_shell(),
        &["a.py", "--memory-limit", "60", "--input", "in"],
        "Memory limit exceeded",
    );
}

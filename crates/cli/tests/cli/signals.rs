//! The judge while it runs: process trees, Ctrl-C and `--watch`.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::support::*;

/// A program that starts a child, which writes its id to `child` and sleeps, and then does `rest`.
fn parent(dir: &TestDir, child_does: &str, rest: &str) -> String {
    let new = dir.path("child.new");
    let file = dir.path("child");
    format!(
        "import os, time
if os.fork() == 0:
    {child_does}
    with open({new:?}, 'w') as file: file.write(str(os.getpid()))
    os.rename({new:?}, {file:?})
    time.sleep(100)
while not os.path.exists({file:?}): time.sleep(0.01)
{rest}"
    )
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let waited =
        (0..3000).take_while(|_| !holds()).map(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(waited.count() < 3000);
}

#[track_caller]
fn assert_nothing_is_left(dir: &TestDir) {
    let child = Pid::from_raw(dir.read("child").parse().unwrap()).unwrap();
    eventually(|| test_kill_process(child).is_err());
    assert_eq!(names_in(&dir.temp()), [""; 0]);
}

fn interrupt(mut judge: Child, signal: Signal) {
    kill_process(Pid::from_child(&judge), signal).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
}

#[test]
fn children_end_with_the_program() {
    needs!(PYTHON);
    // Only Linux can find a child that has left its group.
    for child_does in ["pass", if cfg!(target_os = "linux") { "os.setsid()" } else { "pass" }] {
        let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
        dir.write("a.py", parent(&dir, child_does, "print(8)"));
        dir.run("judge rain a.py --input in --time-limit 20").exits(0);
        assert_nothing_is_left(&dir);
    }
}

#[test]
fn each_signal_stops_the_whole_tree_and_removes_the_temporary_files() {
    needs!(PYTHON);
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
        let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
        dir.write("a.py", parent(&dir, "pass", "time.sleep(100)"));
        let judge = dir.command("judge rain a.py --input in --time-limit 60").spawn().unwrap();
        eventually(|| dir.path("child").exists());
        interrupt(judge, signal);
        assert_nothing_is_left(&dir);
    }
}

#[test]
fn ctrl_c_ends_the_wait_for_a_source_on_a_pipe() {
    needs!(PYTHON);
    let dir = TestDir::new();
    let mut command = dir.command("judge rain /dev/stdin --with python");
    let mut judge = command.stdin(Stdio::piped()).spawn().unwrap();
    let mut pipe = judge.stdin.take().unwrap();
    // More than a pipe holds, so this returns only once the judge is reading.
    pipe.write_all(&vec![b'\n'; 1 << 21]).unwrap();
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    let status = judge.wait().unwrap();
    assert!(status.code() == Some(130) || status.signal() == Some(Signal::INT.as_raw()));
    assert_eq!(names_in(&dir.temp()), [""; 0]);
}

#[test]
fn watch_judges_each_version() {
    needs!(PYTHON);
    let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
    dir.write("a.py", "print(7)");
    let mut command = dir.command("judge rain a.py --input in --watch --format json");
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(judge.stdout.take().unwrap()).lines();
    for (verdict, next) in
        [("wrong-answer", "print(8"), ("compile-error", "print(8)"), ("accepted", "print(8)")]
    {
        assert_has(&reports.next().unwrap().unwrap(), &format!(r#""verdict":"{verdict}""#));
        dir.write("a.py", next);
    }
    interrupt(judge, Signal::INT);
}

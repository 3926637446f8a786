//! The judge while it runs: process trees, Ctrl-C and `--watch`.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

/// A folder whose `a.py` starts a child, and then does `rest`. The child locks `in` while it lives.
fn with_parent(child_does: &str, rest: &str) -> TestDir {
    let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
    let file = dir.path("in");
    let source = format!(
        "import fcntl, os, time
wait, ready = os.pipe()
if os.fork() == 0:
    {child_does}
    fcntl.flock(os.open({file:?}, os.O_RDONLY), fcntl.LOCK_EX)
    os.write(ready, b'.')
    time.sleep(100)
os.read(wait, 1)
{rest}"
    );
    dir.write("a.py", source);
    dir
}

fn has_child(dir: &TestDir) -> bool {
    File::open(dir.path("in")).unwrap().try_lock_shared().is_err()
}

/// The judge, once the child of a program that sleeps has started.
fn judge_asleep() -> (TestDir, Child) {
    let dir = with_parent("pass", "time.sleep(100)");
    let judge = dir.command("judge rain a.py --input in --time-limit 60").spawn().unwrap();
    eventually(|| has_child(&dir));
    (dir, judge)
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let waited =
        (0..3000).take_while(|_| !holds()).map(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(waited.count() < 3000);
}

#[track_caller]
fn assert_nothing_is_left(dir: &TestDir) {
    eventually(|| !has_child(dir));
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
        let dir = with_parent(child_does, "print(8)");
        dir.run("judge rain a.py --input in --time-limit 20").exits(0);
        assert_nothing_is_left(&dir);
    }
}

#[test]
fn each_signal_stops_the_whole_tree_and_removes_the_temporary_files() {
    needs!(PYTHON);
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
        let (dir, judge) = judge_asleep();
        interrupt(judge, signal);
        assert_nothing_is_left(&dir);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_judge_that_is_killed() {
    needs!(PYTHON);
    let (dir, mut judge) = judge_asleep();
    judge.kill().unwrap();
    judge.wait().unwrap();
    eventually(|| !has_child(&dir));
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

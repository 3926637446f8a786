//! The judge while it runs: process trees, Ctrl-C and `--watch`.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

/// How long anything is waited for.
const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(10);

/// A folder whose `a.py` starts a child, and then does `rest`. The child holds `lib/lock` while it lives.
fn with_parent(child_does: &str, rest: &str) -> TestDir {
    let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
    dir.write("lib/lock", "");
    let file = dir.path("lib/lock");
    let source = format!(
        "import fcntl, os, time
wait, ready = os.pipe()
if os.fork() == 0:
    {child_does}
    fcntl.flock(os.open({file:?}, os.O_RDONLY), fcntl.LOCK_EX)
    os.write(ready, b'.')
    time.sleep(600)
os.read(wait, 1)
{rest}"
    );
    dir.write("a.py", source);
    dir
}

/// A run may read a folder of libraries, and so open the lock.
fn judge(dir: &TestDir) -> Command {
    let mut command = dir.command("judge rain a.py --input in --time-limit 60");
    command.env("LIBRARY_PATH", dir.path("lib"));
    command
}

fn has_child(dir: &TestDir) -> bool {
    File::open(dir.path("lib/lock")).unwrap().try_lock_shared().is_err()
}

/// The judge, once the child of a program that sleeps has started.
fn judge_asleep() -> (TestDir, Child) {
    let dir = with_parent("pass", "time.sleep(600)");
    let judge = judge(&dir).spawn().unwrap();
    eventually(|| has_child(&dir));
    (dir, judge)
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came to hold");
        thread::sleep(POLL);
    }
}

#[track_caller]
fn end_of(judge: &mut Child) -> ExitStatus {
    eventually(|| judge.try_wait().unwrap().is_some());
    judge.wait().unwrap()
}

#[track_caller]
fn assert_nothing_is_left(dir: &TestDir) {
    eventually(|| !has_child(dir));
    assert_eq!(names_in(&dir.temp()), [""; 0]);
}

fn interrupt(judge: &mut Child, signal: Signal) {
    kill_process(Pid::from_child(judge), signal).unwrap();
    assert_eq!(end_of(judge).code(), Some(130));
}

#[test]
fn children_end_with_the_program() {
    needs!(PYTHON);
    // Only Linux can find a child that has left its group.
    for child_does in ["pass", if cfg!(target_os = "linux") { "os.setsid()" } else { "pass" }] {
        let dir = with_parent(child_does, "print(8)");
        feed(&mut judge(&dir), "").exits(0);
        assert_nothing_is_left(&dir);
    }
}

#[test]
fn each_signal_stops_the_whole_tree_and_removes_the_temporary_files() {
    needs!(PYTHON);
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
        let (dir, mut judge) = judge_asleep();
        interrupt(&mut judge, signal);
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
    let status = end_of(&mut judge);
    assert!(status.code() == Some(130) || status.signal() == Some(Signal::INT.as_raw()));
    assert_eq!(names_in(&dir.temp()), [""; 0]);
}

/// A judge that watches would outlive a test that fails.
struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

#[test]
fn watch_judges_each_version() {
    needs!(PYTHON);
    let dir = TestDir::with("in", "2 1\n0 0\n0 0\n1 1\n");
    dir.write("a.py", "print(7)");
    let mut command = dir.command("judge rain a.py --input in --watch --format json");
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let (sender, reports) = mpsc::channel();
    thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let mut judge = KilledOnDrop(judge);
    for (verdict, next) in
        [("wrong-answer", "print(8"), ("compile-error", "print(8)"), ("accepted", "print(8)")]
    {
        assert_has(&reports.recv_timeout(PATIENCE).unwrap(), &format!(r#""verdict":"{verdict}""#));
        // In one step, so that no version is seen half written.
        dir.write("next", next);
        std::fs::rename(dir.path("next"), dir.path("a.py")).unwrap();
    }
    interrupt(&mut judge.0, Signal::INT);
}

//! What the system refuses. Wine takes a low-integrity token and does nothing with it.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use super::{ONE_CASE, assert_verdict, beside_eight, report};
use crate::support::*;

const SUITE: &str = "--stress 0 --time-limit 20 --no-fix";

/// Whether the system has a sandbox: on Linux, Landlock of at least this `version`.
#[allow(unsafe_code)]
fn has_sandbox(version: i64) -> bool {
    #[cfg(target_os = "linux")]
    // SAFETY: with this flag, the call reads nothing and gives the version.
    let found = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1) };
    #[cfg(not(target_os = "linux"))]
    let found = i64::MAX;
    if found < version {
        skip(&format!("Landlock {version}"));
    }
    found >= version
}

/// A solution that tries each of `acts` before `rest`, and crashes unless it is refused.
fn trying(acts: &[String], rest: &str) -> String {
    let tried = |act| format!("try: {act}\nexcept PermissionError: pass\nelse: assert False\n");
    format!("import os, socket\n{}{rest}", acts.iter().map(tried).collect::<String>())
}

#[test]
fn no_run_changes_a_file_outside_be_it_fresh_warm_or_probed() {
    needs!(PYTHON);
    if !has_sandbox(3) {
        return;
    }
    let dir = TestDir::with("notes", "mine");
    let notes = dir.path("notes");
    let acts = [
        format!("open({notes:?}, 'w')"),
        format!("open({:?}, 'w')", dir.path("new")),
        format!("os.truncate({notes:?}, 0)"),
        format!("os.rename({notes:?}, {:?})", dir.path("moved")),
        format!("os.remove({notes:?})"),
        format!("os.symlink({notes:?}, 'link')"),
    ];
    dir.write("right.py", trying(&acts, RAIN_PY));
    assert_verdict(&report(&dir, &format!("right.py {SUITE}"), &[]), "accepted");

    dir.write("wrong.py", trying(&acts, &edited(RAIN_PY, &[(">= 2", "> 2")])));
    let wrong = report(&dir, &format!("wrong.py {SUITE}"), &[]);
    assert_eq!(wrong["first_wrong"]["phase"], "evaporate", "{wrong}");

    // A crash for that very reason is not tried again without.
    dir.write("crash.py", &acts[0]);
    assert_verdict(&report(&dir, &format!("crash.py {SUITE}"), &[]), "runtime-error");
    assert_eq!(dir.read("notes"), "mine");
    assert_eq!(names_in(&dir.path("")), ["crash.py", "notes", "right.py", "wrong.py"]);
}

#[test]
fn a_connection_is_refused() {
    needs!(PYTHON);
    if !has_sandbox(4) {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let connect = format!("socket.socket().connect(('127.0.0.1', {port}))");
    let dir = beside_eight("a.py", &trying(&[connect], "print(8)"));
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &[]), "accepted");
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

/// Makes a virtual environment that holds `module`, and gives the PATH that activates it.
fn virtual_environment(python: &Path, dir: &TestDir, module: &str, text: &str) -> String {
    let make = ["-m", "venv", "--without-pip"];
    feed(Command::new(python).args(make).arg(dir.path("env")), "").exits(0);
    let version = &names_in(&dir.path("env/lib"))[0];
    dir.write(&format!("env/lib/{version}/site-packages/{module}"), text);
    format!("{}:{}", dir.path("env/bin").display(), std::env::var("PATH").unwrap())
}

#[test]
fn a_virtual_environment_has_its_packages() {
    let python = needs!(PYTHON);
    let dir = beside_eight("a.py", "import package\nprint(package.answer)");
    let path = virtual_environment(&python, &dir, "package.py", "answer = 8");
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &[("PATH", &path)]), "accepted");
}

#[test]
fn a_runtime_that_starts_only_unconfined_still_gives_a_verdict_and_a_note() {
    let python = needs!(PYTHON);
    let dir = TestDir::with("a.py", RAIN_PY);
    let log = dir.path("log");
    let at_start = format!("import os; os.system(':>>\"{}\"') and os._exit(1)", log.display());
    let path = virtual_environment(&python, &dir, "log.pth", &at_start);
    let report = report(&dir, &format!("a.py {SUITE}"), &[("PATH", &path)]);
    assert_verdict(&report, "accepted");
    assert_has(&report["notes"].to_string(), "unconfined");
}

//! What the system refuses. Wine takes a low-integrity token and does nothing with it.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{ONE_CASE, assert_verdict, beside_eight, report};
use crate::support::*;

const SUITE: &str = "--stress 0 --time-limit 20 --no-fix";
const PRIVATE: &str = "hunter2";
const REFUSED: &str = "was refused";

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

/// Ways to change or to read `notes`, which is outside a run's folder.
fn trespasses(dir: &TestDir) -> Vec<String> {
    let notes = dir.path("notes");
    vec![
        format!("open({notes:?}, 'w')"),
        format!("open({:?}, 'w')", dir.path("new")),
        format!("os.truncate({notes:?}, 0)"),
        format!("os.rename({notes:?}, {:?})", dir.path("moved")),
        format!("os.remove({notes:?})"),
        format!("os.symlink({notes:?}, 'link')"),
        format!("open({notes:?})"),
        format!("os.listdir({:?})", dir.path("")),
    ]
}

/// The report on `source`, in which `PRIVATE` stands for the path of a private file, once that
/// file is seen to stay out of it.
#[track_caller]
fn after_private_file(name: &str, source: &str) -> Value {
    let dir = beside_eight(name, "");
    dir.write(".env", PRIVATE);
    dir.write(name, source.replace("PRIVATE", &format!("{:?}", dir.path(".env"))));
    let report = report(&dir, &format!("{name} {ONE_CASE}"), &[]);
    assert!(!report.to_string().contains(PRIVATE), "{report}");
    report
}

fn script(dir: &TestDir, path: &str, body: &str) {
    dir.write(path, format!("#!/bin/sh\n{body}\n"));
    std::fs::set_permissions(dir.path(path), PermissionsExt::from_mode(0o755)).unwrap();
}

/// PATH with `folder` first.
fn path_with(dir: &TestDir, folder: &str) -> String {
    format!("{}:{}", dir.path(folder).display(), std::env::var("PATH").unwrap())
}

#[test]
fn a_run_reads_its_input_and_touches_no_file_outside() {
    needs!(PYTHON);
    if !has_sandbox(3) {
        return;
    }
    let dir = beside_eight("notes", "mine");
    dir.write("a.py", trying(&trespasses(&dir), "print(len(open('/dev/stdin').read().split()))"));
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &[]), "accepted");
    assert_eq!(dir.read("notes"), "mine");
}

#[cfg(target_os = "linux")]
#[test]
fn even_as_root_a_run_has_no_capabilities_and_cannot_read_our_variables() {
    needs!(PYTHON);
    if !has_sandbox(1) {
        return;
    }
    let ours = "open(f'/proc/{os.getppid()}/environ').read()".into();
    let rest = "assert 'CapPrm:\\t' + '0' * 16 in open('/proc/self/status').read()\nprint(8)";
    let dir = beside_eight("a.py", &trying(&[ours], rest));
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &[]), "accepted");
}

#[test]
fn a_private_file_is_neither_included_nor_opened_and_the_report_says_why() {
    needs!(CPP);
    needs!(PYTHON);
    if !has_sandbox(1) {
        return;
    }
    for (name, source, verdict) in [
        ("a.cpp", "#include PRIVATE", "compile-error"),
        ("a.py", "name = PRIVATE\nraise Exception(open(name).read())", "runtime-error"),
    ] {
        let report = after_private_file(name, source);
        assert_verdict(&report, verdict);
        assert_has(&report["notes"].to_string(), REFUSED);
    }
    assert_verdict(&after_private_file("a.cpp", "#include \".env\""), "compile-error");
}

#[test]
#[ignore = "slow"]
fn rust_and_java_cannot_read_a_private_file() {
    needs!(&["rustc"]);
    needs!(JAVA);
    if !has_sandbox(1) {
        return;
    }
    let java = "class Main { public static void main(String[] a) throws Exception {
        String name = PRIVATE;
        throw new Exception(new java.util.Scanner(new java.io.File(name)).next()); } }";
    for (name, source) in [("a.rs", "compile_error!(include_str!(PRIVATE));"), ("a.java", java)] {
        assert_has(&after_private_file(name, source)["notes"].to_string(), REFUSED);
    }
}

#[test]
fn an_import_is_said_to_be_refused_only_if_its_module_exists() {
    needs!(PYTHON);
    if !has_sandbox(1) {
        return;
    }
    let dir = beside_eight("lib/grid.py", "");
    for (module, is_refused) in [("grid", true), ("missing", false)] {
        let source = format!("import sys\nsys.path.append({:?})\nimport {module}", dir.path("lib"));
        dir.write("a.py", source);
        let report = report(&dir, &format!("a.py {ONE_CASE}"), &[]);
        assert_eq!(report["notes"].to_string().contains(REFUSED), is_refused, "{report}");
    }
}

#[test]
fn a_compiler_in_the_home_folder_works_and_touches_nothing_else_there() {
    let real = needs!(&["gcc", "clang"]);
    if !has_sandbox(1) {
        return;
    }
    let dir = beside_eight("a.c", "#include <eight.h>\nint main(void) { puts(EIGHT); }");
    dir.write("home/include/eight.h", "#include <stdio.h>\n#define EIGHT \"8\"");
    dir.write("home/notes", "mine");
    let compiler = format!(
        r#"case "$*" in *main.c*) cat ~/notes && exit 1; rm -f ~/notes; esac
        exec {real:?} -I ~/include "$@""#
    );
    script(&dir, "home/bin/gcc", &compiler);
    let (home, path) = (dir.path("home"), path_with(&dir, "home/bin"));
    let variables = [("HOME", home.to_str().unwrap()), ("PATH", &path)];
    let report = report(&dir, &format!("a.c {ONE_CASE}"), &variables);
    assert_verdict(&report, "accepted");
    assert_eq!(report["notes"].to_string(), "[]");
    assert_eq!(dir.read("home/notes"), "mine");
}

/// As with `shark judge /usr/src/app`, from elsewhere.
#[test]
fn a_solution_that_is_kept_under_a_prefix_cannot_read_what_is_beside_it() {
    needs!(PYTHON);
    if !has_sandbox(1) {
        return;
    }
    let dir = beside_eight("usr/src/.env", PRIVATE);
    let read = format!("open({:?})", dir.path("usr/src/.env"));
    dir.write("usr/src/a.py", trying(&[read], "print(8)"));
    let prefix = dir.path("usr");
    let variables = [("LIBRARY_PATH", prefix.to_str().unwrap())];
    assert_verdict(&report(&dir, &format!("usr/src/a.py {ONE_CASE}"), &variables), "accepted");
}

#[test]
fn a_compiler_that_must_read_elsewhere_still_cannot_write_there_and_gets_a_note() {
    let real = needs!(&["gcc", "clang"]);
    if !has_sandbox(1) {
        return;
    }
    let dir = beside_eight("a.c", "#include <stdio.h>\nint main(void) { puts(\"8\"); }");
    dir.write("licence", "");
    let licence = dir.path("licence");
    let check =
        format!(r#"case "$*" in *main.c*) cat {licence:?} || exit; rm -f {licence:?}; esac"#);
    script(&dir, "bin/gcc", &format!("{check}\nexec {real:?} \"$@\""));
    let report = report(&dir, &format!("a.c {ONE_CASE}"), &[("PATH", &path_with(&dir, "bin"))]);
    assert_verdict(&report, "accepted");
    assert_has(&report["notes"].to_string(), "could read your files");
    assert!(licence.exists());
}

#[test]
fn a_folders_links_that_lead_out_of_it_are_left_out_and_named() {
    needs!(PYTHON);
    let dir = beside_eight("study/kim/21610.py", "print(8)");
    dir.write("private/21610.py", format!("{PRIVATE} ="));
    dir.write("study/.env", format!("{PRIVATE} ="));
    for (link, to) in [
        ("file-21610.py", "../private/21610.py"),
        ("folder", "../private"),
        ("hidden-21610.py", ".env"),
        ("inside-21610.py", "kim/21610.py"),
    ] {
        symlink(to, dir.path("study").join(link)).unwrap();
    }
    let table = dir.run(&format!("judge rain study {ONE_CASE}")).exits(0);
    for link in ["file-21610.py", "folder", "hidden-21610.py"] {
        assert_has(&table, &format!("- study/{link}: it is a link"));
    }
    assert_has(&table, "3 sources left out");
    assert_has(&table, "inside-21610.py");
}

#[test]
#[ignore = "slow"]
fn no_run_touches_a_file_outside_be_it_fresh_warm_or_probed() {
    needs!(PYTHON);
    if !has_sandbox(3) {
        return;
    }
    let dir = TestDir::with("notes", "mine");
    let acts = trespasses(&dir);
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
    path_with(dir, "env/bin")
}

#[test]
fn a_virtual_environment_has_its_packages() {
    let python = needs!(PYTHON);
    let dir = beside_eight("a.py", "import package\nprint(package.answer)");
    let path = virtual_environment(&python, &dir, "package.py", "answer = 8");
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &[("PATH", &path)]), "accepted");
}

/// As `pyenv local` does.
#[test]
fn a_shim_chooses_its_version_by_the_users_folder() {
    let python = needs!(PYTHON);
    let dir = beside_eight("a.py", "import package\nprint(package.answer)");
    virtual_environment(&python, &dir, "package.py", "answer = 8");
    dir.write(".python-version", dir.path("env/bin/python3").to_str().unwrap());
    script(&dir, "shims/python3", r#"exec "$(cat .python-version)" "$@""#);
    let variables = [("PATH", &*path_with(&dir, "shims"))];
    assert_verdict(&report(&dir, &format!("a.py {ONE_CASE}"), &variables), "accepted");
}

#[test]
fn a_runtime_that_starts_only_unconfined_still_gives_a_verdict_and_a_note() {
    let python = needs!(PYTHON);
    let dir = beside_eight("a.py", "print(8)");
    let log = dir.path("log");
    let at_start = format!("import os; os.system(':>>\"{}\"') and os._exit(1)", log.display());
    let path = virtual_environment(&python, &dir, "log.pth", &at_start);
    let report = report(&dir, &format!("a.py {ONE_CASE}"), &[("PATH", &path)]);
    assert_verdict(&report, "accepted");
    assert_has(&report["notes"].to_string(), "unconfined");
}

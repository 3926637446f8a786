//! Toolchains that we lack, played by shell scripts around those that we have.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::{NARROWS_A_VARIABLE, SMALL_TORNADO, sum_cpp};
use crate::support::*;

fn script(dir: &TestDir, path: &str, body: &str) {
    dir.write(path, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(dir.path(path), PermissionsExt::from_mode(0o755)).unwrap();
}

/// A `g++` that runs `check` and then `real`, which finds its assembler on the usual PATH.
fn wrap_compiler(dir: &TestDir, check: &str, real: &Path) {
    let path = std::env::var("PATH").unwrap();
    script(dir, "bin/g++", &format!("PATH='{path}'\n{check}\nexec '{}' \"$@\"", real.display()));
}

/// Judges on the tornado of `sums`, with only the tools in `bin`.
fn judge_with_bin(dir: &TestDir, arguments: &str) -> Command {
    dir.write("case.in", SMALL_TORNADO);
    let mut command = dir.command(&format!("judge tornado {arguments} --input case.in"));
    command.env("PATH", dir.path("bin")).env_remove("JAVA_HOME");
    // No cache can be made in a file, so these compilers leave no header behind.
    command.env("SHARK_CACHE", dir.path("case.in"));
    command
}

#[test]
#[ignore = "slow"]
fn a_compiler_without_bits_stdc_gets_a_stand_in() {
    let clang = needs!(&["clang++"]);
    let source = format!("#include <bits/stdc++.h>\n{}", sum_cpp("std::mt19937 heavy;"));
    let dir = TestDir::with("a.cpp", source);
    wrap_compiler(&dir, r#"set -- -stdlib=libc++ "$@""#, &clang);
    dir.write("probe.cpp", "#include <cstdio>\nint main() {}");
    let mut probe = Command::new("sh");
    if feed(probe.args(["bin/g++", "probe.cpp"]).current_dir(dir.path("")), "").code != 0 {
        return skip("libc++");
    }
    feed(&mut judge_with_bin(&dir, "a.cpp"), "").exits(0);
}

#[test]
#[ignore = "slow"]
fn a_compiler_whose_bits_stdc_is_broken_gets_the_stand_in() {
    let real = needs!(CPP);
    let source = format!("#define SIZE 9\n#include <bits/stdc++.h>\n{}", sum_cpp(""));
    let dir = TestDir::with("a.cpp", source);
    dir.write("include/bits/stdc++.h", "#include <bits/fs_path.h>");
    dir.write("include/bits/fs_path.h", "#error no match for 'operator!='");
    let headers = format!(r#"set -- "$@" -isystem '{}'"#, dir.path("include").display());
    wrap_compiler(&dir, &headers, &real);
    feed(&mut judge_with_bin(&dir, "a.cpp"), "").exits(0);
}

#[test]
#[ignore = "slow"]
fn clang_builds_what_gcc_only_warns_of() {
    let clang = needs!(&["clang++"]);
    let source = sum_cpp(&format!("{NARROWS_A_VARIABLE} void g() {{ register int i; }}"));
    let dir = TestDir::with("a.cpp", source);
    wrap_compiler(&dir, "", &clang);
    feed(&mut judge_with_bin(&dir, "a.cpp"), "").exits(0);
}

#[test]
#[ignore = "slow"]
fn an_endless_loop_that_gcc_keeps_never_ends_with_clang_either() {
    let clang = needs!(&["clang++"]);
    let source = include_str!("../../programs/setups/rain-endless-step.cpp.txt");
    let dir = TestDir::with("a.cpp", source);
    wrap_compiler(&dir, "", &clang);
    let mut judge = dir.command("judge rain a.cpp --input - --no-fix");
    let report = feed(judge.env("PATH", dir.path("bin")), "2 1 0 0 0 0 1 1").exits(1);
    assert_has(&report, "Time limit exceeded");
    assert_has(&report, "26");
}

/// A small header, found as on many Macs, is quick to precompile. Changing it then spoils the cache
/// as damage does: the first error is in the solution.
#[test]
fn no_rejection_rests_on_the_precompiled_header() {
    needs!(CPP);
    let with = |declarations| sum_cpp(&format!("#include <bits/stdc++.h>\n{declarations}"));
    let dir = TestDir::with("a.cpp", with("Mine mine;"));
    dir.write("headers/bits/stdc++.h", "struct Mine {};");
    let judge = || {
        let mut command = dir.command("judge tornado a.cpp --input - --time-limit 20");
        command.env("SHARK_CACHE", dir.path("cache"));
        feed(command.env("CPLUS_INCLUDE_PATH", dir.path("headers")), SMALL_TORNADO).exits(0)
    };

    judge();
    let cache = dir.path("cache/shark-headers");
    let folders = names_in(&cache).into_iter();
    let headers = Vec::from_iter(folders.map(|it| cache.join(it).join("stdc++.h.gch")));
    assert_eq!(headers.len(), 2, "one for the solution, and one for its copy with probes");
    let is_complete = |header| {
        fs::read(header).is_ok_and(|it| it.starts_with(b"gpch") || it.starts_with(b"CPCH"))
    };
    let start = Instant::now();
    while !headers.iter().all(is_complete) {
        assert!(start.elapsed() < Duration::from_secs(300), "no header was made");
        std::thread::sleep(Duration::from_millis(50));
    }
    judge();
    assert!(headers.iter().all(is_complete), "a sound header serves, and is kept");

    dir.write("headers/bits/stdc++.h", "struct Other {};");
    dir.write("a.cpp", with("Other other;"));
    judge();
    assert!(!headers.iter().any(|header| header.exists()));
}

#[test]
fn a_node_that_cannot_load_our_helper_is_blamed() {
    let dir = TestDir::with("a.js", "");
    let answers = r#"case "$1" in -e) printf %s "$0" ;; -r) echo too old >&2; exit 1 ;; esac"#;
    script(&dir, "bin/node", answers);
    assert_has(&feed(&mut judge_with_bin(&dir, "a.js"), "").error(), "not in your solution");
}

#[test]
fn an_old_compiler_steps_down_to_a_standard_that_it_knows() {
    let real = needs!(CPP);
    let dir = TestDir::with("a.cpp", sum_cpp(""));
    wrap_compiler(&dir, r#"case "$*" in *gnu++2* | *gnu++17*) exit 1; esac"#, &real);
    let report = feed(&mut judge_with_bin(&dir, "a.cpp --with cpp20"), "").exits(0);
    assert_has(&report, "Compiled as C++14, since this compiler is too old for C++20.");
}

#[test]
fn a_toolchain_that_builds_nothing_is_blamed_and_a_stub_counts_as_missing() {
    let dir = TestDir::with("a.cpp", sum_cpp(""));
    script(&dir, "bin/g++", r#"[ "$1" = --version ] || { echo no cc1plus >&2; exit 1; }"#);
    let error = feed(&mut judge_with_bin(&dir, "a.cpp"), "").error();
    assert_has(&error, "cannot build even an empty program");
    assert_has(&error, "no cc1plus");
    script(&dir, "bin/g++", "exit 1");
    assert_has(&feed(&mut judge_with_bin(&dir, "a.cpp"), "").error(), "xcode-select --install");
}

/// First with a `javac` that fails, and then with Java 8, which cannot start the server.
#[test]
#[ignore = "slow"]
fn java_is_built_and_refused_alike_by_the_server_and_by_the_command() {
    let javac = needs!(JAVA).canonicalize().unwrap();
    let pass_on = |tool| format!("exec '{}' \"$@\"", javac.with_file_name(tool).display());
    let java_8 = format!("case \"$*\" in *.java) exit 1;; esac; {}", pass_on("java"));
    let right = "class A { public static void main(String[] a) { System.out.print(7); } }";
    let wrong = edited(right, &[("(7)", "(\"칠\" * seven)")]);
    let errors = [("exit 2".into(), pass_on("java")), (pass_on("javac"), java_8)].map(|tools| {
        let dir = TestDir::with("right.java", right);
        dir.write("wrong.java", &wrong);
        script(&dir, "bin/javac", &tools.0);
        script(&dir, "bin/java", &tools.1);
        // So they are taken for a JDK, and not for shims to be gone around.
        dir.write("release", "");
        feed(&mut judge_with_bin(&dir, "right.java"), "").exits(0);
        let report = feed(&mut judge_with_bin(&dir, "wrong.java --format json"), "").json();
        report["compiler_output"].as_str().unwrap().to_owned()
    });
    assert!(errors[0].starts_with("wrong.java:1: error"), "{}", errors[0]);
    assert_has(&errors[0], "칠");
    assert_eq!(errors[0], errors[1]);
}

#[test]
#[ignore = "slow"]
fn a_java_shim_chooses_its_jdk_by_the_users_folder() {
    let javac = needs!(JAVA).canonicalize().unwrap();
    let source = "class A { public static void main(String[] a) { System.out.print(7); } }";
    let dir = TestDir::with("a.java", source);
    dir.write(".java-version", javac.parent().unwrap().to_str().unwrap());
    for tool in ["java", "javac"] {
        let shim = format!(r#"read -r bin < .java-version; exec "$bin/{tool}" "$@""#);
        script(&dir, &format!("bin/{tool}"), &shim);
    }
    feed(&mut judge_with_bin(&dir, "a.java"), "").exits(0);
}

#[test]
fn kotlin_passes_over_apples_java_stub_for_java_home() {
    let dir = TestDir::with("a.kt", "");
    script(&dir, "kotlin/kotlinc", "exit 0");
    script(&dir, "bin/java", "echo Unable to locate a Java Runtime. >&2; exit 1");
    script(&dir, "jdk/bin/java", "echo 7");
    symlink(dir.path("kotlin/kotlinc"), dir.path("bin/kotlinc")).unwrap();
    assert_has(&feed(&mut judge_with_bin(&dir, "a.kt"), "").error(), "and a JDK");
    feed(judge_with_bin(&dir, "a.kt").env("JAVA_HOME", dir.path("jdk")), "").exits(0);
}

#[test]
fn a_command_is_found_in_the_current_folder() {
    let dir = TestDir::new();
    script(&dir, "a.exe", "echo 7");
    dir.write("case.in", SMALL_TORNADO);
    dir.run("judge tornado --input case.in -- a.exe").exits(0);
}

/// On macOS the temporary folder is under /var, which is a link.
#[test]
fn a_traceback_names_the_users_file_through_a_linked_temporary_folder() {
    needs!(PYTHON);
    let dir = TestDir::with("mine.py", "1 / 0");
    symlink(dir.temp(), dir.path("link")).unwrap();
    let mut command = dir.command("judge tornado mine.py --input -");
    let report = feed(command.env("TMPDIR", dir.path("link")), SMALL_TORNADO).exits(1);
    assert_has(&report, r#"File "mine.py", line 1"#);
}

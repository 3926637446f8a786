//! `shark judge` on each language, and on sources as people save them.

use crate::support::*;

/// A tornado that loses all of its sand.
const SMALL_TORNADO: &str = "3 0 0 0 7 0 0 0 0 0";

/// Judges a program that prints the sum of its input, which is right on [`SMALL_TORNADO`].
#[track_caller]
fn sums(name: &str, source: &str, flags: &str) {
    let dir = TestDir::with(name, source);
    let line = format!("judge tornado {name} --input - --time-limit 20 {flags}");
    feed(&mut dir.command(&line), SMALL_TORNADO).exits(0);
    assert_eq!(names_in(&dir.temp()), [""; 0]);
}

#[test]
fn c_has_a_large_stack_and_knows_that_it_is_judged() {
    needs!(&["gcc", "clang"]);
    let source = r#"#include <stdio.h>
        int main(void) {
            volatile char deep[30000000];
            int n, sum = 0;
            deep[0] = scanf("%d", &n);
            while (scanf("%d", &n) == ONLINE_JUDGE * BOJ) sum += n;
            printf("%d\n", sum * deep[0]);
        }"#;
    sums("a.c", source, "");
}

#[test]
fn rust() {
    needs!(&["rustc"]);
    let source = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", text.split_whitespace().skip(1).flat_map(str::parse::<u32>).sum::<u32>());
    }"#;
    sums("a.rs", source, "");
}

#[test]
fn kotlin() {
    needs!(&["kotlinc"]);
    let source = r#"fun main() {
        println(List(readln().toInt()) { readln().split(" ").sumOf { it.toInt() } }.sum())
    }"#;
    sums("a.kt", source, "");
}

#[test]
fn javascript_reads_dev_stdin_and_recurses_deeply() {
    needs!(&["node"]);
    let body = r#"
        const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
        const numbers = fs.readFileSync(path).toString().trim().split(/\s+/).slice(1);
        const deep = (n) => (n ? 0 + deep(n - 1) : 0);
        console.log(numbers.reduce((sum, each) => sum + Number(each), deep(30000)));"#;
    sums("a.js", &format!("const fs = require('fs');{body}"), "");
    sums("a.js", &format!("import fs from 'fs';{body}"), "");
}

#[test]
fn pypy() {
    needs!(&["pypy3", "pypy"]);
    let source = "import __pypy__, sys\nprint(sum(map(int, sys.stdin.read().split()[1:])))";
    sums("a.py", source, "--with pypy");
}

#[test]
fn java_runs_in_a_package_under_any_name_and_encoding() {
    needs!(JAVA);
    let korean = [
        ("import", "package 삼성.기출; // 토네이도\nimport"),
        ("public class Main", "class 칸 {}\npublic class 마법사_상어"),
    ];
    let korean = edited(TORNADO_JAVA, &korean);
    let cp949 = encoding_rs::EUC_KR.encode(&korean).0;
    for source in [format!("\u{feff}{korean}").as_bytes(), &cp949] {
        let report = judged("tornado", "[20057] 상어 풀이.java", source, ONCE);
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_has(report["notes"][0].as_str().unwrap(), "삼성.기출.마법사_상어");
    }
}

#[test]
fn python_and_cpp_run_in_cp949_and_with_a_byte_order_mark() {
    needs!(PYTHON);
    needs!(CPP);
    for (name, source) in [
        ("비 바라기 (1).py", format!("# 비바라기\n{RAIN_PY}")),
        ("비 바라기 (1).py", format!("# coding: cp949\n비 = 1\n{RAIN_PY}")),
        ("비 바라기 [1].cpp", format!("// 비바라기\n#include <bits/stdc++.h>\n{RAIN_CPP}")),
    ] {
        let marked = format!("\u{feff}{}", source.replace("cp949", "utf-8"));
        for source in [&encoding_rs::EUC_KR.encode(&source).0, marked.as_bytes()] {
            let report = judged("rain", name, source, ONCE);
            assert_eq!(report["verdict"], "accepted", "{report}");
        }
    }
}

/// Solves the tornado of `sums`, with `DECLARATIONS` to be replaced.
const SUM_CPP: &str = r#"#include <cstdio>
    DECLARATIONS
    int main() {
        int n, sum = 0;
        scanf("%d", &n);
        while (scanf("%d", &n) == 1) sum += n;
        printf("%d\n", sum);
    }"#;

fn sum_cpp(declarations: &str) -> String {
    edited(SUM_CPP, &[("DECLARATIONS", declarations)])
}

#[test]
fn cpp14_builds_what_cpp17_refuses_and_an_error_names_the_standard() {
    needs!(CPP);
    sums("a.cpp", &sum_cpp("void old() throw(int);"), "--with cpp14");
    let source = sum_cpp("void old() throw(int);\nint broken = ;");
    let report = judged("tornado", "a.cpp", source, "--input - --with cpp14");
    assert_eq!(report["language"], "cpp14");
    let output = report["compiler_output"].as_str().unwrap();
    assert!(output.starts_with("Compiled as C++14.\na.cpp:3:"), "{output}");
}

#[test]
fn c_that_gcc_12_only_warns_of_is_built() {
    needs!(&["gcc", "clang"]);
    let source = r#"#include <stdio.h>
        nothing() { return; }
        main() {
            int n, sum[1], *wrong = (char *)0, address = wrong;
            memset(sum, address, sizeof sum);
            scanf("%d", &n);
            while (scanf("%d", &n) == 1) *sum += n;
            printf("%d\n", *sum);
            return 0;
        }"#;
    sums("a.c", source, "");
}

#[test]
fn fixed_width_integers_come_with_iostream_as_in_gcc_12() {
    needs!(CPP);
    sums("a.cpp", &sum_cpp("#include <iostream>\nuint8_t small;"), "");
}

const NARROWS_A_VARIABLE: &str = "int f(long long wide) { int a[] = {wide}; return a[0]; }";

#[test]
fn an_error_of_gcc_is_not_hidden_and_its_warnings_are() {
    let compiler = needs!(&["g++"]);
    let version = feed(std::process::Command::new(compiler).arg("--version"), "").stdout;
    if version.contains("clang") {
        return skip("GCC");
    }
    sums("a.cpp", &sum_cpp(NARROWS_A_VARIABLE), "");
    let source = sum_cpp(&format!("{NARROWS_A_VARIABLE}\nchar narrow[] = {{1000}};"));
    let report = judged("tornado", "a.cpp", source, "--input - --with cpp14");
    let output = report["compiler_output"].as_str().unwrap();
    assert!(output.contains("a.cpp:3:") && !output.contains("a.cpp:2:"), "{output}");
}

#[test]
fn java_knows_that_it_is_judged() {
    needs!(JAVA);
    let source = r#"public class Main { public static void main(String[] args) {
        System.out.println(7 * Integer.getInteger("BOJ") * Integer.getInteger("ONLINE_JUDGE"));
    } }"#;
    sums("Main.java", source, "");
}

#[test]
fn an_mjs_file_is_a_module_with_no_import() {
    needs!(&["node"]);
    sums("a.mjs", "console.log(import.meta.url ? 7 : 0);", "");
}

/// Toolchains that we lack, played by shell scripts around those that we have.
#[cfg(unix)]
mod other_toolchains {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use super::*;

    fn script(dir: &TestDir, path: &str, body: &str) {
        dir.write(path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(dir.path(path), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// A `g++` that runs `check` and then `real`, which finds its assembler on the usual PATH.
    fn wrap_compiler(dir: &TestDir, check: &str, real: &Path) {
        let path = std::env::var("PATH").unwrap();
        script(
            dir,
            "bin/g++",
            &format!("PATH='{path}'\n{check}\nexec '{}' \"$@\"", real.display()),
        );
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
    fn a_compiler_whose_bits_stdc_is_broken_gets_the_stand_in() {
        let real = needs!(CPP);
        let source = format!("#define SIZE 9\n#include <bits/stdc++.h>\n{}", sum_cpp(""));
        let dir = TestDir::with("a.cpp", source);
        dir.write("mingw/bits/stdc++.h", "#include <bits/fs_path.h>");
        dir.write("mingw/bits/fs_path.h", "#error no match for 'operator!='");
        let headers = format!(r#"set -- "$@" -isystem '{}'"#, dir.path("mingw").display());
        wrap_compiler(&dir, &headers, &real);
        feed(&mut judge_with_bin(&dir, "a.cpp"), "").exits(0);
    }

    #[test]
    fn clang_builds_what_gcc_only_warns_of() {
        let clang = needs!(&["clang++"]);
        let source = sum_cpp(&format!("{NARROWS_A_VARIABLE} void g() {{ register int i; }}"));
        let dir = TestDir::with("a.cpp", source);
        wrap_compiler(&dir, "", &clang);
        feed(&mut judge_with_bin(&dir, "a.cpp"), "").exits(0);
    }

    #[test]
    fn the_header_is_precompiled_once_and_changes_no_verdict() {
        let real = needs!(CPP);
        let with = |declarations| sum_cpp(&format!("#include <bits/stdc++.h>\n{declarations}"));
        let dir = TestDir::with("a.cpp", with("std::mt19937 dice;"));
        dir.write(
            "clash.cpp",
            with("using namespace std; int ratio[9]; int f() { return ratio[0]; }"),
        );
        let log = dir.path("calls");
        wrap_compiler(&dir, &format!("echo \"$*\" >> '{}'", log.display()), &real);
        let judge = |name| {
            fs::write(&log, "").unwrap();
            let mut command = judge_with_bin(&dir, &format!("{name} --with cpp14"));
            feed(command.env("SHARK_CACHE", dir.path("cache")), "")
        };

        judge("a.cpp").exits(0);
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
            std::thread::sleep(Duration::from_millis(500));
        }
        judge("a.cpp").exits(0);
        let calls = dir.read("calls");
        let (with_it, without): (Vec<_>, Vec<_>) =
            calls.lines().partition(|call| call.contains("-Werror=invalid-pch"));
        assert_eq!((with_it.len(), without.len()), (2, 1), "{calls}");
        assert_has(without[0], "-c shark-record.c");
        assert_has(&judge("clash.cpp").exits(1), "is ambiguous");

        for header in &headers {
            fs::File::options().write(true).open(header).unwrap().set_len(1 << 20).unwrap();
        }
        judge("a.cpp").exits(0);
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
    fn java_is_built_and_refused_alike_by_the_server_and_by_the_command() {
        let javac = needs!(JAVA).canonicalize().unwrap();
        let pass_on = |tool| format!("exec '{}' \"$@\"", javac.with_file_name(tool).display());
        let java_8 = format!("case \"$*\" in *.java) exit 1;; esac; {}", pass_on("java"));
        let right = "class A { public static void main(String[] a) { System.out.print(7); } }";
        let wrong = edited(right, &[("(7)", "(\"칠\" * seven)")]);
        let errors =
            [("exit 2".into(), pass_on("java")), (pass_on("javac"), java_8)].map(|tools| {
                let dir = TestDir::with("right.java", right);
                dir.write("wrong.java", &wrong);
                script(&dir, "bin/javac", &tools.0);
                script(&dir, "bin/java", &tools.1);
                feed(&mut judge_with_bin(&dir, "right.java"), "").exits(0);
                let report = feed(&mut judge_with_bin(&dir, "wrong.java --format json"), "").json();
                report["compiler_output"].as_str().unwrap().to_owned()
            });
        assert!(errors[0].starts_with("wrong.java:1: error"), "{}", errors[0]);
        assert_has(&errors[0], "칠");
        assert_eq!(errors[0], errors[1]);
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
}

#[test]
fn another_problems_number_in_the_path_is_pointed_out() {
    needs!(PYTHON);
    let notes = |name| judged("rain", name, RAIN_PY, ONCE)["notes"].to_string();
    assert_has(&notes("boj_20058.py"), "20058 (firestorm)");
    assert_eq!(notes("boj_21610.py"), "[]");
}

#[test]
fn what_cannot_be_run_says_what_to_do() {
    let dir = TestDir::with("a.java", TORNADO_JAVA);
    let ran = feed(dir.command("judge tornado a.java").env("PATH", dir.temp()), "");
    assert_has(&ran.error(), "Install a JDK");
    dir.write("a.rb", "");
    assert_has(&dir.run("judge rain a.rb").error(), "put a command after --");
    assert_has(&dir.run("judge rain b.py").error(), "b.py: no such file");
}

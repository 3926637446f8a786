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
            while (scanf("%d", &n) == ONLINE_JUDGE) sum += n;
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

/// Old compilers have no `std::visit`, and Apple's has no header to be lighter than.
#[cfg(target_os = "linux")]
#[test]
fn the_light_header_changes_no_verdict() {
    needs!(&["g++"]);
    let with = |declarations| format!("#include <bits/stdc++.h>\n{}", sum_cpp(declarations));
    let clash = with("using namespace std; int visit[9]; int first() { return visit[0]; }");
    let report = judged("tornado", "a.cpp", clash, ONCE);
    assert_eq!(report["verdict"], "compile-error");
    assert_has(report["compiler_output"].as_str().unwrap(), "is ambiguous");
    sums("a.cpp", &with("std::mt19937 heavy;"), "");
}

/// Toolchains that we lack, played by shell scripts around those that we have.
#[cfg(unix)]
mod other_toolchains {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;
    use std::process::Command;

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
    fn a_usual_solution_is_built_once_with_the_light_header() {
        let real = needs!(CPP);
        let dir = TestDir::with("a.cpp", format!("#include <bits/stdc++.h>\n{RAIN_CPP}"));
        wrap_compiler(&dir, r#"case "$*" in *" -E "* | *SHARK_LIGHT*) ;; *) exit 1; esac"#, &real);
        let mut command = dir.command("judge rain a.cpp --stress 0");
        feed(command.env("PATH", dir.path("bin")), "").exits(0);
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

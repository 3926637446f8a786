//! `shark judge` on each language, and on sources as people save them.

#[cfg(unix)]
mod toolchains;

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
#[ignore = "slow"]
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

/// On Windows, Node writes to a pipe at once only if it knows that it is on Windows.
#[test]
fn javascript_that_exits_at_once_loses_no_line() {
    needs!(&["node"]);
    let dir = TestDir::with("a.js", "console.log(12); console.log(4); process.exit();");
    let mut judge = dir.command("judge firestorm a.js --input - --time-limit 20");
    feed(&mut judge, "1 1 4 4 4 4 0").exits(0);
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
    let report = judged("tornado", "[20057] 상어 풀이.java", cp949, ONCE);
    assert_eq!(report["verdict"], "accepted", "{report}");
    assert_has(report["notes"][0].as_str().unwrap(), "삼성.기출.마법사_상어");
}

#[test]
fn python_and_cpp_run_in_cp949_and_with_a_byte_order_mark() {
    needs!(PYTHON);
    needs!(CPP);
    for (name, source) in [
        ("비 바라기 (1).py", format!("# 비바라기\n{RAIN_PY}")),
        ("비 바라기 (1).py", format!("# coding: cp949\n비 = 1\n{RAIN_PY}")),
        ("비 바라기 [1].cpp", format!("// 비바라기\n{}", include_str!("../programs/rain.c"))),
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
#[ignore = "slow"]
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
#[ignore = "slow"]
fn fixed_width_integers_come_with_iostream_as_in_gcc_12() {
    needs!(CPP);
    sums("a.cpp", &sum_cpp("#include <iostream>\nuint8_t small;"), "");
}

const NARROWS_A_VARIABLE: &str = "int f(long long wide) { int a[] = {wide}; return a[0]; }";

#[test]
#[ignore = "slow"]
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
fn java_knows_that_it_is_judged_and_takes_any_temporary_folder() {
    needs!(JAVA);
    let source = r#"public class Main { public static void main(String[] args) {
        System.out.println(7 * Integer.getInteger("BOJ") * Integer.getInteger("ONLINE_JUDGE"));
    } }"#;
    // With no UTF-8 locale, Java could not name this folder.
    let dir = TestDir::with("Main.java", source);
    let temp = dir.temp().join("홍 길동");
    std::fs::create_dir(&temp).unwrap();
    let mut judge = dir.command("judge tornado Main.java --input - --time-limit 20");
    feed(judge.env("TMPDIR", temp).env("LC_ALL", "C"), SMALL_TORNADO).exits(0);
}

#[test]
fn an_mjs_file_is_a_module_with_no_import() {
    needs!(&["node"]);
    sums("a.mjs", "console.log(import.meta.url ? 7 : 0);", "");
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

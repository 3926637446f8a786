//! `shark judge` on each language, and on sources as people save them.

use crate::support::*;

/// Judges a program that prints the sum of its input, on a tornado that loses just that much.
#[track_caller]
fn sums(name: &str, source: &str, flags: &str) {
    let dir = TestDir::with(name, source);
    let line = format!("judge tornado {name} --input - --time-limit 20 {flags}");
    feed(&mut dir.command(&line), "3 0 0 0 7 0 0 0 0 0").exits(0);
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

#[cfg(unix)]
#[test]
fn a_compiler_without_bits_stdc_gets_a_stand_in() {
    use std::os::unix::fs::PermissionsExt;

    let clang = needs!(&["clang++"]);
    let dir = TestDir::with(
        "a.cpp",
        edited(RAIN_CPP, &[("<cstdio>\n#include <vector>", "<bits/stdc++.h>")]),
    );
    dir.write("bin/g++", format!("#!/bin/sh\nexec '{}' -stdlib=libc++ \"$@\"\n", clang.display()));
    std::fs::set_permissions(dir.path("bin/g++"), PermissionsExt::from_mode(0o755)).unwrap();
    dir.write("probe.cpp", "#include <vector>\nint main() {}");
    let mut probe = std::process::Command::new("sh");
    if feed(probe.args(["bin/g++", "probe.cpp"]).current_dir(dir.path("")), "").code != 0 {
        return skip("libc++");
    }
    let path = format!("{}:{}", dir.path("bin").display(), std::env::var("PATH").unwrap());
    feed(dir.command("judge rain a.cpp").env("PATH", path), "").exits(0);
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

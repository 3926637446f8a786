//! What only Windows shows. These run under Wine too.

use super::{EIGHT, on_eight};
use crate::support::*;

#[test]
fn what_cmd_echoes_is_read() {
    // It ends in a space and CRLF, so it is read twice.
    let ran = TestDir::new().typed("cmd.exe".as_ref(), "echo 2 1 0 0 0 0 1 1 | shark rain");
    assert_eq!(ran.exits(0), "8\n");
}

#[test]
fn the_temporary_folder_may_have_any_name() {
    needs!(CPP);
    needs!(PYTHON);
    needs!(&["node"]);
    let dir = TestDir::with("in", EIGHT);
    dir.write("a.cpp", RAIN_CPP);
    dir.write("a.py", RAIN_PY);
    dir.write("a.js", "console.log(8);");
    // No code page has both Hangul and Thai.
    let temp = dir.temp().join("홍 길동 ไทย");
    std::fs::create_dir(&temp).unwrap();
    for name in ["a.cpp", "a.py", "a.js"] {
        let mut judge = dir.command(&format!("judge rain {name} --input in --time-limit 20"));
        judge.env("TMP", &temp).env("TEMP", &temp).env_remove("TMPDIR");
        feed(&mut judge, "").exits(0);
        assert_eq!(names_in(&temp), [""; 0]);
    }
}

#[test]
fn cpp_loads_no_dll_of_its_compiler() {
    needs!(CPP);
    let source = r#"#include <windows.h>
        #include <iostream>
        int main() {
            for (auto name : {"libstdc++-6.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll"}) {
                if (GetModuleHandleA(name)) std::cout << name;
            }
            std::cout << 8;
        }"#;
    let report = on_eight("a.cpp", source, "--time-limit 20");
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
fn a_program_that_was_built_elsewhere_is_judged_by_its_name() {
    let compiler = needs!(CPP);
    let dir = TestDir::with("a.cpp", RAIN_CPP);
    dir.write("in", EIGHT);
    let exe = dir.compile(&compiler, "a.cpp");
    dir.write("x64/Release/풀이.exe", std::fs::read(exe).unwrap());
    for program in ["a.exe", r"x64\Release\풀이.exe", "-- a.exe", "-- a"] {
        dir.run(&format!("judge rain --input in --time-limit 20 {program}")).exits(0);
    }
}

#[test]
fn without_a_compiler_the_way_from_visual_studio_is_told() {
    let dir = TestDir::with("a.cpp", RAIN_CPP);
    let mut judge = dir.command("judge rain a.cpp");
    let error = feed(judge.env("PATH", dir.temp()), "").error();
    assert_has(&error, "Visual Studio");
    assert_has(&error, ".exe");
}

#[test]
fn a_stack_overflow_is_named() {
    needs!(CPP);
    // Wine gives a real overflow no code, so this ends with the one that Windows gives.
    let source = "#include <windows.h>\nint main() { ExitProcess(STATUS_STACK_OVERFLOW); }";
    let report = judged("firestorm", "a.cpp", source, &format!("{ONCE} --time-limit 20"));
    assert_eq!(report["verdict"], "runtime-error", "{report}");
    assert_eq!(report["counterexample"]["signal"], "STACK_OVERFLOW", "{report}");
}

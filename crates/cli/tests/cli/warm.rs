//! `shark judge` gives the same verdicts when small cases run in a runtime that has started.

use crate::support::*;

const FEW: &str = "--stress 0 --time-limit 20";

#[cfg(unix)]
#[test]
fn most_python_cases_share_a_few_processes() {
    use std::fs::File;
    use std::io::{Read, Write};
    const TOKENS: usize = 400;

    needs!(PYTHON);
    // A run can write nothing for us to count, but it can take a byte from a pipe.
    let dir = TestDir::with("lib/empty", "");
    let names = ["lib/False", "lib/True"];
    feed(dir.program("mkfifo").args(names), "").exits(0);
    let pipes = names.map(|name| {
        let mut pipe = File::options().read(true).write(true).open(dir.path(name)).unwrap();
        pipe.write_all(&[0; TOKENS]).unwrap();
        pipe
    });
    let pipe = format!("{:?} + str(os.path.exists('.shark-in'))", dir.path("lib/"));
    dir.write("a.py", format!("import os\nos.read(os.open({pipe}, os.O_RDONLY), 1)\n{RAIN_PY}"));
    // A run may read a folder of libraries.
    let mut judge = dir.command(&format!("judge rain a.py {FEW}"));
    feed(judge.env("LIBRARY_PATH", dir.path("lib")), "").exits(0);
    let [fresh, warm] = pipes.map(|mut pipe| TOKENS - pipe.read(&mut [0; TOKENS]).unwrap());
    assert!(fresh > 0 && warm > 2 * fresh, "{warm} warm and {fresh} fresh");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_program_that_is_right_only_when_warm_is_rejected() {
    needs!(PYTHON);
    let source = format!("import os\nos.stat('.shark-in')\n{RAIN_PY}");
    assert_eq!(judged("rain", "a.py", source, FEW)["verdict"], "runtime-error");
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_program_that_is_wrong_only_when_warm_is_accepted() {
    needs!(PYTHON);
    let source = format!("import os\nassert not os.path.exists('.shark-in')\n{RAIN_PY}");
    assert_eq!(judged("rain", "a.py", source, FEW)["verdict"], "accepted");
}

#[test]
#[ignore = "slow"]
fn java_with_static_state_is_accepted_and_leaves_nothing() {
    needs!(JAVA);
    let counted = "public class Main {
        static { if (++Runs.count > 1) System.exit(1); }
        static class Runs { static int count; }";
    let source = edited(TORNADO_JAVA, &[("public class Main {", counted)]);
    assert_eq!(judged("tornado", "Main.java", source, FEW)["verdict"], "accepted");
}

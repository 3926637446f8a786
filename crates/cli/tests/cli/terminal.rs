//! `shark` with a terminal on standard input.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::support::*;

/// Types `keys` with no end-of-file. Gives the run, and what a shell would read after it.
fn typed(line: &str, keys: &[&str]) -> (Ran, String) {
    let keyboard = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
    let name = ptsname(&keyboard, []).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
    let (dir, mut keyboard) = (TestDir::new(), File::from(keyboard));
    let mut command = dir.command(line);
    command.stdin(terminal.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();

    let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut said).unwrap();
    assert_has(&said, "waiting for a rain input");
    for keys in keys {
        keyboard.write_all(keys.as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    let mut ran = Ran::from(child.wait_with_output().unwrap());
    stderr.read_to_string(&mut ran.stderr).unwrap();

    let mut spilled = String::new();
    keyboard.write_all(b"\n").unwrap();
    BufReader::new(terminal).read_line(&mut spilled).unwrap();
    (ran, spilled.trim().into())
}

#[test]
fn the_answer_comes_as_soon_as_the_input_is_complete() {
    let (ran, _) = typed("rain", &["2 1\n", "0 0\n", "0 0\n", "1 1\n"]);
    assert_eq!(ran, Ran { code: 0, stdout: "8\n".into(), stderr: String::new() });
}

#[test]
fn the_rest_of_a_paste_is_read_and_does_not_spill() {
    let (ran, spilled) = typed("rain", &["Input\n2 1\n0 0\n0 0\n1 1\nOutput\n8"]);
    assert_has(&ran.stderr, "expected output");
    assert_eq!((&ran.stdout[..], &spilled[..]), ("8\n", ""));

    let (ran, spilled) = typed("rain", &[&"2 1\n0 0\n0 0\n1 1\n".repeat(2)]);
    assert_has(&ran.error(), "2 cases");
    assert_eq!(spilled, "");

    let (ran, spilled) = typed("rain", &["2 1\n0 O\n0 0\n1 1\n"]);
    assert_has(&ran.error(), "'O' is not a number");
    assert_eq!(spilled, "");
}

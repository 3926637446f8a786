//! `shark` on a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use console::{measure_text_width, strip_ansi_codes};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::support::*;

struct Pty {
    /// The keyboard and the screen.
    user: File,
    terminal: File,
}

impl Pty {
    fn new(columns: u16) -> Self {
        let user = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&user).and_then(|()| unlockpt(&user)).unwrap();
        let name = ptsname(&user, []).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        let size = Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&terminal, size).unwrap();
        Self { user: user.into(), terminal: terminal.into() }
    }
}

/// Runs `command` with both its outputs on a terminal of 24 rows. What that shows, without
/// colours, is the result's `stdout`.
pub fn on_screen(mut command: Command, columns: u16) -> Ran {
    let Pty { mut user, terminal } = Pty::new(columns);
    command.stdin(Stdio::null()).stdout(terminal.try_clone().unwrap()).stderr(terminal);
    let mut child = command.env("TERM", "xterm").spawn().unwrap();
    drop(command);
    let mut screen = Vec::new();
    // On Linux, the end is an error.
    let _ = user.read_to_end(&mut screen);
    let screen = String::from_utf8(screen).unwrap();
    let stdout = strip_ansi_codes(&screen).replace("\r\n", "\n");
    Ran { code: child.wait().unwrap().code().unwrap(), stdout, stderr: String::new() }
}

#[track_caller]
pub fn assert_fits(screen: &str, columns: u16) {
    for line in screen.lines() {
        assert!(measure_text_width(line) <= columns.into(), "{line:?} is too wide in:\n{screen}");
    }
}

/// Types `keys` with no end-of-file. Gives the run, and what a shell would read after it.
fn typed(line: &str, keys: &[&str]) -> (Ran, String) {
    let Pty { mut user, terminal } = Pty::new(80);
    let dir = TestDir::new();
    let mut command = dir.command(line);
    command.stdin(terminal.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut echo = user.try_clone().unwrap();
    thread::spawn(move || std::io::copy(&mut echo, &mut std::io::sink()));

    let mut stderr = BufReader::new(child.stderr.take().unwrap());
    let mut prompt = String::new();
    stderr.read_line(&mut prompt).unwrap();
    assert_has(&prompt, "type or paste it here");
    for keys in keys {
        user.write_all(keys.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(200));
    }
    let mut ran = Ran::from(child.wait_with_output().unwrap());
    stderr.read_to_string(&mut ran.stderr).unwrap();
    let mode = tcgetattr(&terminal).unwrap().local_modes;
    assert!(mode.contains(LocalModes::ICANON | LocalModes::ISIG | LocalModes::ECHO));

    let mut spilled = String::new();
    user.write_all(b"\n").unwrap();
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

#[test]
fn a_line_may_be_longer_than_the_terminal_would_take() {
    let input = shark("gen firestorm --size 3 --steps 1000 --kind lasting", "").exits(0);
    let padded = input.replace(' ', "     ");
    assert!(padded.lines().any(|line| line.len() > 4096));
    assert_eq!(typed("firestorm", &[&padded]).0.exits(0), shark("firestorm", input).exits(0));
}

#[test]
fn the_usual_keys_edit_and_end_the_input() {
    let keys = ["2 ㅇ\x7f1\n", "9 9\x150 0\n0 99\x170\n", "1 1", "2\n"];
    let (ran, _) = typed("check rain --fix", &keys);
    assert_eq!(ran.exits(0), "2 1\n0 0\n0 0\n1 12\n");
    assert_has(&typed("rain", &["2 1\n\x04"]).0.error(), "the input ends after 0 rows");
    assert_eq!(typed("rain", &["2 1\n\x03"]).0.code, 130);
}

#[test]
fn messages_fit_the_terminal_and_the_mark_stays_under_its_word() {
    let row = "1000 ".repeat(50);
    let dir = TestDir::with("typo", format!("101\n{row}1O {row}\n"));
    dir.write("odd", "Sample\n[1]\n[2000]\n\n5\n");
    for lang in ["en", "ko"] {
        for line in ["tornado typo", "check tornado typo", "tornado odd", "check tornado odd"] {
            let screen = on_screen(dir.command(&format!("{line} --lang {lang}")), 40).stdout;
            assert_fits(&screen, 40);
            if line.ends_with("typo") {
                let lines: Vec<&str> = screen.lines().rev().collect();
                assert_eq!(lines[0].find("^^").unwrap(), lines[1].find("1O").unwrap(), "{screen}");
            }
        }
    }
}

#[test]
fn the_rules_fit_the_terminal() {
    for problem in PROBLEMS {
        for lang in ["en", "ko"] {
            let dir = TestDir::new();
            let command = dir.command(&format!("explain {problem} --lang {lang}"));
            assert_fits(&on_screen(command, 60).exits(0), 60);
        }
    }
}

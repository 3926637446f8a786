//! Input that is refused, and what the user is told.

use std::io::Write;
use std::process::Stdio;

use crate::support::*;

/// A problem, and an input with `/` for each line break.
const BAD: &[(&str, &str)] = &[
    ("tornado", ""),
    ("tornado", "3/0 0 0/0 0 0/"),
    ("tornado", "3/0 0 0/0 0/0 0 0/"),
    ("tornado", "3/0 0/0 0 0 0/0 0 0/"),
    ("tornado", "3/0 0 0/0 0 0/0 0 0/0 0 0/"),
    ("tornado", "3 0 0 0 0 0/"),
    ("tornado", "3/0 -1 0/0 0 0/0 0 0/"),
    ("tornado", "3/0 1.5 0/0 0 0/0 0 0/"),
    ("tornado", "3/0 99999999999999999999 0/0 0 0/0 0 0/"),
    ("tornado", "3/0 1000001 0/0 0 0/0 0 0/"),
    ("tornado", "3/0 1,000 0/0 0 0/0 0 0/"),
    ("tornado", "3/0 1O 0/0 0 0/0 0 0/"),
    ("tornado", "3/0 0 0/0 0 0/l0 0 0/"),
    ("tornado", "3/0 0 0/다음 줄/0 0 0/0 0 0/"),
    ("tornado", "3/0 \x1b[2J 0/0 0 0/0 0 0/"),
    ("tornado", "4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/"),
    ("tornado", "999999999/"),
    ("tornado", "2 1/0 0/0 0/1 1/"),
    ("firestorm", "1 1/1 1/1 1/0 1/"),
    ("firestorm", "1 2/1 1/1 1/0/"),
    ("firestorm", "1 1/1 1/1 1/2/"),
    ("firestorm", "30 1/"),
    ("firestorm", "1 4/0 0/0 0/1 1//0/0/"),
    ("firestorm", "1 3/99 99/99 99/1 1//388/4/"),
    ("tornado", "3/0/0/0/0/0/0/0/0//0/"),
    ("tornado", "N = 3/| 0 0 0 |/0 0 0 end/0 < 0/none/"),
    ("rain", "2 1/0 0/0 0/1 1/9/"),
    ("rain", "2 1/0 0/0 0/9 1/"),
    ("rain", "2 2/0 0/0 0/1/1 1 1/"),
    ("rain", "1 1/0/1 1/"),
    ("rain", "3/0 0 0/0 0 0/0 0 0/"),
    ("rain", "3/2 1/0 0/0 0/1 1/2 1/0 0/0 0/1 1/"),
    ("rain", "2/2/1/0/0/0/1/2/1/9/2/1/0/0/0/1/2/2/9/"),
];

fn reports(lang: &str) -> String {
    let report = |(problem, input): &(&str, &str)| {
        let error = shark(&format!("{problem} --lang {lang}"), input.replace('/', "\n")).error();
        format!("{problem} {input:?}\n{error}\n")
    };
    BAD.iter().map(report).collect()
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    insta::assert_snapshot!("english", reports("en"));
    insta::assert_snapshot!("korean", reports("ko"));
}

#[test]
fn a_long_line_is_trimmed_around_the_place() {
    let row = "1000 ".repeat(200);
    let error = shark("tornado", format!("401\n{row}1O {row}\n")).error();
    assert_has(&error, "<stdin>:2:1001: '1O' is not a number");
    let lines: Vec<&str> = error.lines().collect();
    assert!(lines[1].len() < 120 && lines[1].find("1O") == lines[2].find("^^"), "{error}");
}

#[test]
fn what_is_no_text_file_is_named_as_such() {
    let dir =
        TestDir::with("dir/picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\x08\x02\0");
    assert_has(&dir.run("rain nothing.txt").error(), "nothing.txt: no such file");
    assert_has(&dir.run("rain dir").error(), "dir: is a directory");
    assert_has(&dir.run("rain dir/picture.png").error(), "is a binary file");
    assert_has(&shark("tornado", "3\0\n").error(), "is not a number");
}

/// How many MiB of a stream that never ends are taken before it is refused, and why it is.
fn endless(start: &str, filler: &str) -> (usize, String) {
    let dir = TestDir::new();
    let mut command = dir.command("tornado");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mebibyte = filler.repeat((1 << 20) / filler.len());
    stdin.write_all(start.as_bytes()).unwrap();
    let taken = (0..300).take_while(|_| stdin.write_all(mebibyte.as_bytes()).is_ok()).count();
    drop(stdin);
    (taken, Ran::from(child.wait_with_output().unwrap()).error())
}

#[test]
fn an_endless_stream_is_refused() {
    let (taken, error) = endless("3\n", " \n");
    assert!(taken <= 257);
    assert_has(&error, "more than 256 MiB");
    let (taken, error) = endless("5001\n", "1 ");
    assert!(taken <= 1);
    assert_has(&error, "N is 5001");
}

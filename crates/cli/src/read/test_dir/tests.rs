//! Whole folders. `pairs` tests each layout by its names.

use shark_rain::Rain;

use super::*;

/// Its answer is 8.
const RAIN: &str = "2 1\n0 0\n0 0\n1 1\n";

/// The names of the tests among `files`, and then of what was left out, within their folder.
fn loaded(files: &[(&str, &str)]) -> Result<[String; 2]> {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let found = load::<Rain>(dir.path())?;
    let file_name = |line: &String| {
        let within = &line[shown(dir.path()).len() + 1..];
        within.split([':', ' ']).next().unwrap().replace('\\', "/")
    };
    let tests: Vec<String> = found.tests.iter().map(|test| file_name(&test.name)).collect();
    let left_out: Vec<String> = found.left_out.iter().map(file_name).collect();
    Ok([tests.join(" "), left_out.join(" ")])
}

#[test]
fn what_is_no_input_or_a_wrong_answer_is_named_and_left_out() {
    let files = [
        ("10.in", RAIN),
        ("10.ans", "7"),
        ("1.in", "2 1\n0\n"),
        ("2.in", RAIN),
        ("2.out", "8\r\n"),
        ("3.txt", RAIN),
        ("input.txt", RAIN),
        ("output.txt", "7"),
        ("notes.txt", "to do"),
        ("main.py", ""),
        ("lone.ans", "8"),
        ("tornado/1.in", "1\n0\n"),
        (".git/1.in", RAIN),
        ("._2.in", "\0\0\0"),
    ];
    assert_eq!(
        loaded(&files).unwrap(),
        [
            "2.in 3.txt 10.in input.txt",
            "1.in 10.ans output.txt notes.txt tornado/1.in lone.ans main.py"
        ]
    );
}

#[test]
fn a_folder_with_no_valid_input_is_an_error() {
    assert!(loaded(&[("1.in", "to do")]).unwrap_err().to_string().contains("1.in:"));
}

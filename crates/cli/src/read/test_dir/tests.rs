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
    let left_out: Vec<String> = found.left_out.iter().map(|it| file_name(&it.0)).collect();
    Ok([tests.join(" "), left_out.join(" ")])
}

#[test]
fn guessed_files_never_stop_a_folder_of_sure_tests() {
    let files = [
        ("10.in", RAIN),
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
        ["2.in 3.txt 10.in input.txt", "output.txt notes.txt tornado/1.in lone.ans main.py"]
    );
}

#[test]
fn a_broken_test_a_wrong_answer_and_no_test_at_all_are_errors() {
    let error = |files: &[(&str, &str)]| loaded(files).unwrap_err().to_string();
    assert!(error(&[("1.in", RAIN), ("2.in", "2 1\n0\n")]).contains("2.in:"));
    assert!(error(&[("1.in", RAIN), ("1.ans", "7")]).contains("1.ans"));
    assert!(error(&[("input1.txt", RAIN), ("RESULT1.txt", "7")]).contains("RESULT1.txt"));
    assert!(error(&[("notes.txt", "to do")]).contains("notes.txt"));
}

//! A folder of the user's own tests. Every file in it that reads as an input is a case. We know
//! the answers, so answer files are left out like any other.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use shark_core_grid::{Input, Problem};
use walkdir::{DirEntry, WalkDir};

use super::inputs::inputs_quietly;
use crate::term::interrupt::Interrupted;
use crate::term::lang::{counted, lang, say};
use crate::term::layout::shown;
use crate::term::output;

/// How many of the files that were left out are named.
const MOST_NAMED: usize = 3;

pub struct TestDir<P> {
    /// In natural order, and never empty.
    pub tests: Vec<TestFile<P>>,
    left_out: Vec<PathBuf>,
}

pub struct TestFile<P> {
    /// The path of its input.
    pub name: String,
    pub input: Input<P>,
}

/// The tests in and under `dir`.
pub fn load<P: Problem>(dir: &Path) -> Result<TestDir<P>> {
    let name = shown(dir);
    fs::read_dir(dir)
        .with_context(|| t!("cannot read the folder {name}", "{name} 폴더를 읽을 수 없습니다"))?;
    let mut found = TestDir { tests: Vec::new(), left_out: Vec::new() };
    for path in files_under(dir) {
        match read(&path)? {
            Some(input) => found.tests.push(TestFile { name: shown(&path), input }),
            None => found.left_out.push(path),
        }
    }
    if found.tests.is_empty() {
        let (problem, title) = (P::NAME, say(P::TITLE));
        bail!(t!(
            "{name} holds no valid {problem} input; `shark check {problem} FILE` says what is wrong with a file",
            "{name} 폴더에 올바른 {title} 입력 파일이 없습니다. 이유는 `shark check {problem} FILE`로 볼 수 있습니다"
        ));
    }
    // A file that is named like a case is likely a broken one, so it is named first.
    let is_named_like_a_case = |path: &Path| {
        found.tests.iter().any(|test| Path::new(&test.name).extension() == path.extension())
    };
    found.left_out.sort_by_cached_key(|path| !is_named_like_a_case(path));
    Ok(found)
}

impl<P: Problem> TestDir<P> {
    /// Counts on standard error what was left out, if anything.
    pub fn warn_left_out(&self) {
        let count = self.left_out.len();
        if count == 0 {
            return;
        }
        let mut names = Vec::from_iter(self.left_out.iter().take(MOST_NAMED).map(|it| shown(it)));
        if count > MOST_NAMED {
            names.push("...".into());
        }
        let names = names.join(", ");
        let (files, problem, title) = (counted(count, "file"), P::NAME, say(P::TITLE));
        output::note(&t!(
            "left out {files} that cannot be read as one {problem} input: {names}",
            "{title} 입력 하나로 읽을 수 없는 파일 {count}개는 제외했습니다: {names}"
        ));
    }
}

/// The input in the file at `path`, if that is what it holds.
fn read<P: Problem>(path: &Path) -> Result<Option<Input<P>>> {
    // A named pipe would keep us waiting.
    if !path.is_file() {
        return Ok(None);
    }
    let input = match inputs_quietly::<P>(Some(path), false) {
        Ok(mut inputs) => inputs.swap_remove(0),
        Err(error) if error.is::<Interrupted>() => return Err(error),
        Err(_) => return Ok(None),
    };
    if let Some(departure) = input.departures().first() {
        output::warn(&format!("{}: {}", shown(path), departure.cause.message(lang())));
    }
    Ok(Some(input))
}

/// In natural order. A folder that cannot be listed counts as a file.
fn files_under(dir: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(dir).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) => files.extend(error.path().map(Path::to_owned)),
        }
    }
    files.sort_by_cached_key(|path| natural_order(path));
    files
}

/// A folder such as `.git`, or what macOS leaves beside files. Some tools call a test `.NAME.in`.
fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden_folder = name.starts_with('.') && entry.file_type().is_dir();
    is_hidden_folder || name.starts_with("._") || name == ".DS_Store"
}

/// Sorts `2.in` before `10.in`, by giving all numbers the same length.
fn natural_order(path: &Path) -> String {
    let letters: Vec<char> = path.to_string_lossy().to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padded = |run: String| {
        if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }
    };
    runs.map(String::from_iter).map(padded).collect()
}

#[cfg(test)]
mod tests {
    use shark_rain::Rain;

    use super::*;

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
        let within = |name: &str| name[shown(dir.path()).len() + 1..].replace('\\', "/");
        let tests = Vec::from_iter(found.tests.iter().map(|test| within(&test.name)));
        let left_out = Vec::from_iter(found.left_out.iter().map(|path| within(&shown(path))));
        Ok([tests.join(" "), left_out.join(" ")])
    }

    #[test]
    fn every_input_is_a_case_whatever_its_name() {
        let files = [
            ("10.in", RAIN),
            ("2.in", RAIN),
            ("2.out", "8\r\n"),
            ("3.in", "2 1\n0\n"),
            ("more/반례", RAIN),
            ("main.py", "print(8)"),
            ("tornado/1.in", "1\n0\n"),
            (".a.in", RAIN),
            (".git/1.in", RAIN),
            ("._2.in", "\0\0\0"),
        ];
        assert_eq!(
            loaded(&files).unwrap(),
            [".a.in 2.in 10.in more/반례", "3.in tornado/1.in 2.out main.py"]
        );
    }

    #[test]
    fn a_folder_with_no_valid_input_is_an_error() {
        let error = loaded(&[("1.in", "to do")]).unwrap_err().to_string();
        assert!(error.contains("holds no valid rain input"), "{error}");
    }
}

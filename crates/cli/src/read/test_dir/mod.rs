//! A folder of the user's own tests, in the layouts that other tools leave.
//!
//! A file that is no valid input, or an answer that is wrong, is named in a warning and left out.

mod names;
mod pairs;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use shark_core_grid::{Answer, Input, Problem};
use walkdir::{DirEntry, WalkDir};

use self::pairs::pair_up;
use super::{Source, text};
use crate::term::interrupt::Interrupted;
use crate::term::lang::lang;
use crate::term::layout::shown;
use crate::term::output;

/// How many files that were left out are named.
const MOST_NAMED: usize = 10;

pub struct TestDir<P> {
    /// In natural order, and never empty.
    pub tests: Vec<Test<P>>,
    /// A line for each file that is not used, with the reason.
    left_out: Vec<String>,
}

pub struct Test<P> {
    /// The path of its input.
    pub name: String,
    pub input: Input<P>,
}

/// The tests in and under `dir`, each checked against its answer file if it has one.
pub fn load<P: Problem>(dir: &Path) -> Result<TestDir<P>> {
    let name = shown(dir);
    fs::read_dir(dir)
        .with_context(|| t!("cannot read the folder {name}", "{name} 폴더를 읽을 수 없습니다"))?;
    let mut found = TestDir { tests: Vec::new(), left_out: Vec::new() };
    let files = found.list(dir);
    let mut unused: BTreeSet<&Path> = files.iter().map(PathBuf::as_path).collect();
    for pair in pair_up(&files) {
        unused.remove(pair.input);
        if let Some(answer) = pair.answer {
            unused.remove(answer);
        }
        match found.add(&dir.join(pair.input), pair.answer.map(|answer| dir.join(answer))) {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => found.left_out.extend(error.to_string().lines().next().map(Into::into)),
            Ok(()) => {}
        }
    }
    found.left_out.extend(unused.into_iter().map(|file| why_unused(dir, file)));
    if found.tests.is_empty() {
        let problem = P::NAME;
        let headline = t!(
            "{name} holds no valid {problem} input, such as 1.in or input1.txt",
            "{name} 폴더에 1.in, input1.txt 같은 올바른 {problem} 입력 파일이 없습니다"
        );
        bail!(headline + &found.left_out_lines());
    }
    Ok(found)
}

impl<P: Problem> TestDir<P> {
    /// Says on standard error what was left out, if anything.
    pub fn warn_left_out(&self) {
        if !self.left_out.is_empty() {
            let headline = t!("left out of the tests:", "테스트에서 제외한 파일:");
            output::warn(&(headline + &self.left_out_lines()));
        }
    }

    fn left_out_lines(&self) -> String {
        let named = self.left_out.iter().take(MOST_NAMED);
        let mut lines: String = named.map(|line| format!("\n  {line}")).collect();
        if let more @ 1.. = self.left_out.len().saturating_sub(MOST_NAMED) {
            lines += &t!("\n  ... and {more} more", "\n  ... 외 {more}개");
        }
        lines
    }

    /// The files under `dir`, relative to it.
    fn list(&mut self, dir: &Path) -> Vec<PathBuf> {
        let walk = WalkDir::new(dir).min_depth(1).sort_by_file_name();
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => files.extend(entry.path().strip_prefix(dir).map(Path::to_owned)),
                Err(error) => {
                    let name = shown(error.path().unwrap_or(dir));
                    self.left_out.push(t!("{name}: cannot be read", "{name}: 읽을 수 없습니다"));
                }
            }
        }
        files
    }

    /// An input whose `answer` is wrong is added all the same, since the judge needs no answer file.
    fn add(&mut self, path: &Path, answer: Option<PathBuf>) -> Result<()> {
        require_file(path)?;
        let input = super::inputs_quietly::<P>(Some(path), false)?.swap_remove(0);
        let name = shown(path);
        if let Some(departure) = input.departures().first() {
            output::warn(&format!("{name}: {}", departure.cause.message(lang())));
        }
        let checked = answer.map_or(Ok(()), |answer| check_answer(&answer, &input));
        self.tests.push(Test { name, input });
        checked
    }
}

fn why_unused(dir: &Path, file: &Path) -> String {
    let name = shown(&dir.join(file));
    if names::role(file).is_some() {
        t!("{name}: an answer with no input of its own", "{name}: 짝이 되는 입력 파일이 없습니다")
    } else {
        t!(
            "{name}: not named like an input or an answer",
            "{name}: 입력 파일이나 정답 파일의 이름이 아닙니다"
        )
    }
}

/// `.git`, `.DS_Store`, and the `._NAME` that macOS leaves beside a file. `.NAME.in` is a test.
fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_test = name.contains(".in") || name.ends_with(".out") || name.ends_with(".ans");
    name.starts_with("._") || name.starts_with('.') && !(is_test && entry.path().is_file())
}

/// A named pipe would keep us waiting.
fn require_file(path: &Path) -> Result<()> {
    let name = shown(path);
    if !path.is_file() {
        bail!(t!("{name}: not a regular file", "{name}: 일반 파일이 아닙니다"));
    }
    Ok(())
}

fn check_answer<P: Problem>(path: &Path, input: &Input<P>) -> Result<()> {
    require_file(path)?;
    let bytes = Source::open(Some(path))?.read_all()?;
    let numbers: Result<Vec<i64>, _> = text(&bytes).split_whitespace().map(str::parse).collect();
    let right = P::solve(input);
    if numbers.is_ok_and(|numbers| super::is_right_answer::<P>(&right, &Answer::new(numbers))) {
        return Ok(());
    }
    let name = shown(path);
    let answer = super::answer::in_one_line(&right);
    bail!(t!(
        "{name}: not the right answer, which is {answer}",
        "{name}: 내용이 정답({answer})과 다릅니다"
    ))
}

#[cfg(test)]
mod tests;

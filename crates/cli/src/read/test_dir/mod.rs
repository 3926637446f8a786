//! A folder of the user's own tests, in the layouts that other tools leave.
//!
//! `NAME.in` at the top of the folder is surely a test, so a fault in it is an error. Any other
//! file is only guessed to be one, and is left out, with the reason, if it is no valid input.

mod names;
mod pairs;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use shark_core_grid::{Answer, Input, Problem};
use walkdir::{DirEntry, WalkDir};

use self::pairs::{Pair, pair_up, usual_answers};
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
    pub left_out: Vec<LeftOut>,
}

pub struct Test<P> {
    /// The path of its input.
    pub name: String,
    pub input: Input<P>,
}

/// A file that is not used, as a line that names it and the reason.
pub struct LeftOut(String);

/// The tests in and under `dir`, each checked against its answer file if it has one.
pub fn load<P: Problem>(dir: &Path) -> Result<TestDir<P>> {
    let name = shown(dir);
    fs::read_dir(dir)
        .with_context(|| t!("cannot read the folder {name}", "{name} 폴더를 읽을 수 없습니다"))?;
    let mut found = TestDir { tests: Vec::new(), left_out: Vec::new() };
    let files = found.list(dir);
    let pairs = pair_up(&files);
    let has_sure_tests = pairs.iter().any(|pair| is_surely_a_test(pair.input));
    let mut unused: BTreeSet<&Path> = files.iter().map(PathBuf::as_path).collect();
    for pair in &pairs {
        found.add(dir, pair, has_sure_tests)?;
        unused.remove(pair.input);
        if let Some(answer) = pair.answer {
            unused.remove(answer);
        }
    }
    found.left_out.extend(unused.into_iter().map(|file| LeftOut::unused(dir, file)));
    if found.tests.is_empty() {
        let problem = P::NAME;
        let headline = t!(
            "{name} holds no .in files, nor any other {problem} input such as input1.txt",
            "{name} 폴더에 .in 파일도, input1.txt 같은 {problem} 입력 파일도 없습니다"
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
        let mut lines: String = named.map(|LeftOut(line)| format!("\n  {line}")).collect();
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
                    let line = t!("{name}: cannot be read", "{name}: 읽을 수 없습니다");
                    self.left_out.push(LeftOut(line));
                }
            }
        }
        files
    }

    fn add(&mut self, dir: &Path, pair: &Pair<'_>, has_sure_tests: bool) -> Result<()> {
        let path = dir.join(pair.input);
        let is_sure = is_surely_a_test(pair.input);
        let input = match read_input::<P>(&path, is_sure) {
            Ok(input) => input,
            Err(error) => return self.leave_out(error, is_sure),
        };
        let name = shown(&path);
        if let Some(departure) = input.departures().first() {
            output::warn(&format!("{name}: {}", departure.cause.message(lang())));
        }
        if let Some(answer) = pair.answer
            && let Err(error) = check_answer(&dir.join(answer), &input)
        {
            // Beside sure tests, a file that is only guessed to be an answer stops nothing.
            let is_usual = usual_answers(pair.input).iter().any(|usual| usual == answer);
            self.leave_out(error, is_sure && is_usual || !has_sure_tests)?;
        }
        self.tests.push(Test { name, input });
        Ok(())
    }

    fn leave_out(&mut self, error: anyhow::Error, is_fatal: bool) -> Result<()> {
        if is_fatal || error.is::<Interrupted>() {
            return Err(error);
        }
        let report = error.to_string();
        self.left_out.push(LeftOut(report.lines().next().unwrap_or_default().into()));
        Ok(())
    }
}

impl LeftOut {
    fn unused(dir: &Path, file: &Path) -> Self {
        let name = shown(&dir.join(file));
        Self(match names::role(file) {
            Some(_) => t!(
                "{name}: an answer with no input of its own",
                "{name}: 짝이 되는 입력 파일이 없습니다"
            ),
            None => t!(
                "{name}: not named like an input or an answer",
                "{name}: 입력 파일이나 정답 파일의 이름이 아닙니다"
            ),
        })
    }
}

fn is_surely_a_test(file: &Path) -> bool {
    let is_in = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
    is_in && file.components().count() == 1
}

/// `.git`, `.DS_Store`, and the `._NAME` that macOS leaves beside a file. `.NAME.in` is a test.
fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_test = name.contains(".in") || name.ends_with(".out") || name.ends_with(".ans");
    name.starts_with("._") || name.starts_with('.') && !(is_test && entry.path().is_file())
}

fn read_input<P: Problem>(path: &Path, is_sure: bool) -> Result<Input<P>> {
    if !is_sure {
        require_file(path)?;
    }
    Ok(super::inputs_quietly(Some(path), false)?.swap_remove(0))
}

/// A named pipe would keep us waiting.
fn require_file(path: &Path) -> Result<()> {
    let name = shown(path);
    if !path.is_file() {
        bail!(t!("{name}: not a regular file", "{name}: 일반 파일이 아닙니다"));
    }
    Ok(())
}

/// A wrong answer file means that the user has the wrong folder, or a wrong idea of the answer.
fn check_answer<P: Problem>(path: &Path, input: &Input<P>) -> Result<()> {
    require_file(path)?;
    let bytes = Source::open(Some(path))?.read_all()?;
    let numbers: Result<Vec<i64>, _> = text(&bytes).split_whitespace().map(str::parse).collect();
    let right = P::solve(input);
    if numbers.is_ok_and(|numbers| super::is_right_answer::<P>(&right, &Answer::new(numbers))) {
        return Ok(());
    }
    let name = shown(path);
    let answer = right.to_string().trim_end().replace('\n', " ");
    bail!(t!(
        "{name} does not hold the right answer, which is {answer}; correct or remove it",
        "{name} 파일의 내용이 정답({answer})과 다릅니다. 파일을 고치거나 지우세요"
    ))
}

#[cfg(test)]
mod tests;

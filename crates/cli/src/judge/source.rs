//! A solution's source: read as it was saved, laid out for its compiler, and looked over.

use std::fs;
use std::path::Path;

use anyhow::Result;
use shark_core_grid::Problem;

use super::java;
use super::language::Language;
use crate::output::shown;
use crate::{problems, read};

pub struct Source {
    /// As the user knows it.
    pub name: String,
    /// Its name in the build folder.
    pub file: String,
    /// For Java, the class to run.
    pub class: String,
    pub notes: Vec<String>,
    text: String,
}

impl Source {
    /// Copies the source at `path` into `dir` as UTF-8, with what its language needs beside it.
    pub fn lay_out<P: Problem>(path: &Path, language: &Language, dir: &Path) -> Result<Self> {
        let bytes = read::Source::open(Some(path))?.read_all()?;
        let text = read::decode(&bytes).0.into_owned();
        let mut notes = Vec::from_iter(other_problem::<P>(path));
        let (mut file, mut class) = (format!("main.{}", language.extensions[0]), String::new());
        let mut saved = text.clone().into_bytes();
        match language.id {
            "java" => {
                let prepared = java::prepare(&text);
                (file, class, saved) =
                    (prepared.file + ".java", prepared.class, prepared.source.into());
                if class != "Main" {
                    let class = java::restore(&class, &text);
                    notes.push(t!(
                        "The main class is {class}. An online judge would want it named Main, with no package line.",
                        "메인 클래스가 {class}입니다. 온라인 저지에 낼 때는 이름을 Main으로 하고 package 줄을 지워야 합니다."
                    ));
                }
            }
            "cpp" => {
                fs::create_dir(dir.join("bits"))?;
                fs::write(dir.join("bits/stdc++.h"), include_str!("../../assets/stdc++.h"))?;
            }
            "javascript" => {
                fs::write(dir.join("stdin.cjs"), include_str!("../../assets/stdin.cjs"))?;
                let is_module = text.lines().any(|line| line.starts_with("import "));
                file = if is_module { "main.mjs" } else { "main.cjs" }.into();
            }
            // Python decodes by the encoding that the source declares, so such a one stays as it is.
            "python" | "pypy"
                if text.lines().take(2).any(declares_cp949) && str::from_utf8(&bytes).is_err() =>
            {
                saved = bytes;
            }
            _ => {}
        }
        fs::write(dir.join(&file), saved)?;
        Ok(Self { name: shown(path), file, class, notes, text })
    }

    /// A tool's `message`, with the names that the user wrote in place of ours.
    pub fn restore(&self, message: &str, dir: &Path) -> String {
        let message =
            message.replace(&format!("{}{}", dir.display(), std::path::MAIN_SEPARATOR), "");
        java::restore(&message.replace(&self.file, &self.name), &self.text)
    }

    /// The first line, with its number, that names an input file whatever the circumstances.
    pub fn opens_a_file(&self) -> Option<(usize, &str)> {
        let names_a_file = |line: &str| {
            let code = line.split("//").next().unwrap_or(line).split('#').next().unwrap_or(line);
            let opens = ["open", "File", "stream", "Path"].iter().any(|call| code.contains(call));
            let mut literals = code.split(['"', '\'']).skip(1).step_by(2);
            let is_input = |name: &str| {
                name.ends_with(".txt") || name.ends_with(".in") || name.ends_with("input")
            };
            literals.any(|name| is_input(name) && !name.contains("out"))
                && (opens || code.contains('='))
        };
        let guarded = ["ONLINE_JUDGE", "/dev/stdin", "#ifdef"].iter().any(|guard| {
            self.text
                .lines()
                .any(|line| line.contains(guard) && !line.trim_start().starts_with("//"))
        });
        (1..).zip(self.text.lines()).find(|(_, line)| !guarded && names_a_file(line))
    }
}

fn declares_cp949(line: &str) -> bool {
    let line = line.to_lowercase();
    line.starts_with('#')
        && line.contains("coding")
        && (line.contains("949") || line.contains("euc"))
}

/// Points out a problem's number in the path, if it is not the one being judged.
fn other_problem<P: Problem>(path: &Path) -> Option<String> {
    let whole = std::path::absolute(path).ok()?;
    let number = whole.iter().rev().enumerate().find_map(|(depth, part)| {
        let part = part.to_string_lossy();
        // In a folder's name, a number that we do not know could be anything.
        let is_problem =
            |number: &&str| number.len() == 5 && (depth == 0 || problems::find(number).is_some());
        let numbers = part.split(|c: char| !c.is_ascii_digit()).filter(is_problem);
        numbers.max_by_key(|&number| number == P::NUMBER).map(String::from)
    })?;
    let (name, own) = (P::NAME, P::NUMBER);
    let which =
        problems::find(&number).map(|other| format!(" ({})", other.name)).unwrap_or_default();
    (number != own).then(|| {
        t!(
            "The path says {number}{which}, but this is judged as {own} ({name}).",
            "경로의 문제 번호는 {number}{which}인데 {own} ({name}) 문제로 채점했습니다."
        )
    })
}

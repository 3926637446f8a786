//! A solution laid out in a temporary folder, as its compiler wants it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::java;
use super::solution::{Solution, SourceFile};

pub struct BuildDir {
    dir: TempDir,
    /// The learner's files, at the paths where they were written.
    files: Vec<SourceFile>,
    /// The files to give the compiler. The first is the one to run.
    pub sources: Vec<String>,
    /// For Java, the class to run.
    pub class: String,
}

pub fn temporary() -> Result<TempDir> {
    let dir = tempfile::Builder::new().prefix("shark-").tempdir();
    dir.with_context(|| t!("cannot make a temporary folder", "임시 폴더를 만들 수 없습니다"))
}

impl BuildDir {
    pub fn new(solution: &Solution) -> Result<Self> {
        let mut files = solution.files.clone();
        let mut support = solution.support.clone();
        let mut main_text = files[0].text.clone();
        let mut class = String::new();
        match solution.language.id {
            "java" => {
                let prepared = java::prepare(&main_text);
                files[0].path = prepared.file + ".java";
                class = prepared.class;
                main_text = prepared.source;
            }
            "cpp" => support
                .push(SourceFile::support("bits/stdc++.h", include_str!("../../assets/stdc++.h"))),
            "javascript" => {
                support
                    .push(SourceFile::support("stdin.cjs", include_str!("../../assets/stdin.cjs")));
                let is_module = main_text.lines().any(|line| line.starts_with("import "));
                files[0].path = if is_module { "main.mjs" } else { "main.cjs" }.into();
            }
            _ => {}
        }
        let dir = temporary()?;
        write(&dir.path().join(&files[0].path), &main_text)?;
        for file in files[1..].iter().chain(&support) {
            write(&dir.path().join(&file.path), &file.text)?;
        }
        let sources = vec![files[0].path.clone()];
        Ok(Self { dir, files, sources, class })
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    /// A tool's `message`, with the names that the user wrote in place of ours.
    pub fn restore(&self, message: &str) -> String {
        let prefix = format!("{}{}", self.path().display(), std::path::MAIN_SEPARATOR);
        let mut message = message.replace(&prefix, "");
        for file in &self.files {
            message = java::restore(&message.replace(&file.path, &file.name), &file.text);
        }
        message
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::write(path, text)?)
}

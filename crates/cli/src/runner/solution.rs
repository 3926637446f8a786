//! A solution: its source files as text, and how it is to be built and fed. It is plain data, so
//! that a changed copy can be built without touching the learner's files.

use std::path::Path;

use anyhow::Result;

use super::language::Language;
use crate::read;
use crate::source::Syntax;
use crate::term::layout::shown;

#[derive(Clone)]
pub struct Solution {
    pub language: &'static Language,
    /// The learner's files. The first is the one to run.
    pub files: Vec<SourceFile>,
    /// Files of ours to put beside them, and to compile where the language needs that.
    pub support: Vec<SourceFile>,
    /// More flags for the compiler.
    pub flags: Vec<String>,
    /// What goes before the input of every run.
    pub input_prefix: String,
    /// Relative paths at which each run finds its input, as well as on standard input.
    pub input_files: Vec<String>,
    /// A relative path whose contents stand for the run's standard output.
    pub output_file: Option<String>,
    /// Whether to build the warm path too.
    pub warm: bool,
}

#[derive(Clone)]
pub struct SourceFile {
    /// As the user knows it.
    pub name: String,
    /// Where it goes from the main file's folder, with `/` between folders. The language may name
    /// it otherwise.
    pub path: String,
    pub text: String,
}

impl Solution {
    /// The solution that is the one file at `path`.
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let main = SourceFile::read(path, format!("main.{}", language.extensions[0]))?;
        Ok(Self::of(main, language))
    }

    pub fn of_text(text: &str, language: &'static Language) -> Self {
        Self::of(SourceFile::support(&format!("main.{}", language.extensions[0]), text), language)
    }

    pub fn of(main: SourceFile, language: &'static Language) -> Self {
        Self {
            language,
            files: vec![main],
            support: Vec::new(),
            flags: Vec::new(),
            input_prefix: String::new(),
            input_files: Vec::new(),
            output_file: None,
            warm: true,
        }
    }

    pub fn main(&self) -> &SourceFile {
        &self.files[0]
    }

    /// Whether it is in C or C++.
    pub fn is_c(&self) -> bool {
        self.language.syntax.is_some_and(Syntax::is_c)
    }
}

impl SourceFile {
    /// Reads `file`, in whatever encoding it was saved, to be built at `path`.
    pub fn read(file: &Path, path: String) -> Result<Self> {
        let bytes = read::Source::open(Some(file))?.read_all()?;
        let mut text = read::text(&bytes).into_owned();
        // The copy is UTF-8, and Python decodes by the encoding that a source declares.
        let declaration = text.lines().take(2).find(|line| declares_cp949(line));
        if let Some(line) = declaration
            && str::from_utf8(&bytes).is_err()
        {
            text = text.replacen(line, "# coding: utf-8", 1);
        }
        Ok(Self { name: shown(file), path, text })
    }

    /// A file of ours.
    pub fn support(path: &str, text: &str) -> Self {
        Self { name: path.into(), path: path.into(), text: text.into() }
    }
}

fn declares_cp949(line: &str) -> bool {
    let line = line.to_lowercase();
    line.starts_with('#')
        && line.contains("coding")
        && (line.contains("949") || line.contains("euc"))
}

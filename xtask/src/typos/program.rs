//! A right program and its markers, which are comments on lines of their own:
//!
//! | marker | says |
//! |---|---|
//! | `@lines PART…` | the lines up to the next `@lines` or `@table` serve these parts, or `all` |
//! | `@table PART…` | the same, and their numbers are a table's entries |
//! | `@size`, `@reset` | the next line sets an array's size, or resets something |
//!
//! A line serves a part if a slip in it can make that part treat the grid that it found wrongly.
//! Only these markers say so: the judge gets the program without them, and has no say in the truth.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, bail, ensure};

/// The parts of each problem, by their ids in a report.
const PARTS: [(&str, [&str; 5]); 3] = [
    ("tornado", ["input", "path", "shares", "alpha", "lost"]),
    ("firestorm", ["input", "rotate", "melt", "total", "largest"]),
    ("rain", ["input", "rain", "copy", "evaporate", "total"]),
];

pub type Parts = BTreeSet<&'static str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

pub struct Program {
    pub problem: String,
    pub file: String,
    pub language: Language,
    /// Without the markers.
    pub lines: Vec<Line>,
}

pub struct Line {
    pub text: String,
    pub role: Role,
    pub parts: Parts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Code,
    Table,
    Size,
    Reset,
}

impl Program {
    /// Every `xtask/programs/PROBLEM/FILE`, in order of path.
    pub fn all() -> Result<Vec<Self>> {
        let mut programs = Vec::new();
        for (problem, _) in PARTS {
            for entry in fs::read_dir(crate::root().join("xtask/programs").join(problem))? {
                let entry = entry?;
                let file = entry.file_name().display().to_string();
                let source = fs::read_to_string(entry.path())?;
                programs.push(Self::parse(problem, &file, &source).context(file)?);
            }
        }
        programs.sort_by_key(Self::path);
        Ok(programs)
    }

    pub fn parse(problem: &str, file: &str, source: &str) -> Result<Self> {
        let mut lines = Vec::new();
        let mut parts = Parts::new();
        let mut region = Role::Code;
        let mut next_role = None;
        for text in source.lines() {
            let Some((_, marker)) = text.split_once("// @").or(text.split_once("# @")) else {
                let role = next_role.take().unwrap_or(region);
                lines.push(Line { text: text.into(), role, parts: parts.clone() });
                continue;
            };
            match marker.split_whitespace().collect::<Vec<_>>()[..] {
                [kind @ ("lines" | "table"), ref names @ ..] => {
                    region = if kind == "table" { Role::Table } else { Role::Code };
                    parts = parts_named(problem, names)?;
                }
                ["size"] => next_role = Some(Role::Size),
                ["reset"] => next_role = Some(Role::Reset),
                _ => bail!("unknown marker @{marker}"),
            }
        }
        let language = match file.rsplit('.').next() {
            Some("cpp") => Language::Cpp,
            Some("java") => Language::Java,
            Some("py") => Language::Python,
            _ => bail!("unknown language"),
        };
        Ok(Self { problem: problem.into(), file: file.into(), language, lines })
    }

    pub fn stem(&self) -> &str {
        self.file.split_once('.').map_or(&self.file, |(stem, _)| stem)
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.problem, self.file)
    }

    /// The source, with each of `edits` in place of the line that has its number.
    pub fn source<'a>(&self, edits: impl IntoIterator<Item = &'a (usize, String)>) -> String {
        let mut lines: Vec<&str> = self.lines.iter().map(|line| line.text.as_str()).collect();
        for (number, text) in edits {
            lines[number - 1] = text;
        }
        lines.join("\n") + "\n"
    }

    /// The nearest lines of code above and below line `number`, or itself where there is none.
    pub fn neighbours(&self, number: usize) -> [usize; 2] {
        let is_code = |line: &usize| !self.lines[line - 1].text.trim().is_empty();
        let above = (1..number).rfind(is_code);
        let below = (number + 1..=self.lines.len()).find(is_code);
        [above, below].map(|line| line.unwrap_or(number))
    }

    /// Whether `source` is this program, but for blank lines.
    pub fn is_same_code(&self, source: &str) -> bool {
        let is_code = |line: &&str| !line.is_empty();
        self.source([]).lines().filter(is_code).eq(source.lines().filter(is_code))
    }
}

fn parts_named(problem: &str, names: &[&str]) -> Result<Parts> {
    let (_, all) = PARTS.iter().find(|(name, _)| *name == problem).context("unknown problem")?;
    if names == ["all"] {
        return Ok(Parts::from(*all));
    }
    let parts: Parts = all.iter().copied().filter(|part| names.contains(part)).collect();
    ensure!(parts.len() == names.len(), "{names:?} are not all parts of {problem}");
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_give_lines_their_parts_and_roles_and_leave_the_source() {
        let source = "# @table path alpha\nd = [0]\n# @lines all\nif a:\n    # @reset\n    k = 0";
        let program = Program::parse("tornado", "a.py", source).unwrap();
        assert_eq!(program.source([]), "d = [0]\nif a:\n    k = 0\n");
        let marks = Vec::from_iter(program.lines.iter().map(|line| (line.role, line.parts.len())));
        assert_eq!(marks, [(Role::Table, 2), (Role::Code, 5), (Role::Reset, 5)]);
        assert!(Program::parse("tornado", "a.py", "# @lines melt").is_err());
    }
}

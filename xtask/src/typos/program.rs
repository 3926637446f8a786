//! A program and its markers, which are comments on lines of their own:
//!
//! | marker | says |
//! |---|---|
//! | `@lines PHASE…` | the lines up to the next `@lines` or `@table` belong to these phases |
//! | `@table PHASE…` | the same, and their numbers are a table's entries |
//! | `@size`, `@reset` | the next line sets an array's size, or resets something |
//! | `@dump PHASE GRID PADDING [LOST]` | the phase ends here; LOST is a variable, or `border` |
//! | `@habit ID` | the program has this harmless habit |
//!
//! Besides the problem's own phases there are `input` and `answer`.

use std::fs;
use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::slips::Slip;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

#[derive(Clone)]
pub struct Program {
    pub problem: String,
    pub file: String,
    pub language: Language,
    pub lines: Vec<Line>,
    pub habit: Option<String>,
}

#[derive(Clone)]
pub struct Line {
    /// Of a marker, only the indentation.
    pub text: String,
    pub role: Role,
    phases: Vec<String>,
    dump: Option<Dump>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Code,
    Table,
    Size,
    Reset,
}

#[derive(Clone)]
struct Dump {
    phase: String,
    grid: String,
    padding: usize,
    lost: Lost,
}

/// Where a program keeps the sand that has left the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lost {
    Nowhere,
    Border,
    Variable(String),
}

impl Program {
    /// Every `xtask/programs/PROBLEM/FILE`, in order of name.
    pub fn all() -> Result<Vec<Self>> {
        let mut programs = Vec::new();
        for folder in fs::read_dir(crate::root().join("xtask/programs"))? {
            let folder = folder?;
            let problem = folder.file_name().display().to_string();
            for entry in fs::read_dir(folder.path())? {
                let entry = entry?;
                let file = entry.file_name().display().to_string();
                let source = fs::read_to_string(entry.path())?;
                programs.push(Self::parse(&problem, &file, &source).context(file)?);
            }
        }
        programs.sort_by(|a, b| a.file.cmp(&b.file));
        Ok(programs)
    }

    pub fn parse(problem: &str, file: &str, source: &str) -> Result<Self> {
        let mut lines = Vec::new();
        let mut habit = None;
        let mut phases = Vec::new();
        let mut region = Role::Code;
        let mut next_role = None;
        for text in source.lines() {
            let marker = text.split_once("// @").or(text.split_once("# @"));
            let Some((indent, marker)) = marker else {
                let role = next_role.take().unwrap_or(region);
                lines.push(Line { text: text.into(), role, phases: phases.clone(), dump: None });
                continue;
            };
            let mut dump = None;
            match marker.split_whitespace().collect::<Vec<_>>()[..] {
                [kind @ ("lines" | "table"), ref names @ ..] => {
                    region = if kind == "table" { Role::Table } else { Role::Code };
                    phases = names.iter().map(ToString::to_string).collect();
                }
                ["size"] => next_role = Some(Role::Size),
                ["reset"] => next_role = Some(Role::Reset),
                ["habit", id] => habit = Some(id.into()),
                ["dump", ref words @ ..] => dump = Some(Dump::parse(words)?),
                _ => bail!("unknown marker @{marker}"),
            }
            lines.push(Line { text: indent.into(), role: Role::Code, phases: Vec::new(), dump });
        }
        let language = match file.rsplit('.').next() {
            Some("cpp") => Language::Cpp,
            Some("java") => Language::Java,
            Some("py") => Language::Python,
            _ => bail!("unknown language"),
        };
        Ok(Self { problem: problem.into(), file: file.into(), language, lines, habit })
    }

    pub fn stem(&self) -> &str {
        self.file.split_once('.').map_or(&self.file, |(stem, _)| stem)
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.problem, self.file)
    }

    pub fn with(&self, slips: &[Slip]) -> Self {
        let mut copy = self.clone();
        for (number, text) in slips.iter().flat_map(|slip| &slip.edits) {
            copy.lines[number - 1].text.clone_from(text);
        }
        copy
    }

    /// The nearest lines of code above and below line `number`, or itself where there is none.
    pub fn neighbours(&self, number: usize) -> [usize; 2] {
        let is_code = |line: &usize| !self.lines[line - 1].text.trim().is_empty();
        let above = (1..number).rfind(is_code);
        let below = (number + 1..=self.lines.len()).find(is_code);
        [above, below].map(|line| line.unwrap_or(number))
    }

    pub fn has_dump(&self, numbers: Range<usize>) -> bool {
        numbers.into_iter().any(|number| self.lines[number - 1].dump.is_some())
    }

    pub fn swaps_phases(&self, line: usize, next: usize) -> bool {
        self.neighbours(line)[1] == next && self.has_dump(line..next)
    }

    /// Whether `source` is this program, but for blank lines.
    pub fn is_same_code(&self, source: &str) -> bool {
        let is_code = |line: &&str| !line.is_empty();
        self.unmarked().lines().filter(is_code).eq(source.lines().filter(is_code))
    }

    pub fn is_line_of(&self, number: usize, phase: &str) -> bool {
        let line = number.checked_sub(1).and_then(|index| self.lines.get(index));
        line.is_some_and(|line| line.phases.iter().any(|name| name == phase))
    }

    pub fn lost(&self) -> &Lost {
        let dump = self.lines.iter().find_map(|line| line.dump.as_ref());
        dump.map_or(&Lost::Nowhere, |dump| &dump.lost)
    }

    /// The source for the judge, with blank lines for the markers.
    pub fn unmarked(&self) -> String {
        self.lines.iter().flat_map(|line| [line.text.trim_end(), "\n"]).collect()
    }

    /// The source with a call for each `@dump`. It too keeps every line where it is.
    pub fn with_dumps(&self) -> String {
        let call = |line: &Line| line.dump.as_ref().map(|dump| dump.call(self.language));
        let render = |line: &Line| format!("{}{}\n", line.text, call(line).unwrap_or_default());
        self.lines.iter().map(render).collect()
    }
}

impl Dump {
    fn parse(words: &[&str]) -> Result<Self> {
        let [phase, grid, padding, ref rest @ ..] = *words else {
            bail!("@dump needs a phase, a grid and its padding");
        };
        let lost = match rest.first() {
            None => Lost::Nowhere,
            Some(&"border") => Lost::Border,
            Some(&name) => Lost::Variable(name.into()),
        };
        Ok(Self { phase: phase.into(), grid: grid.into(), padding: padding.parse()?, lost })
    }

    fn call(&self, language: Language) -> String {
        let lost = if let Lost::Variable(name) = &self.lost { name } else { "0" };
        let arguments = format!("\"{}\", {}, {}, {lost}", self.phase, self.grid, self.padding);
        match language {
            Language::Cpp => format!("typos_dump({arguments});"),
            Language::Java => format!("TyposDump.dump({arguments});"),
            Language::Python => format!("typos_dump({arguments})"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
# @table blow answer
dx = [0, 1]
# @lines blow
while go():
    # @reset
    k = 0
    # @dump blow a 2 out
";

    #[test]
    fn both_copies_keep_every_line_where_it_is() {
        let program = Program::parse("tornado", "a.py", SOURCE).unwrap();
        assert_eq!(program.unmarked(), "\ndx = [0, 1]\n\nwhile go():\n\n    k = 0\n\n");
        let last = program.with_dumps().lines().nth(6).map(String::from);
        assert_eq!(last.unwrap(), "    typos_dump(\"blow\", a, 2, out)");
    }

    #[test]
    fn markers_give_lines_their_phases_and_roles() {
        let program = Program::parse("tornado", "a.py", SOURCE).unwrap();
        let lines_of = |phase| (0..9).filter(|&n| program.is_line_of(n, phase)).collect::<Vec<_>>();
        assert_eq!(lines_of("blow"), [2, 4, 6]);
        assert_eq!(lines_of("answer"), [2]);
        let roles = [2, 4, 6].map(|number| program.lines[number - 1].role);
        assert_eq!(roles, [Role::Table, Role::Code, Role::Reset]);
    }
}

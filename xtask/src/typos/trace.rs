//! Builds and runs the copy of a program that prints its grids. It needs a Unix shell.
//!
//! The helpers in `dump/` print a line for each dump: `@ PHASE LOST TOTAL CELL…`. TOTAL is the sum
//! of the whole array, with its padding, and a cell that the array lacks is `?`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use shark_core_grid::{Input, Problem};
use tempfile::TempDir;

use super::cache::Cache;
use super::program::{Language, Lost, Program};

/// A run stops printing after this many cells or dumps, whichever comes first.
const MAX_CELLS: usize = 4_000_000;
const MAX_DUMPS: usize = 5_000;

const HELPERS: [(&str, &str); 3] = [
    ("dump.h", include_str!("dump/dump.h")),
    ("TyposDump.java", include_str!("dump/TyposDump.java")),
    ("typos_dump.py", include_str!("dump/typos_dump.py")),
];

pub struct Traced<'a> {
    program: &'a Program,
    dir: TempDir,
    cache: &'a Cache,
}

/// What a run printed.
pub struct Trace {
    pub snapshots: Vec<Snapshot>,
    pub answer: Vec<i64>,
    pub crashed: bool,
    /// Whether it went on past the last dump that it was allowed.
    pub truncated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub phase: String,
    pub cells: Vec<Option<i64>>,
    pub lost: Option<i64>,
}

impl<'a> Traced<'a> {
    pub fn new(program: &'a Program, cache: &'a Cache) -> Result<Self> {
        let traced = Self { program, dir: tempfile::tempdir()?, cache };
        for (name, text) in HELPERS {
            fs::write(traced.dir.path().join(name), text)?;
        }
        fs::write(traced.dir.path().join(&program.file), program.with_dumps())?;
        Ok(traced)
    }

    pub fn grids<P: Problem>(&self, input: &Input<P>) -> Result<Trace> {
        let dumps = MAX_DUMPS.min(MAX_CELLS / input.shape().side.pow(2));
        let stdout = self.run(false, "|| echo crashed", input, dumps)?;
        let (dumped, printed): (Vec<_>, Vec<_>) = stdout.lines().partition(|l| l.starts_with('@'));
        let snapshots = dumped.iter().filter_map(|line| Snapshot::parse(line, self.program.lost()));
        Ok(Trace {
            snapshots: snapshots.collect(),
            answer: printed.iter().filter_map(|line| line.parse().ok()).collect(),
            crashed: printed.last().is_some_and(|line| line.ends_with("crashed")),
            truncated: dumped.len() == dumps,
        })
    }

    /// The lines that crash or go out of range on `input`.
    pub fn bad_accesses<P: Problem>(&self, input: &Input<P>) -> Result<BTreeSet<usize>> {
        bad_lines(&self.run(true, "2>&1", input, 0)?, &self.program.file)
    }

    /// The shell commands that build the copy unless it is built, and that run it in 1 GB at most.
    fn commands(&self, is_sanitized: bool) -> (String, String) {
        let file = &self.program.file;
        let class = self.program.stem();
        let gcc = format!("g++ -std=c++17 -include dump.h {file}");
        let checks = "-g1 -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
        let options = "detect_leaks=0:handle_abort=1:hard_rss_limit_mb=1000";
        match self.program.language {
            Language::Cpp if is_sanitized => (
                format!("test -f checked || {gcc} {checks} -o checked"),
                format!("ASAN_OPTIONS={options} ./checked"),
            ),
            Language::Cpp => (
                format!("test -f plain || {gcc} -O1 -o plain"),
                "ulimit -d 1000000; ./plain".into(),
            ),
            Language::Java => (
                format!("test -f {class}.class || javac -J-XX:TieredStopAtLevel=1 *.java"),
                format!("java -Xmx1g -Xss64m -cp . {class}"),
            ),
            Language::Python => {
                (String::new(), format!("ulimit -d 1000000; python3 typos_dump.py {file}"))
            }
        }
    }

    /// What the copy prints on `input`, with `tail` after its command.
    fn run<P: Problem>(
        &self,
        is_sanitized: bool,
        tail: &str,
        input: &Input<P>,
        dumps: usize,
    ) -> Result<String> {
        let key = (self.program.with_dumps(), input.to_string(), tail);
        if let Some(printed) = self.cache.get(&key) {
            return Ok(printed);
        }
        let (build, run) = self.commands(is_sanitized);
        let built = self.shell(&build).output()?;
        ensure!(built.status.success(), "{build}: {}", String::from_utf8_lossy(&built.stderr));
        let file = self.dir.path().join("input");
        fs::write(&file, input.to_string())?;
        let output = self
            .shell(&format!("ulimit -c 0; ulimit -t 5; ulimit -s 262144; {run} {tail}"))
            .env("TYPOS_SIDE", input.shape().side.to_string())
            .env("TYPOS_DUMPS", dumps.to_string())
            .stdin(File::open(file)?)
            .output()
            .context("cannot run sh")?;
        let printed = String::from_utf8_lossy(&output.stdout).into_owned();
        self.cache.put(&key, &printed)?;
        Ok(printed)
    }

    fn shell(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.dir.path());
        command
    }
}

impl Snapshot {
    fn parse(line: &str, lost: &Lost) -> Option<Self> {
        let mut words = line.split(' ').skip(1);
        let phase = words.next()?.into();
        let variable = words.next()?.parse().ok()?;
        let total: i64 = words.next()?.parse().ok()?;
        let cells: Vec<Option<i64>> = words.map(|word| word.parse().ok()).collect();
        let lost = match lost {
            Lost::Nowhere => None,
            Lost::Border => Some(total - cells.iter().flatten().sum::<i64>()),
            Lost::Variable(_) => Some(variable),
        };
        Some(Self { phase, cells, lost })
    }
}

/// The lines of `file` that `stderr` blames: each one with a "runtime error", which does not end
/// the run, and the innermost one of a stack trace.
fn bad_lines(stderr: &str, file: &str) -> Result<BTreeSet<usize>> {
    let place = Regex::new(&format!(r#"{}(?::|", line )(\d+)"#, regex_lite::escape(file)))?;
    let number = |line: &str| place.captures(line)?[1].parse::<usize>().ok();
    let (errors, stack): (Vec<_>, Vec<_>) =
        stderr.lines().partition(|line| line.contains("runtime error"));
    let mut frames = stack.into_iter().filter_map(number);
    let innermost = if stderr.contains("Traceback") { frames.next_back() } else { frames.next() };
    Ok(errors.into_iter().filter_map(number).chain(innermost).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sand_in_the_border_is_the_total_less_the_grid() {
        let snapshot = Snapshot::parse("@ blow 0 10 1 2 ? 4", &Lost::Border).unwrap();
        assert_eq!(snapshot.cells, [Some(1), Some(2), None, Some(4)]);
        assert_eq!(snapshot.lost, Some(3));
    }

    #[test]
    fn only_the_innermost_frame_is_blamed() {
        let lines = |stderr, file| Vec::from_iter(bad_lines(stderr, file).unwrap());
        let python = "Traceback\n File \"a.py\", line 9\n File \"a.py\", line 4, in f\nIndexError";
        assert_eq!(lines(python, "a.py"), [4]);
        assert_eq!(lines("Exception\n at A.f(A.java:4)\n at A.main(A.java:9)", "A.java"), [4]);
        let cpp = "a.cpp:2:7: runtime error: index\n#0 stl.h:1\n#1 /t/a.cpp:4\n#2 /t/a.cpp:9";
        assert_eq!(lines(cpp, "a.cpp"), [2, 4]);
    }
}

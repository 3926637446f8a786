//! Runs a program on thousands of inputs without the judge, and starts it only once. It needs a Unix
//! shell.
//!
//! The inputs are the files `0`, `1`… of a folder. A driver in `drivers/` runs the program on each
//! in turn, and prints a line of `@` after its output. It ends at a crash, or when a run has used a
//! second of CPU time and one more for each 5,000 bytes of its input.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use shark_core_grid::{Answer, Problem};
use tempfile::TempDir;

use super::program::{Language, Program};
use super::varied;

const DRIVERS: [(&str, &str); 3] = [
    ("driver.c", include_str!("drivers/driver.c")),
    ("BatchDriver.java", include_str!("drivers/BatchDriver.java")),
    ("driver.py", include_str!("drivers/driver.py")),
];
const JAVAC: &str = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline";
const JAVA: &str = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g";

/// The suite's small cases, and then the varied inputs.
pub struct Batch {
    /// Holds the inputs and the drivers.
    dir: TempDir,
    cases: Vec<Case>,
}

pub struct Case {
    pub path: PathBuf,
    pub side: usize,
    pub is_in_suite: bool,
    /// The right answer by each reading of the problem.
    answers: Vec<Answer>,
}

pub enum Outcome<'a> {
    DoesNotBuild,
    Passes,
    /// The first case that it fails.
    Fails(&'a Case),
}

impl Batch {
    pub fn new<P: Problem>(seed: u64) -> Result<Self> {
        let dir = tempfile::tempdir()?;
        for (name, text) in DRIVERS {
            fs::write(dir.path().join(name), text)?;
        }
        let suite = P::suite().into_iter().filter(|case| !case.large);
        let suite = suite.map(|case| (case.input, true));
        let varied = varied::inputs::<P>(seed)?.into_iter().map(|input| (input, false));
        let mut cases = Vec::new();
        for (input, is_in_suite) in suite.chain(varied) {
            let path = dir.path().join(cases.len().to_string());
            fs::write(&path, input.to_string())?;
            let mut answers = vec![P::solve(&input)];
            answers.extend(P::other_reading(&answers[0]).map(|(other, _)| other));
            cases.push(Case { path, side: input.shape().side, is_in_suite, answers });
        }
        let build = format!("gcc -O2 -c driver.c && {JAVAC} BatchDriver.java");
        let built = Command::new("sh").args(["-c", &build]).current_dir(&dir).status();
        ensure!(built.context("cannot run sh")?.success(), "this failed: {build}");
        Ok(Self { dir, cases })
    }

    /// Runs `source`, which is a version of `program`, up to its first failure.
    pub fn run(&self, program: &Program, source: &str) -> Result<Outcome<'_>> {
        let work = tempfile::tempdir()?;
        fs::write(work.path().join(&program.file), source)?;
        let shell = |line: &str| {
            let mut command = Command::new("sh");
            command.args(["-c", line]).current_dir(&work).env("INPUTS", self.dir.path());
            command.stdin(Stdio::null()).stderr(Stdio::null());
            command
        };
        let (build, run) = commands(program);
        if !shell(&build).status()?.success() {
            return Ok(Outcome::DoesNotBuild);
        }
        let mut driver = shell(&format!("ulimit -c 0; {run}")).stdout(Stdio::piped()).spawn()?;
        let mut printed = BufReader::new(driver.stdout.take().context("no pipe")?);
        let failed = self.cases.iter().find(|case| !case.is_answered_by(&mut printed));
        driver.kill()?;
        driver.wait()?;
        Ok(failed.map_or(Outcome::Passes, Outcome::Fails))
    }
}

/// The shell commands that build `program`, and that run it in 1 GB at most.
fn commands(program: &Program) -> (String, String) {
    let (file, class) = (&program.file, program.stem());
    match program.language {
        Language::Cpp => (
            format!(r#"g++ -std=gnu++17 -O2 {file} "$INPUTS/driver.o" -o main"#),
            "ulimit -d 1000000; exec ./main".into(),
        ),
        Language::Java => (
            format!("{JAVAC} {file}"),
            format!(r#"exec {JAVA} -cp "$INPUTS" BatchDriver {class} "$INPUTS""#),
        ),
        Language::Python => (
            "true".into(),
            format!(r#"ulimit -d 1000000; exec python3 "$INPUTS/driver.py" {file} "$INPUTS""#),
        ),
    }
}

impl Case {
    /// Reads the output of one run.
    fn is_answered_by(&self, printed: &mut impl BufRead) -> bool {
        let mut output = Vec::new();
        let has_ended = printed.read_until(b'@', &mut output).is_ok() && output.pop() == Some(b'@');
        let output = String::from_utf8_lossy(&output);
        let is_printed =
            |answer: &Answer| answer.to_string().split_whitespace().eq(output.split_whitespace());
        has_ended && self.answers.iter().any(is_printed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_right_only_if_it_ends_after_just_the_answer() {
        let answers = vec![Answer::new([4, 1]), Answer::new([4, 0])];
        let case = Case { path: PathBuf::new(), side: 4, is_in_suite: false, answers };
        let mut printed = "4\n1\n@\n4 0\n@\n4\n2\n@\n4\n1\n1\n@\n4\n1\n".as_bytes();
        let results = [(); 5].map(|()| case.is_answered_by(&mut printed));
        assert_eq!(results, [true, true, false, false, false]);
    }
}

//! The wait for a verdict, against a plain loop that builds once and then starts a fresh process
//! for each case in turn.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use shark_core_grid::{Input, Problem, Rng};
use shark_firestorm::Firestorm;
use shark_rain::Rain;

use super::timing::Timing;
use super::{executable, find, interpreter};
use crate::measure::{self, Spent};
use crate::root;

const HEADER: &str = "\
| solution | shark s | loop s | share of the loop | share of its CPU time |
|---|--:|--:|--:|--:|";

/// As many as the judge tries by default.
const RANDOM_INPUTS: u64 = 100;

pub struct Verdicts<'a> {
    pub shark: &'a Path,
    pub rounds: u32,
}

/// A right program in `xtask/programs/`.
struct Solution {
    language: &'static str,
    file: &'static str,
    /// What goes before its text.
    preamble: &'static str,
    /// A text and its replacement that make it wrong, for a row of its own.
    slip: Option<(&'static str, &'static str)>,
}

const RAIN_JAVA: Solution = Solution {
    language: "Java",
    file: "CloudQueue.java",
    preamble: "",
    slip: Some(("map[nx][ny] >= 1", "map[nx][ny] > 1")),
};
const FIRESTORM_JAVA: Solution = Solution { file: "ClonedRows.java", slip: None, ..RAIN_JAVA };
const RAIN_PYTHON: Solution = Solution {
    language: "Python",
    file: "cloud_sets.py",
    preamble: "",
    slip: Some(("[c + dc] > 0", "[c + dc] > 1")),
};
const RAIN_CPP: Solution = Solution {
    language: "C++ with `bits/stdc++.h`",
    file: "cloud_list.cpp",
    preamble: "#include <bits/stdc++.h>\n",
    slip: None,
};

struct TestCase {
    input: PathBuf,
    answer: String,
}

impl Verdicts<'_> {
    pub fn print_table(&self) -> Result<()> {
        println!("{HEADER}");
        self.print_rows::<Rain>(&RAIN_JAVA)?;
        self.print_rows::<Firestorm>(&FIRESTORM_JAVA)?;
        self.print_rows::<Rain>(&RAIN_PYTHON)?;
        self.print_rows::<Rain>(&RAIN_CPP)
    }

    /// The row of `solution`, and that of its wrong version against the same loop.
    fn print_rows<P: Problem>(&self, solution: &Solution) -> Result<()> {
        let dir = tempfile::tempdir()?;
        let cases = write_cases::<P>(dir.path())?;
        let original = root().join("xtask/programs").join(P::NAME).join(solution.file);
        let text = solution.preamble.to_owned() + &fs::read_to_string(original)?;
        let right = save(&dir.path().join("right"), solution.file, &text)?;
        let mut wrong = None;
        if let Some((from, to)) = solution.slip {
            wrong = Some(save(&dir.path().join("wrong"), solution.file, &text.replace(from, to))?);
        }

        let plain = PlainLoop::of(&right)?;
        let mut of_loop = Vec::new();
        let mut of_right = Vec::new();
        let mut of_wrong = Vec::new();
        for _ in 0..self.rounds {
            of_loop.push(measure::spent(|| plain.run(&cases))?);
            of_right.push(self.judge(P::NAME, &right, "Accepted")?);
            if let Some(wrong) = &wrong {
                of_wrong.push(self.judge(P::NAME, wrong, "Wrong answer")?);
            }
        }
        let name = format!("{}, {}", solution.language, P::NAME);
        print_row(&name, &of_right, &of_loop);
        if wrong.is_some() {
            print_row(&format!("{name}, wrong"), &of_wrong, &of_loop);
        }
        Ok(())
    }

    fn judge(&self, problem: &str, source: &Path, verdict: &str) -> Result<Spent> {
        let mut command = Command::new(self.shark);
        command.args(["judge", problem]).arg(source);
        command.env("SHARK_LANG", "en").env("LC_ALL", "C").env_remove("LD_LIBRARY_PATH");
        measure::spent(|| {
            let output = command.output()?;
            let report = String::from_utf8_lossy(&output.stdout);
            let errors = String::from_utf8_lossy(&output.stderr);
            ensure!(report.contains(verdict), "{source:?} is not {verdict}:\n{report}{errors}");
            Ok(())
        })
    }
}

fn print_row(name: &str, of_shark: &[Spent], of_loop: &[Spent]) {
    let clock = |spent: &[Spent]| Timing::of(spent.iter().map(|it| it.seconds).collect());
    let cpu = |spent: &[Spent]| {
        let samples: Option<Vec<f64>> = spent.iter().map(|it| it.cpu_seconds).collect();
        samples.map(|samples| Timing::of(samples).median)
    };
    let shark = clock(of_shark);
    let plain = clock(of_loop);
    let share = shark.median / plain.median;
    let cpu_share = cpu(of_shark).zip(cpu(of_loop)).map(|(shark, plain)| shark / plain);
    let cpu_share = cpu_share.map_or("?".into(), |share| format!("{share:.2}"));
    println!("| {name} | {shark} | {plain} | **{share:.2}** | {cpu_share} |");
}

fn save(dir: &Path, name: &str, text: &str) -> Result<PathBuf> {
    fs::create_dir_all(dir)?;
    fs::write(dir.join(name), text)?;
    Ok(dir.join(name))
}

/// The judge's suite, and random inputs drawn as the judge draws them.
fn write_cases<P: Problem>(dir: &Path) -> Result<Vec<TestCase>> {
    let mut inputs: Vec<Input<P>> = P::suite().into_iter().map(|case| case.input).collect();
    for seed in 1..=RANDOM_INPUTS {
        let mut rng = Rng::new(!seed);
        let kind = &P::KINDS[rng.pick(1..=P::KINDS.len() as u32) as usize - 1];
        let size = P::FORMAT.contest_sizes().nth(rng.pick(0..=2) as usize).unwrap_or_default();
        inputs.push(kind.generate(seed, size, rng.pick(1..=6))?);
    }
    let write = |(number, input): (usize, &Input<P>)| {
        let file = save(dir, &format!("{number}.in"), &input.to_string())?;
        Ok(TestCase { input: file, answer: P::watch(input, None, |_| {}).to_string() })
    };
    inputs.iter().enumerate().map(write).collect()
}

/// The commands that someone would put in a shell script.
struct PlainLoop {
    build: Option<Vec<OsString>>,
    run: Vec<OsString>,
}

impl PlainLoop {
    fn of(source: &Path) -> Result<Self> {
        let dir = source.parent().context("no folder")?;
        match source.extension().and_then(|extension| extension.to_str()) {
            Some("java") => {
                let class = source.file_stem().context("no name")?;
                Ok(Self {
                    build: Some(vec![find("javac")?.into(), source.into()]),
                    run: vec![find("java")?.into(), "-cp".into(), dir.into(), class.into()],
                })
            }
            Some("py") => {
                Ok(Self { build: None, run: vec![interpreter("python3")?.into(), source.into()] })
            }
            Some("cpp") => {
                let exe = dir.join(executable("main"));
                let mut build = vec![find("g++")?.into(), source.into()];
                build.extend(["-O2", "-std=gnu++17", "-o"].map(OsString::from));
                build.push(exe.clone().into());
                Ok(Self { build: Some(build), run: vec![exe.into()] })
            }
            _ => bail!("no way to run {source:?}"),
        }
    }

    fn run(&self, cases: &[TestCase]) -> Result<()> {
        if let Some(build) = &self.build {
            measure::output(build, &cases[0].input)?;
        }
        for TestCase { input, answer } in cases {
            let printed = measure::output(&self.run, input)?;
            let agrees = printed.split_whitespace().eq(answer.split_whitespace());
            ensure!(agrees, "{:?} gives {printed:?} on {input:?}, not {answer:?}", self.run);
        }
        Ok(())
    }
}

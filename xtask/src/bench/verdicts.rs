//! The wait for a verdict, against a plain loop that builds once and then starts a fresh process
//! for each case in turn.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use shark_core_grid::{Input, Problem};
use shark_firestorm::Firestorm;
use shark_rain::Rain;

use super::solutions::{SOLUTIONS, is_accepted, judge};
use super::timing::Timing;
use super::{executable, find, interpreter};
use crate::measure::{self, Spent};

/// As many as the judge tries by default.
const RANDOM_INPUTS: u64 = 100;

struct TestCase {
    input: PathBuf,
    answer: String,
}

/// The row of each solution, and that of a wrong version against the same loop.
pub fn print_table(shark: &Path, dir: &Path, rounds: u32) -> Result<()> {
    println!("\n| solution | shark s | loop s | share of the loop | share of its CPU time |");
    println!("|---|--:|--:|--:|--:|");
    for solution in &SOLUTIONS {
        let problem = solution.problem;
        let cases = match problem {
            Rain::NAME => write_cases::<Rain>(dir)?,
            _ => write_cases::<Firestorm>(dir)?,
        };
        let [mut of_loop, mut of_right, mut of_wrong] = [const { Vec::new() }; 3];
        for _ in 0..rounds {
            let right = solution.save(dir, None)?;
            let plain = PlainLoop::of(&right)?;
            of_loop.push(measure::spent(|| plain.run(&cases))?);
            of_right.push(judge(shark, &[problem], &right, is_accepted)?);
            let wrong = solution.save(dir, Some(solution.slips[0]))?;
            of_wrong.push(judge(shark, &[problem, "--no-fix"], &wrong, |it| !is_accepted(it))?);
        }
        let name = format!("{}, {problem}", solution.language);
        print_row(&name, &of_right, &of_loop);
        print_row(&format!("{name}, wrong"), &of_wrong, &of_loop);
    }
    Ok(())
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

/// The judge's suite, and its random inputs.
fn write_cases<P: Problem>(dir: &Path) -> Result<Vec<TestCase>> {
    let mut inputs: Vec<Input<P>> = P::suite().into_iter().map(|case| case.input).collect();
    for seed in 1..=RANDOM_INPUTS {
        inputs.push(Input::random(seed)?);
    }
    let write = |(number, input): (usize, &Input<P>)| {
        let file = dir.join(format!("{number}.in"));
        fs::write(&file, input.to_string())?;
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

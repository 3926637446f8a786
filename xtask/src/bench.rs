//! The benchmark: whole processes on the same input, taking turns, so that their ratios hold even
//! when the machine's speed drifts.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use shark_core_grid::{Input, Problem};
use tempfile::TempDir;

use crate::{fixtures, measure, root};

/// Other solutions take far longer, so they run once in this many rounds.
const BASELINE_EVERY: u32 = 20;

pub struct Bench {
    shark: PathBuf,
    baselines: Option<PathBuf>,
    runs: u32,
    dir: TempDir,
}

struct Contender {
    name: &'static str,
    command: Vec<OsString>,
}

/// The median in milliseconds, and the interquartile range as a share of it.
struct Timing {
    median: f64,
    spread: f64,
}

impl Bench {
    pub fn new(baselines: Option<PathBuf>, runs: u32) -> Result<Self> {
        let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
        let built = Command::new(cargo)
            .args(["build", "--release", "--package", "shark-cli"])
            .current_dir(root())
            .status()?;
        ensure!(built.success(), "the release build failed");
        let target = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
        let (dir, name) = (tempfile::tempdir()?, format!("shark{}", env::consts::EXE_SUFFIX));
        // A copy, as `cargo install` makes. The file fresh from the linker is slower to map.
        let shark = dir.path().join(&name);
        fs::copy(target.join("release").join(name), &shark)?;
        println!(
            "| input | shark ms | cat ms | × cat | peak MB | cost per cell and step | other solutions |"
        );
        println!("|---|--:|--:|--:|--:|--:|---|");
        Ok(Self { shark, baselines, runs, dir })
    }

    /// Every kind at the largest contest size, then at `larger`, and then with huge amounts.
    pub fn problem<P: Problem>(&self, larger: u32) -> Result<()> {
        let (size, steps) = fixtures::largest::<P>();
        let baselines = self.baselines(P::NAME)?;
        for kind in P::KINDS
            .iter()
            .filter(|kind| ["random", "max", "sparse", "lasting"].contains(&kind.name))
        {
            let input = kind.generate(0, size, steps)?;
            let usual = self.row(kind.name, &input, &baselines, None)?;
            self.row(
                &format!("{}, N = {larger}", kind.name),
                &kind.generate(0, larger, steps)?,
                &[],
                Some(usual),
            )?;
            if kind.name == "max" {
                let huge = Input::<P>::new(size, input.steps().to_vec(), |_| 1_000_000)?;
                self.row("cells of 1,000,000", &huge, &[], Some(usual))?;
            }
        }
        Ok(())
    }

    fn baselines(&self, problem: &str) -> Result<Vec<Contender>> {
        let Some(dir) = &self.baselines else { return Ok(Vec::new()) };
        let (cpp, python) = (dir.join(format!("{problem}.cpp")), dir.join(format!("{problem}.py")));
        let mut found = Vec::new();
        if cpp.exists() {
            let exe = self.dir.path().join(problem);
            let built = Command::new("g++").args(["-O2", "-w", "-o"]).args([&exe, &cpp]).status();
            ensure!(built.context("cannot run g++")?.success(), "cannot build {}", cpp.display());
            found.push(Contender { name: "C++", command: vec![exe.into()] });
        }
        for (name, tool) in
            [("CPython", "python3"), ("PyPy", "pypy3")].into_iter().filter(|_| python.exists())
        {
            // Goes around a version manager's shim, whose time is not the solution's.
            if let Ok(asked) =
                Command::new(tool).args(["-c", "import sys; print(sys.executable)"]).output()
            {
                found.push(Contender {
                    name,
                    command: vec![
                        String::from_utf8(asked.stdout)?.trim().into(),
                        python.clone().into(),
                    ],
                });
            }
        }
        ensure!(
            !found.is_empty(),
            "{} has no {problem}.cpp or {problem}.py that can be run",
            dir.display()
        );
        Ok(found)
    }

    /// Prints a row. Gives shark's time for each cell and step, which is shown against `usual`.
    fn row<P: Problem>(
        &self,
        name: &str,
        input: &Input<P>,
        others: &[Contender],
        usual: Option<f64>,
    ) -> Result<f64> {
        let file = self.dir.path().join("input");
        fs::write(&file, input.to_string())?;
        let shark = vec![self.shark.clone().into(), P::NAME.into()];
        let expected = P::solve_plainly(input).to_string();
        for command in others.iter().map(|other| &other.command).chain([&shark]) {
            let answer = measure::output(command, &file)?;
            ensure!(
                answer.split_whitespace().eq(expected.split_whitespace()),
                "{command:?} gives {answer:?} on {name}, not {expected:?}"
            );
        }

        let cat = vec![find("cat")?.into()];
        let commands: Vec<_> =
            [&shark, &cat].into_iter().chain(others.iter().map(|other| &other.command)).collect();
        let timings = self.time(&commands, &file)?;
        let (ours, floor) = (&timings[0], &timings[1]);
        let cost = ours.median / (input.shape().side.pow(2) * input.shape().steps.max(1)) as f64;
        let others = others.iter().zip(&timings[2..]).map(|(other, timing)| {
            format!("{} {timing} ms, **{:.0}×**", other.name, timing.median / ours.median)
        });
        println!(
            "| {} {name} | {ours} | {floor} | **{:.2}** | {} | {} | {} |",
            P::NAME,
            ours.median / floor.median,
            measure::megabytes(&shark, &file)?.map_or("?".into(), |peak| format!("{peak:.1}")),
            usual.map(|usual| format!("{:.2}×", cost / usual)).unwrap_or_default(),
            others.collect::<Vec<_>>().join("; "),
        );
        Ok(cost)
    }

    fn time(&self, commands: &[&Vec<OsString>], file: &Path) -> Result<Vec<Timing>> {
        let mut samples = vec![Vec::new(); commands.len()];
        for round in 0..self.runs {
            let taking_part = if round % BASELINE_EVERY == 0 { commands.len() } else { 2 };
            for (samples, command) in samples.iter_mut().zip(commands).take(taking_part) {
                samples.push(measure::milliseconds(command, file)?);
            }
        }
        Ok(samples.into_iter().map(Timing::of).collect())
    }
}

/// Looked up once, so that searching PATH is no part of a timing.
fn find(program: &str) -> Result<PathBuf> {
    let file = Path::new(program).with_extension(env::consts::EXE_EXTENSION);
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .map(|dir| dir.join(&file))
        .find(|it| it.is_file())
        .with_context(|| format!("no {program} on PATH"))
}

impl Timing {
    fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let quartile = |quarters: usize| samples[samples.len() * quarters / 4];
        Self { median: quartile(2), spread: (quartile(3) - quartile(1)) / quartile(2) }
    }
}

impl std::fmt::Display for Timing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} ±{:.0}%", self.median, self.spread * 50.0)
    }
}

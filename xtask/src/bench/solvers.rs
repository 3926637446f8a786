//! The time to solve an input, against `cat` of the same file and against other solutions.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use shark_core_grid::{Input, Problem};

use super::timing::Timing;
use super::{find, interpreter};
use crate::{fixtures, measure};

pub const HEADER: &str = "\
| input | shark ms | cat ms | × cat | peak MB | cost per cell and step | other solutions |
|---|--:|--:|--:|--:|--:|---|";

const KINDS: [&str; 4] = ["random", "max", "sparse", "lasting"];
/// Other solutions take far longer, so they run once in this many rounds.
const BASELINE_EVERY: u32 = 20;

pub struct Solvers<'a> {
    pub shark: &'a Path,
    /// For inputs and for the baselines once built.
    pub dir: &'a Path,
    pub baselines: Option<&'a Path>,
    pub runs: u32,
}

struct Baseline {
    name: &'static str,
    command: Vec<OsString>,
}

struct Timings {
    shark: Timing,
    cat: Timing,
    baselines: Vec<Timing>,
}

impl Solvers<'_> {
    /// Every kind at the largest contest size, then at `larger`, and then with huge amounts.
    pub fn print_rows<P: Problem>(&self, larger: u32) -> Result<()> {
        let (size, steps) = fixtures::largest::<P>();
        let baselines = self.baselines(P::NAME)?;
        for kind in P::KINDS.iter().filter(|kind| KINDS.contains(&kind.name)) {
            let input = kind.generate(0, size, steps)?;
            let usual_cost = self.print_row(kind.name, &input, &baselines, None)?;

            let name = format!("{}, N = {larger}", kind.name);
            let large = kind.generate(0, larger, steps)?;
            self.print_row(&name, &large, &[], Some(usual_cost))?;

            if kind.name == "max" {
                let huge = Input::<P>::new(size, input.steps().to_vec(), |_| 1_000_000)?;
                self.print_row("cells of 1,000,000", &huge, &[], Some(usual_cost))?;
            }
        }
        Ok(())
    }

    fn baselines(&self, problem: &str) -> Result<Vec<Baseline>> {
        let Some(dir) = self.baselines else { return Ok(Vec::new()) };
        let mut found = Vec::new();
        let cpp = dir.join(format!("{problem}.cpp"));
        if cpp.exists() {
            let exe = self.dir.join(problem);
            let built = Command::new("g++").args(["-O2", "-w", "-o"]).args([&exe, &cpp]).status();
            ensure!(built.context("cannot run g++")?.success(), "cannot build {}", cpp.display());
            found.push(Baseline { name: "C++", command: vec![exe.into()] });
        }
        let script = dir.join(format!("{problem}.py"));
        if script.exists() {
            for (name, tool) in [("CPython", "python3"), ("PyPy", "pypy3")] {
                let Ok(python) = interpreter(tool) else { continue };
                found.push(Baseline { name, command: vec![python.into(), script.clone().into()] });
            }
        }
        let dir = dir.display();
        ensure!(!found.is_empty(), "{dir} has no {problem}.cpp or {problem}.py that can be run");
        Ok(found)
    }

    /// Gives shark's time for each cell and step, which the row shows against `usual_cost`.
    fn print_row<P: Problem>(
        &self,
        name: &str,
        input: &Input<P>,
        baselines: &[Baseline],
        usual_cost: Option<f64>,
    ) -> Result<f64> {
        let file = self.dir.join("input");
        fs::write(&file, input.to_string())?;
        let shark = vec![self.shark.into(), P::NAME.into()];
        let expected = P::watch(input, None, |_| {}).to_string();
        for command in baselines.iter().map(|baseline| &baseline.command).chain([&shark]) {
            let answer = measure::output(command, &file)?;
            let agrees = answer.split_whitespace().eq(expected.split_whitespace());
            ensure!(agrees, "{command:?} gives {answer:?} on {name}, not {expected:?}");
        }

        let timings = self.time(&shark, baselines, &file)?;
        let ours = timings.shark.median;
        let shape = input.shape();
        let cost = ours / (shape.side.pow(2) * shape.steps.max(1)) as f64;
        let against = |(baseline, timing): (&Baseline, &Timing)| {
            format!("{} {timing} ms, **{:.0}×**", baseline.name, timing.median / ours)
        };
        let cells = [
            format!("{} {name}", P::NAME),
            timings.shark.to_string(),
            timings.cat.to_string(),
            format!("**{:.2}**", ours / timings.cat.median),
            measure::megabytes(&shark, &file)?.map_or("?".into(), |peak| format!("{peak:.1}")),
            usual_cost.map(|usual| format!("{:.2}×", cost / usual)).unwrap_or_default(),
            baselines.iter().zip(&timings.baselines).map(against).collect::<Vec<_>>().join("; "),
        ];
        println!("| {} |", cells.join(" | "));
        Ok(cost)
    }

    fn time(&self, shark: &[OsString], baselines: &[Baseline], file: &Path) -> Result<Timings> {
        let cat = [find("cat")?.into()];
        let mut of_shark = Vec::new();
        let mut of_cat = Vec::new();
        let mut of_baselines = vec![Vec::new(); baselines.len()];
        for round in 0..self.runs {
            of_shark.push(measure::milliseconds(shark, file)?);
            of_cat.push(measure::milliseconds(&cat, file)?);
            if round % BASELINE_EVERY == 0 {
                for (samples, baseline) in of_baselines.iter_mut().zip(baselines) {
                    samples.push(measure::milliseconds(&baseline.command, file)?);
                }
            }
        }
        Ok(Timings {
            shark: Timing::of(of_shark),
            cat: Timing::of(of_cat),
            baselines: of_baselines.into_iter().map(Timing::of).collect(),
        })
    }
}

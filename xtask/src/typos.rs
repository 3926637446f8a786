//! Plants one-token slips in the right programs of `xtask/programs/`, and scores what the judge
//! says of each against the truth.
//!
//! The truth owes nothing to the judge. Comments in a [`program`] say where its grid can be
//! printed; a second copy prints it there, and [`truth`] compares that with the library's frames.

mod judge;
mod language;
mod program;
mod score;
mod slips;
mod tally;
mod trace;
mod truth;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use shark_core_grid::{Input, Problem};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use judge::{Judge, Report, Verdict};
use language::Language;
use program::Program;
use score::{Score, score};
use slips::Slip;
use tally::Tally;
use trace::Traced;
use truth::{Fault, Truth};

/// The share of rejected slips that must be hits, in percent. A small sample gets some slack.
const TARGET: usize = 90;
const QUICK_TARGET: usize = 75;

#[derive(clap::Args)]
pub struct Args {
    /// Chooses the slips
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many rejected slips to score, rounded up to the same number for each program
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Score one rejected slip for each program, against a lower target
    #[arg(long, conflicts_with = "count")]
    quick: bool,
    /// Plant nothing: check that each program is accepted, and that its markers give right grids
    #[arg(long, conflicts_with_all = ["count", "quick", "keep"])]
    check: bool,
    /// Only the programs in this language
    #[arg(long)]
    language: Option<Language>,
    /// Only the programs for this problem
    #[arg(long, value_parser = [Tornado::NAME, Firestorm::NAME, Rain::NAME])]
    problem: Option<String>,
    /// The binary to measure [default: build the workspace's]
    #[arg(long, value_name = "PATH")]
    shark: Option<PathBuf>,
    /// Write the source, report and truth of each slip that is not a hit to a folder in DIR
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut programs = Program::all()?;
    programs.retain(|program| args.language.is_none_or(|only| only == program.language));
    programs.retain(|program| args.problem.as_ref().is_none_or(|only| *only == program.problem));
    let mut experiment = Experiment {
        args,
        judge: Judge::new(args.shark.clone())?,
        quota: if args.quick { 1 } else { (args.count as usize).div_ceil(programs.len()) },
        tally: Tally::default(),
    };
    for program in &programs {
        match program.problem.as_str() {
            Tornado::NAME => experiment.run::<Tornado>(program),
            Firestorm::NAME => experiment.run::<Firestorm>(program),
            _ => experiment.run::<Rain>(program),
        }
        .with_context(|| program.file.clone())?;
    }
    if args.check {
        return Ok(());
    }
    print!("\n{}", experiment.tally);
    experiment.tally.require(if args.quick { QUICK_TARGET } else { TARGET })
}

struct Experiment<'a> {
    args: &'a Args,
    judge: Judge,
    /// How many rejected slips to score in each program.
    quota: usize,
    tally: Tally,
}

impl Experiment<'_> {
    fn run<P: Problem>(&mut self, program: &Program) -> Result<()> {
        if self.args.check { self.check::<P>(program) } else { self.plant::<P>(program) }
    }

    fn check<P: Problem>(&self, program: &Program) -> Result<()> {
        let mut traced = Traced::new(program)?;
        for case in P::suite().iter().filter(|case| !case.large) {
            let truth = Truth::of(program, &case.input, &traced.grids(&case.input)?)?;
            ensure!(truth.faults == [Fault::None], "on {}: {truth}", case.name);
            let bad_lines = traced.bad_accesses(&case.input)?;
            ensure!(bad_lines.is_empty(), "on {}: bad accesses on lines {bad_lines:?}", case.name);
        }
        let report = self.judge.patiently(program)?;
        ensure!(report.verdict == Verdict::Accepted, "not accepted: {}", report.json);
        println!("{}: right", program.file);
        Ok(())
    }

    fn plant<P: Problem>(&mut self, right: &Program) -> Result<()> {
        let mut rejected = 0;
        for slip in slips::shuffled(right, self.args.seed) {
            let program = right.with_line(slip.line, &slip.text);
            let report = self.judge.briskly(&program)?;
            match report.verdict {
                Verdict::Accepted | Verdict::CompileError => continue,
                Verdict::OverLimit => self.tally.add_over_limit(program.language),
                Verdict::WrongAnswer | Verdict::RuntimeError => {
                    let score = self
                        .score::<P>(&program, &slip, &report)
                        .with_context(|| slip.to_string())?;
                    self.tally.add(program.language, score);
                    rejected += 1;
                }
            }
            if rejected == self.quota {
                break;
            }
        }
        ensure!(rejected == self.quota, "only {rejected} of its slips are rejected");
        Ok(())
    }

    fn score<P: Problem>(&self, program: &Program, slip: &Slip, report: &Report) -> Result<Score> {
        let input: Input<P> = report.input().context("the report has no input")?.parse()?;
        let mut traced = Traced::new(program)?;
        let mut truth = Truth::of(program, &input, &traced.grids(&input)?)?;
        let rate = |truth: &Truth| score(report, truth, program, slip.line);

        // Looking for bad accesses takes another build, so it waits until it can change the score.
        if rate(&truth) != Score::Hit && !report.lines.is_empty() {
            truth.bad_lines = traced.bad_accesses(&input)?;
            truth.undefined = program.language == Language::Cpp && !truth.bad_lines.is_empty();
            if let Some(counterexample) = &report.counterexample {
                let input: Input<P> = counterexample.input.parse()?;
                truth.bad_lines.extend(traced.bad_accesses(&input)?);
            }
            for case in P::suite() {
                if rate(&truth) != Score::FALSE_LINES {
                    break;
                }
                truth.bad_lines.extend(traced.bad_accesses(&case.input)?);
            }
        }

        let score = rate(&truth);
        if score != Score::Hit {
            println!("{score}: {}:{slip}", program.file);
            if let Some(dir) = &self.args.keep {
                let summary = format!("{score}\n{}:{slip}\n{truth}\n", program.file);
                let dir = keep(dir, program, slip.line)?;
                fs::write(dir.join("truth.txt"), summary)?;
                fs::write(dir.join("report.json"), &report.json)?;
                fs::write(dir.join("input.txt"), input.to_string())?;
            }
        }
        Ok(score)
    }
}

/// Writes the source that the judge saw to a new folder in `parent`, and gives the folder.
fn keep(parent: &Path, program: &Program, line: usize) -> Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let prefix = format!("{}-{}-{line}-", program.problem, program.stem());
    let dir = tempfile::Builder::new().prefix(&prefix).rand_bytes(3).tempdir_in(parent)?.keep();
    fs::write(dir.join(&program.file), program.unmarked())?;
    Ok(dir)
}

//! Plants slips in the right programs of `xtask/programs/`, and scores the judge's report on each.
//!
//! The truth owes nothing to the judge. Comments in a [`program`] say where its grid can be
//! printed; a second copy prints it there, and [`truth`] compares that with the library's frames.

mod cache;
mod judge;
mod program;
mod rewrites;
mod score;
mod slips;
mod tally;
mod trace;
mod truth;

use std::path::{Path, PathBuf};
use std::{fs, slice};

use anyhow::{Context, Result, ensure};
use shark_core_grid::{Input, Problem};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use cache::Cache;
use judge::{Judge, Report};
use program::{Language, Program};
use score::{Claim, Mended, Score};
use slips::{Kind, Slip};
use tally::Tally;
use trace::Traced;
use truth::{Fault, Truth};

#[derive(clap::Args)]
pub struct Args {
    /// Chooses the slips. Tune on seeds below 100, and publish figures only from the others
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many single slips to score. Each five also make a program with two and one with three
    #[arg(long, default_value_t = 90)]
    count: usize,
    /// Score one slip for each program, against lower targets
    #[arg(long, conflicts_with = "count")]
    quick: bool,
    /// Score following alone, without the search for a fix
    #[arg(long)]
    no_fix: bool,
    /// Plant nothing: check that each program is accepted, and that its markers give right grids
    #[arg(long, conflicts_with_all = ["count", "quick", "keep"])]
    check: bool,
    /// Only the programs whose path holds this text, such as `rain/` or `.py`
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Only slips of this kind
    #[arg(long)]
    kind: Option<Kind>,
    /// The binary to measure [default: build the workspace's]
    #[arg(long, value_name = "PATH")]
    shark: Option<PathBuf>,
    /// Write each planted program, its report and the truth to a folder in DIR
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Remember in DIR which slips are harmless, and the true grids, to make the next run cheaper
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut programs = Program::all()?;
    programs.retain(|program| program.path().contains(&args.only));
    ensure!(!programs.is_empty(), "no program's path holds {}", args.only);
    let shark = args.shark.clone().map_or_else(|| crate::build_shark("dev"), Ok)?;
    let mut experiment = Experiment {
        args,
        judge: Judge { shark },
        cache: Cache(args.cache.clone()),
        quota: if args.quick { 1 } else { args.count.div_ceil(programs.len()) },
        tally: Tally::new(!args.no_fix),
    };
    for program in &programs {
        match program.problem.as_str() {
            Tornado::NAME => experiment.run::<Tornado>(program),
            Firestorm::NAME => experiment.run::<Firestorm>(program),
            _ => experiment.run::<Rain>(program),
        }
        .with_context(|| program.path())?;
    }
    if args.check {
        return Ok(());
    }
    print!("\n{}", experiment.tally);
    experiment.tally.require_targets(if args.quick { 25 } else { 0 })
}

struct Experiment<'a> {
    args: &'a Args,
    judge: Judge,
    cache: Cache,
    /// How many single slips to score in each program.
    quota: usize,
    tally: Tally,
}

impl Experiment<'_> {
    fn run<P: Problem>(&mut self, right: &Program) -> Result<()> {
        if self.args.check {
            return self.check::<P>(right);
        }
        let mut harmful = Vec::new();
        for slip in slips::shuffled(right, self.args.seed) {
            let is_wanted = self.args.kind.is_none_or(|only| only == slip.kind);
            if is_wanted
                && harmful.len() < self.quota
                && self.plant::<P>(right, slice::from_ref(&slip))?
            {
                harmful.push(slip);
            }
        }
        for five in harmful.chunks_exact(5) {
            for several in [&five[..2], &five[2..]].into_iter().filter(|it| slips::are_apart(it)) {
                self.plant::<P>(right, several)?;
            }
        }
        Ok(())
    }

    fn check<P: Problem>(&self, program: &Program) -> Result<()> {
        let traced = Traced::new(program, &self.cache)?;
        for case in P::suite().iter().filter(|case| !case.large) {
            let truth = Truth::of(program, &case.input, &traced.grids(&case.input)?)?;
            ensure!(truth.faults == [Fault::None], "on {}: {truth}", case.name);
            let bad_lines = traced.bad_accesses(&case.input)?;
            ensure!(bad_lines.is_empty(), "on {}: bad accesses on lines {bad_lines:?}", case.name);
        }
        ensure!(self.judge.is_right(program, &program.unmarked())?, "not cleanly accepted");
        println!("{}: right", program.path());
        Ok(())
    }

    /// Scores the report on `right` with `slips`. False if they do no harm, or do not compile.
    fn plant<P: Problem>(&mut self, right: &Program, slips: &[Slip]) -> Result<bool> {
        let program = right.with(slips);
        let source = program.unmarked();
        if self.cache.get(&source).is_some() {
            return Ok(false);
        }
        let report = self.judge.report(&program, !self.args.no_fix)?;
        if !report.is_wrong::<P>() {
            self.cache.put(&source, "harmless")?;
            return Ok(false);
        }
        let places: Vec<usize> = slips.iter().flat_map(|slip| slip.places(right)).collect();
        let (claim, truth) = self.check_claim::<P>(&program, &places, &report)?;
        let score = Score {
            shows_slip: report.lines.iter().take(3).any(|shown| places.contains(&shown.line)),
            claim,
            mended: self.check_fix(right, &source, &places, &report)?,
        };
        self.tally.add(right.language, slips, score);

        let planted: Vec<String> = slips.iter().map(Slip::to_string).collect();
        let summary = format!("{score} | {}:{}", right.path(), planted.join(" | "));
        println!("{summary}");
        if let Some(dir) = &self.args.keep {
            keep(dir, &program, &places, &report, &format!("{summary}\n{truth}\n"))?;
        }
        Ok(true)
    }

    /// Gives the truth too, in words.
    fn check_claim<P: Problem>(
        &self,
        program: &Program,
        places: &[usize],
        report: &Report,
    ) -> Result<(Claim, String)> {
        let Some(input) = report.input_of_claim() else { return Ok((Claim::None, String::new())) };
        let input: Input<P> = input.parse()?;
        let traced = Traced::new(program, &self.cache)?;
        let mut truth = Truth::of(program, &input, &traced.grids(&input)?)?;
        // Looking for bad accesses takes another build, so it waits until it can change the score.
        if matches!(Claim::of(report, &truth, program, places), Claim::False(_)) {
            truth.bad_lines = traced.bad_accesses(&input)?;
            truth.undefined = program.language == Language::Cpp && !truth.bad_lines.is_empty();
        }
        Ok((Claim::of(report, &truth, program, places), truth.to_string()))
    }

    fn check_fix(
        &self,
        right: &Program,
        source: &str,
        places: &[usize],
        report: &Report,
    ) -> Result<Mended> {
        let Some(fix) = &report.fix else { return Ok(Mended::No) };
        let Some(fixed) = fix.apply(source) else { return Ok(Mended::Falsely) };
        Ok(if !fix.accepted {
            Mended::FirstPhase
        } else if right.is_same_code(&fixed) {
            Mended::AtSlip
        } else if !self.judge.is_right(right, &fixed)? {
            Mended::Falsely
        } else if fix.edits.iter().any(|edit| places.contains(&edit.line)) {
            Mended::AtSlip
        } else {
            Mended::Elsewhere
        })
    }
}

fn keep(
    parent: &Path,
    program: &Program,
    places: &[usize],
    report: &Report,
    truth: &str,
) -> Result<()> {
    fs::create_dir_all(parent)?;
    let prefix = format!("{}-{}-{}-", program.problem, program.stem(), places[0]);
    let dir = tempfile::Builder::new().prefix(&prefix).rand_bytes(3).tempdir_in(parent)?.keep();
    fs::write(dir.join(&program.file), program.unmarked())?;
    fs::write(dir.join("report.json"), &report.json)?;
    Ok(fs::write(dir.join("truth.txt"), truth)?)
}

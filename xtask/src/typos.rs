//! Plants slips in the right programs of `xtask/programs/`, and measures the judge on each: whether
//! the suite catches it, what is said of each part, and whether it is fixed.
//!
//! The truth owes nothing to the judge. Markers in a [`program`] say which parts a line serves, and
//! a [`batch`] of thousands of inputs says whether a slip does harm, and whether a fix holds.

mod batch;
mod judge;
mod program;
mod rewrites;
mod score;
mod slips;
mod tally;
mod varied;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use shark_core_grid::Problem;
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use batch::{Batch, Case, Outcome};
use judge::{Judge, Report};
use program::Program;
use rewrites::Kind;
use score::{Fault, Mended, Score};
use slips::Slip;
use tally::Tally;

/// A slip that fails a case of the suite no wider than this is there to be seen.
const TINY_SIDE: usize = 8;
/// By how many percent the few slips of `--quick` may miss a target.
const QUICK_SLACK: usize = 25;

#[derive(clap::Args)]
pub struct Args {
    /// Chooses the slips and inputs. Tune on seeds below 100, and publish figures only from others
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many single slips to score. Each five also make a program with two and one with three
    #[arg(long, default_value_t = 90)]
    count: usize,
    /// Score one slip for each program, against lower targets
    #[arg(long, conflicts_with = "count")]
    quick: bool,
    /// Score the parts' verdicts, without the search for a fix
    #[arg(long)]
    no_fix: bool,
    /// Score no report: only count the slips that are Accepted and yet fail an input
    #[arg(long, conflicts_with = "no_fix")]
    suite_only: bool,
    /// Plant nothing: check that each program is Accepted, and passes every input
    #[arg(long, conflicts_with_all = ["count", "quick", "keep"])]
    check: bool,
    /// Only the programs whose path holds this text, such as `rain/` or `.py`
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Only slips of these kinds
    #[arg(long, value_delimiter = ',')]
    kind: Vec<Kind>,
    /// The binary to measure [default: build the workspace's]
    #[arg(long, value_name = "PATH")]
    shark: Option<PathBuf>,
    /// Write each planted program, its report and the truth to a folder in DIR
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut programs = Program::all()?;
    programs.retain(|program| program.path().contains(&args.only));
    ensure!(!programs.is_empty(), "no program's path holds {}", args.only);
    let shark = args.shark.clone().map_or_else(|| crate::build_shark("dev"), Ok)?;
    let mut experiment = Experiment {
        args,
        judge: Judge { shark },
        quota: if args.quick { 1 } else { args.count.div_ceil(programs.len()) },
        tally: Tally::new(!args.no_fix),
        counts: Counts::default(),
    };
    experiment.run::<Tornado>(&programs)?;
    experiment.run::<Firestorm>(&programs)?;
    experiment.run::<Rain>(&programs)?;
    if args.check {
        return Ok(());
    }
    if !args.suite_only {
        print!("\n{}", experiment.tally);
    }
    let Counts { harmless, caught, escaped } = experiment.counts;
    println!("\nSlips: {harmless} harmless, {caught} caught, {escaped} Accepted and yet wrong");
    ensure!(escaped == 0, "the suite misses a slip");
    experiment.tally.require_targets(if args.quick { QUICK_SLACK } else { 0 })
}

struct Experiment<'a> {
    args: &'a Args,
    judge: Judge,
    /// How many harmful slips to measure in each program.
    quota: usize,
    tally: Tally,
    counts: Counts,
}

/// What became of the single slips that build.
#[derive(Clone, Copy, Default)]
struct Counts {
    harmless: usize,
    caught: usize,
    escaped: usize,
}

/// A slip that the judge rejects.
struct Caught {
    slip: Slip,
    fault: Fault,
}

impl Experiment<'_> {
    fn run<P: Problem>(&mut self, programs: &[Program]) -> Result<()> {
        let programs = Vec::from_iter(programs.iter().filter(|it| it.problem == P::NAME));
        if programs.is_empty() {
            return Ok(());
        }
        let batch = Batch::new::<P>(self.args.seed)?;
        for program in programs {
            let result = if self.args.check {
                self.check(program, &batch)
            } else {
                self.plant::<P>(program, &batch)
            };
            result.with_context(|| program.path())?;
        }
        Ok(())
    }

    fn check(&self, program: &Program, batch: &Batch) -> Result<()> {
        let source = program.source([]);
        ensure!(matches!(batch.run(program, &source)?, Outcome::Passes), "it fails an input");
        ensure!(self.judge.accepts(program, &source, None)?, "it is not Accepted");
        println!("{}: right", program.path());
        Ok(())
    }

    /// Plants single slips until the quota is met, and then pairs and triples of those.
    fn plant<P: Problem>(&mut self, right: &Program, batch: &Batch) -> Result<()> {
        let Args { seed, kind: kinds, suite_only, .. } = self.args;
        let mut slips = slips::shuffled(right, *seed);
        slips.retain(|slip| kinds.is_empty() || kinds.contains(&slip.kind));
        let mut measured = Vec::new();
        for slip in slips {
            if measured.len() == self.quota {
                break;
            }
            let is_scored = slip.kind.is_typo() || !kinds.is_empty();
            let Some(caught) = self.try_suite(right, batch, slip)? else { continue };
            if *suite_only || is_scored && self.score::<P>(right, batch, &[&caught])? {
                measured.push(caught);
            }
        }
        if *suite_only {
            println!("{}: {} caught", right.path(), measured.len());
            return Ok(());
        }
        for five in Vec::from_iter(&measured).chunks_exact(5) {
            for several in [&five[..2], &five[2..]] {
                if slips::are_apart(several.iter().map(|caught| &caught.slip)) {
                    self.score::<P>(right, batch, several)?;
                }
            }
        }
        Ok(())
    }

    /// Counts the slip as harmless, caught or escaped. The judge is only asked about one that passes
    /// the suite's small cases and fails another input.
    fn try_suite(&mut self, right: &Program, batch: &Batch, slip: Slip) -> Result<Option<Caught>> {
        let source = right.source(&slip.edits);
        let failed = match batch.run(right, &source)? {
            Outcome::DoesNotBuild => return Ok(None),
            Outcome::Passes => {
                self.counts.harmless += 1;
                return Ok(None);
            }
            Outcome::Fails(case) => case,
        };
        if !failed.is_in_suite && self.judge.accepts(right, &source, None)? {
            self.count_accepted(right, &slip, failed)?;
            return Ok(None);
        }
        self.counts.caught += 1;
        let is_plain = failed.is_in_suite && failed.side <= TINY_SIDE;
        let fault = Fault { parts: slip.parts(right), lines: slip.places(right), is_plain };
        Ok(Some(Caught { slip, fault }))
    }

    fn count_accepted(&mut self, right: &Program, slip: &Slip, failed: &Case) -> Result<()> {
        let source = right.source(&slip.edits);
        // With undefined behaviour, the judge's build may pass where ours fails.
        if self.judge.accepts(right, &source, Some(&failed.path))? {
            self.counts.harmless += 1;
            return Ok(());
        }
        self.counts.escaped += 1;
        println!("ESCAPED | {}:{slip}", right.path());
        let input = fs::read_to_string(&failed.path)?;
        self.keep(right, "escaped", &[(&right.file, &source), ("fails.in", &input)])
    }

    /// Scores the report on `right` with these slips. False if the judge finds no wrong run.
    fn score<P: Problem>(
        &mut self,
        right: &Program,
        batch: &Batch,
        caught: &[&Caught],
    ) -> Result<bool> {
        let source = right.source(caught.iter().flat_map(|it| &it.slip.edits));
        let report = self.judge.report(right, &source, !self.args.no_fix)?;
        if !report.is_wrong::<P>() {
            return Ok(false);
        }
        let faults = Vec::from_iter(caught.iter().map(|it| it.fault.clone()));
        let kinds = Vec::from_iter(caught.iter().map(|it| it.slip.kind));
        let score =
            Score::of(&report, &faults, check_fix(right, batch, &source, &faults, &report)?);
        self.tally.add(right.language, &kinds, &score);

        let describe = |it: &&Caught| format!("{} {:?}", it.slip, it.fault.parts);
        let planted = Vec::from_iter(caught.iter().map(describe)).join(" | ");
        let summary = format!("{score} | {}:{planted}\n", right.path());
        print!("{summary}");
        let files = [
            (right.file.as_str(), &source),
            ("report.json", &report.json),
            ("truth.txt", &summary),
        ];
        self.keep(right, &faults[0].lines[0].to_string(), &files)?;
        Ok(true)
    }

    /// With `--keep`, writes `files` to a new folder that is named for the program and the `label`.
    fn keep(&self, program: &Program, label: &str, files: &[(&str, &String)]) -> Result<()> {
        let Some(parent) = &self.args.keep else { return Ok(()) };
        fs::create_dir_all(parent)?;
        let prefix = format!("{}-{}-{label}-", program.problem, program.stem());
        let dir = tempfile::Builder::new().prefix(&prefix).rand_bytes(3).tempdir_in(parent)?.keep();
        for (name, text) in files {
            fs::write(dir.join(name), text)?;
        }
        Ok(())
    }
}

fn check_fix(
    right: &Program,
    batch: &Batch,
    source: &str,
    faults: &[Fault],
    report: &Report,
) -> Result<Mended> {
    let Some(fix) = &report.fix else { return Ok(Mended::No) };
    let Some(fixed) = fix.apply(source) else { return Ok(Mended::Falsely) };
    let is_planted = |line| faults.iter().any(|fault| fault.lines.contains(line));
    Ok(if !fix.accepted {
        Mended::Partly
    } else if right.is_same_code(&fixed) {
        Mended::AtSlip
    } else if !matches!(batch.run(right, &fixed)?, Outcome::Passes) {
        Mended::Falsely
    } else if fix.edits.iter().any(|edit| is_planted(&edit.line)) {
        Mended::AtSlip
    } else {
        Mended::Elsewhere
    })
}

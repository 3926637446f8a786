//! Builds a batch of candidates at once, and runs them on cases.
//!
//! A driver (`assets/fix/`) reads a job on standard input. Its first three lines hold the numbers
//! of the candidates, the files that the solution reads its input from, and the one that it writes
//! to. Each further line is a case, with tabs between: how many cases a candidate must have passed
//! to run it, the steps that it may take, the answers, and the input with `/` for line breaks.
//!
//! The first candidate runs every case, with eight times the steps, and four times those that it
//! takes are allowed to the others as well. Before a trial the driver starts a line with the numbers
//! of the candidate and the case. It adds ` +` if the output ends with an answer.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::Result;

use super::cases::Case;
use super::choice::Choice;
use super::driver::{self, NAME};
use super::switch::{self, TEST};
use crate::runner::{Built, Limits, Program, Solution, pool};
use crate::source::Source;

/// How often a batch is built, each time without the candidates that the compiler refused.
const BUILDS: usize = 8;
/// How often a job is started, each time without the candidate that brought the driver down.
const STARTS: usize = 3;
/// Fewer candidates than this are not worth a driver of their own.
const LEAST_PART: usize = 200;
const HEAP: u64 = 256 << 20;
/// Only a last resort: a driver stops each trial by itself.
const TIME: Duration = Duration::from_secs(if cfg!(windows) { 300 } else { 60 });
const LIMITS: Limits = Limits { time: TIME, memory: 4 * HEAP, output: 64 << 20 };
/// A job is over before the optimising tier could pay.
const JVM_OPTIONS: (&str, &str) = ("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");

/// The choices of each candidate, with its number.
pub type Numbered<'a> = Vec<(usize, Vec<Choice<'a>>)>;

/// The cases that each candidate passed, by their places in the job.
pub type Passes = BTreeMap<usize, BTreeSet<usize>>;

pub struct Batch {
    /// 0 for the solution as it stands, and the candidates that were built.
    pub numbers: Vec<usize>,
    program: Program,
    /// The job's lines about files.
    files: String,
    input_prefix: String,
}

impl Batch {
    /// Builds the numbered `candidates` of `source`, which stands for the main file of `solution`.
    /// Also gives those that pass all of the `screen`.
    pub fn screened<'a, P>(
        solution: &Solution,
        source: &'a Source,
        candidates: &'a Numbered<'a>,
        screen: &[&Case<P>],
    ) -> Result<Option<(Self, Vec<usize>)>> {
        let mut candidates = Vec::from_iter(candidates.iter().map(|it| (it.0, &it.1[..])));
        let mut blamed = BTreeSet::new();
        for _ in 0..BUILDS {
            let switched = switch::switched(source, candidates.iter().copied());
            let driven = driver::driven(solution, &switched, source.syntax);
            let message = match Program::build(&driven, HEAP)? {
                Built::Failed(message) => message,
                Built::Ready(program) => {
                    let output_file = solution.output_file.as_deref().unwrap_or_default();
                    let batch = Self {
                        numbers: [0].into_iter().chain(candidates.iter().map(|it| it.0)).collect(),
                        program: *program,
                        files: format!("{}\n{output_file}", solution.input_files.join("\t")),
                        input_prefix: solution.input_prefix.clone(),
                    };
                    // A script is compiled by its driver.
                    match batch.run(&batch.numbers, &in_turn(screen))? {
                        Ok(passes) => return Ok(Some((batch, survivors(&passes, screen.len())))),
                        Err(message) => message,
                    }
                }
            };
            let text = driven.files.iter().find(|file| file.name == NAME).map_or("", |it| &it.text);
            let refused = refused(&message, text);
            if refused.is_empty() {
                break;
            }
            // A compiler may show only one error in an expression, or blame the wrong part of it.
            // So a line that is blamed again loses all its candidates.
            let line = |choices: &[Choice]| choices.first().map(|choice| choice.node().line());
            let culprits = candidates.extract_if(.., |(number, _)| refused.contains(number));
            let lines = BTreeSet::from_iter(culprits.map(|(_, choices)| line(choices)));
            let again = &lines & &blamed;
            candidates.retain(|(_, choices)| !again.contains(&line(choices)));
            blamed.extend(lines);
        }
        Ok(None)
    }

    /// Runs the candidates of these `numbers` on `cases`, each with the passes that it asks for.
    pub fn passes<P>(&self, numbers: &[usize], cases: &[(usize, &Case<P>)]) -> Result<Passes> {
        Ok(self.run(numbers, cases)?.unwrap_or_default())
    }

    /// The same, or what the driver said if it broke down by no fault of a candidate's.
    fn run<P>(
        &self,
        numbers: &[usize],
        cases: &[(usize, &Case<P>)],
    ) -> Result<Result<Passes, String>> {
        let mut lines = String::new();
        for (need, Case { steps, answers, text, .. }) in cases {
            let input = format!("{}{text}", self.input_prefix).replace('\n', "/");
            lines += &format!("{need}\t{steps}\t{answers}\t{input}\n");
        }
        let Some((first, others)) = numbers.split_first() else { return Ok(Ok(Passes::new())) };
        // Each part starts with the same candidate, so the steps allowed do not depend on the cores.
        let size = others.len().div_ceil(pool::workers()).max(LEAST_PART);
        let mut parts = Vec::from_iter(others.chunks(size).map(|it| [&[*first], it].concat()));
        parts.extend(others.is_empty().then(|| vec![*first]));
        let ran = pool::in_order(&parts, |part| self.drive(part.clone(), &lines), Result::is_err)?;
        let passes: Result<Vec<Passes>, String> = ran.into_iter().collect();
        Ok(passes.map(|parts| parts.into_iter().flatten().collect()))
    }

    fn drive(&self, mut numbers: Vec<usize>, cases: &str) -> Result<Result<Passes, String>> {
        for _ in 0..STARTS {
            let listed = Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
            let job = format!("{listed}\n{}\n{cases}", self.files);
            let (run, _) = self.program.run_keeping(&job, LIMITS, &[JVM_OPTIONS], None)?;
            if run.succeeded() {
                return Ok(Ok(passes(&run.stdout, &numbers)));
            }
            let last =
                run.stdout.lines().last().and_then(|line| line.split(' ').next()?.parse().ok());
            match numbers.iter().position(|&it| Some(it) == last) {
                None | Some(0) => return Ok(Err(run.stderr)),
                Some(culprit) => numbers.remove(culprit),
            };
        }
        Ok(Ok(Passes::new()))
    }
}

/// The `cases`, each for those that have passed all before it.
pub fn in_turn<'a, P>(cases: &[&'a Case<P>]) -> Vec<(usize, &'a Case<P>)> {
    cases.iter().copied().enumerate().collect()
}

/// If the solution as it stands is among them, the cases tell nothing, and there are none.
fn survivors(passes: &Passes, cases: usize) -> Vec<usize> {
    let all = passes.iter().filter(|(_, passed)| passed.len() == cases);
    all.map(|(&number, _)| number).take_while(|&number| number > 0).collect()
}

fn passes(replies: &str, numbers: &[usize]) -> Passes {
    let mut passes = Passes::new();
    for reply in replies.lines().filter_map(|line| line.strip_suffix(" +")) {
        if let [number, case] = Vec::from_iter(reply.split(' ').flat_map(str::parse))[..]
            && numbers.contains(&number)
        {
            passes.entry(number).or_default().insert(case);
        }
    }
    passes
}

/// The candidates whose code in `text` is on or just above the lines of a compiler's errors.
fn refused(message: &str, text: &str) -> BTreeSet<usize> {
    let number =
        |text: &str| text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
    let after = |line: &str, start: &str| number(line.split_once(start)?.1);
    let lines = Vec::from_iter(text.lines());
    let errors =
        message.lines().filter(|line| line.contains("error") || line.contains("from here"));
    errors
        .filter_map(|error| after(error, &format!("{NAME}:")))
        .filter_map(|line: usize| {
            lines.get(..line)?.iter().rev().find_map(|line| after(line, TEST))
        })
        .collect()
}

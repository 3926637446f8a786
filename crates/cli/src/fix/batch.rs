//! Builds a batch of candidates as one schema, and runs them on cases.
//!
//! A driver (`assets/fix/`) reads a job on standard input. Its first three lines hold the numbers
//! of the candidates, the files that the solution reads its input from, and the one that it writes
//! to. Each further line is a [`Trial`], with tabs between its `need`, its steps, its `wanted`
//! numbers, and its input with `/` for line breaks.
//!
//! Before each run the driver prints a record separator and the numbers of the candidate and the
//! trial. Afterwards it adds 1 if the run ended well or else 0, the steps taken, and the start and
//! the end of the output. The answer is read from that here, as for a verdict. A driver only looks
//! for the wanted numbers, in order, to tell whether a candidate is worth running further.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::Answer;

use super::cases::Case;
use super::choice::Reach;
use super::driver;
use super::schema::{self, Mutant};
use super::subject::Subject;
use crate::logs::answer;
use crate::runner::instrument::drop_refused;
use crate::runner::{Built, Limits, Program, Solution, pool};
use crate::source::Source;

/// How often a job is started, each time without the candidate that brought the driver down.
const STARTS: usize = 3;
/// Fewer candidates than this are not worth a driver of their own.
const LEAST_SHARE: usize = 200;
/// What multiplies a case's steps where only a few candidates run.
const GENEROUS: usize = 8;
/// Beside a case's own steps, a candidate may take this many times those of the unedited program.
const SLOWER: usize = 4;
const HEAP: u64 = 256 << 20;
/// Only a last resort: a driver stops each run by itself.
const TIME: Duration = Duration::from_secs(if cfg!(windows) { 300 } else { 30 });
const LIMITS: Limits = Limits { time: TIME, memory: 4 * HEAP, output: 64 << 20 };
/// A job is over before the optimising tier could pay.
const JVM_OPTIONS: (&str, &str) = ("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");

/// A case in a job.
pub struct Trial<'a> {
    pub case: &'a Case,
    /// A candidate runs it if it has printed what was wanted in so many trials before.
    pub need: usize,
    pub steps: usize,
    /// Lists of numbers with `|` between them, of which any will do. `?` is any number.
    pub wanted: String,
}

/// What a candidate did in a trial.
#[derive(Clone, Default)]
pub struct Response {
    pub answer: Option<Answer>,
    /// Whether it is printed badly, or is right only by the problem's other reading, as when a
    /// lone cell counts for 0. An edit that leads to that has seldom mended the slip itself.
    pub is_doubtful: bool,
    steps: usize,
}

/// For each candidate that ran, its response in each trial, in order, as far as it got.
pub type Responses = BTreeMap<usize, Vec<Response>>;

pub struct Batch<'a> {
    /// The candidates that the compiler took, the likeliest first.
    pub numbers: Vec<usize>,
    /// What the unedited program does on each of the cases that it was built for.
    pub unedited: Vec<Response>,
    subject: &'a Subject,
    program: Program,
}

impl<'a> Trial<'a> {
    /// One that wants the case's answer, for a few candidates.
    pub fn generous(case: &'a Case, need: usize) -> Self {
        let words = |answer: &Answer| {
            let digits = answer.numbers().iter().map(|it| it.unsigned_abs().to_string());
            Vec::from_iter(digits).join(" ")
        };
        let wanted = Vec::from_iter(case.answers.iter().map(words)).join("|");
        Self { case, need, steps: GENEROUS * case.steps, wanted }
    }

    /// The same for many, of which some will never end.
    pub fn paced(case: &'a Case, need: usize, unedited: &Response) -> Self {
        Self { steps: case.steps + SLOWER * unedited.steps, ..Self::generous(case, need) }
    }
}

impl<'a> Batch<'a> {
    /// Builds the `mutants` of `source`, which stands for the main file, and runs the unedited
    /// program on the `cases`. `None` if it does not build, whatever is dropped.
    pub fn build<'s>(
        subject: &'a Subject,
        source: &'s Source,
        mutants: &[Mutant<'s>],
        reach: Reach,
        cases: &[&Case],
    ) -> Result<Option<Self>> {
        let trials = Vec::from_iter(cases.iter().map(|case| Trial::generous(case, 0)));
        let instrument = |mutants: &[&Mutant<'s>]| {
            driver::driven(&subject.solution, source, schema::wraps(source, mutants), reach)
        };
        let build = |copy: &Solution, mutants: &[&Mutant]| {
            let program = match Program::build(copy, HEAP)? {
                Built::Ready(program) => *program,
                Built::Failed(errors) => return Ok(Err(errors)),
            };
            let numbers = mutants.iter().map(|it| it.number).collect();
            let batch = Self { numbers, unedited: Vec::new(), subject, program };
            // A script is compiled by its driver.
            Ok(batch.drive(vec![0], &trials)?.map(|mut responses| {
                let mut unedited = responses.remove(&0).unwrap_or_default();
                unedited.resize(cases.len(), Response::default());
                Self { unedited, ..batch }
            }))
        };
        drop_refused(&mut Vec::from_iter(mutants), instrument, build)
    }

    /// Runs the candidates of these `numbers` through the `trials`.
    pub fn run(&self, numbers: &[usize], trials: &[Trial]) -> Result<Responses> {
        let size = numbers.len().div_ceil(pool::workers()).max(LEAST_SHARE);
        let shares = Vec::from_iter(numbers.chunks(size));
        let ran = pool::in_order(&shares, |share| self.drive(share.to_vec(), trials), |_| false)?;
        Ok(ran.into_iter().flatten().flatten().collect())
    }

    /// Runs one driver. If it breaks down by no fault of a candidate's, gives what it said.
    fn drive(
        &self,
        mut numbers: Vec<usize>,
        trials: &[Trial],
    ) -> Result<Result<Responses, String>> {
        let Solution { input_files, output_file, input_prefix, .. } = &self.subject.solution;
        let output_file = output_file.as_deref().unwrap_or_default();
        let mut lines = format!("{}\n{output_file}\n", input_files.join("\t"));
        for Trial { case, need, steps, wanted } in trials {
            let input = format!("{input_prefix}{}", case.input).replace('\n', "/");
            lines += &format!("{need}\t{steps}\t{wanted}\t{input}\n");
        }
        for _ in 0..STARTS {
            let listed = Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
            let job = format!("{listed}\n{lines}");
            let (run, _) = self.program.run_keeping(&job, LIMITS, &[JVM_OPTIONS], None)?;
            if run.succeeded() {
                let mut responses = responses(&run.stdout, trials, self.subject.overlooks_exit);
                responses.retain(|number, _| numbers.contains(number));
                return Ok(Ok(responses));
            }
            let last = run.stdout.rsplit(SEPARATOR).next().and_then(|it| it.split(' ').next());
            match numbers.iter().position(|number| Some(&number.to_string()[..]) == last) {
                Some(culprit) if numbers.len() > 1 => numbers.remove(culprit),
                Some(_) => break,
                None => return Ok(Err(run.stderr)),
            };
        }
        Ok(Ok(Responses::new()))
    }
}

const SEPARATOR: char = '\x1e';

fn responses(printed: &str, trials: &[Trial], overlooks_exit: bool) -> Responses {
    let mut all = Responses::new();
    for record in printed.split(SEPARATOR) {
        let words = Vec::from_iter(record.splitn(5, ' '));
        let numbers = Vec::from_iter(words.iter().take(4).flat_map(|word| word.parse::<usize>()));
        let (&[number, trial, ending, steps], Some(output)) = (&numbers[..], words.get(4)) else {
            continue;
        };
        let responses = all.entry(number).or_default();
        if trial != responses.len() || trial >= trials.len() {
            continue;
        }
        let answers = &trials[trial].case.answers;
        let reading = answer::read(output, &answers[0]);
        // An earlier fault may have changed all but the last number.
        let last = |answer: &Answer| answer.numbers().last().copied();
        let is_other_reading =
            answers.get(1).is_some_and(|it| Some(last(it)) == reading.answer.as_ref().map(last));
        let is_doubtful = is_other_reading || !reading.errors.is_empty();
        responses.push(match ending {
            1 => Response { answer: reading.answer, is_doubtful, steps },
            _ if overlooks_exit => Response { answer: reading.answer, is_doubtful, steps: 0 },
            _ => Response::default(),
        });
    }
    all
}

/// How many of the `trials` the `responses` pass, up to the first that they fail.
pub fn passed(responses: &[Response], trials: &[Trial]) -> usize {
    let pairs = responses.iter().zip(trials);
    pairs.take_while(|(response, trial)| trial.case.accepts(response.answer.as_ref())).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_read_as_for_a_verdict() {
        let answers = vec![Answer::new([12, 3])];
        let case = Case { input: String::new(), answers, work: 0, steps: 0 };
        let trials = [Trial::generous(&case, 0)];
        let passes = |record: &str, overlooks_exit| {
            let responses = responses(&format!("\x1e7 0 {record}"), &trials, overlooks_exit);
            passed(&responses[&7], &trials) == 1
        };
        for output in ["12\n3\n", "sum: 12\nlargest: 3", "[0, 1]\n12 3\n", "12\n3\ndone\n"] {
            assert!(passes(&format!("1 50 {output}"), false), "{output}");
        }
        assert!(!passes("1 50 112\n3\n", false));
        assert!(!passes("0 50 12\n3\n", false));
        assert!(passes("0 50 12\n3\n", true));
    }
}

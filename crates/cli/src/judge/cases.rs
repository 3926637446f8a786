//! The inputs that a solution is tried on: the suite, the user's own, and random ones.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use shark_core_grid::{Answer, Case, Input, Problem, Rng, Topic};

use super::Args;
use crate::read;
use crate::term::layout::shown;
use crate::term::output;

/// An input with its right answer.
pub struct Exam<P> {
    pub name: String,
    /// `None` outside the suite.
    pub topic: Option<Topic>,
    pub large: bool,
    pub input: Input<P>,
    pub answer: Answer,
}

impl<P: Problem> Exam<P> {
    pub fn new(name: String, input: Input<P>) -> Self {
        let cells = input.shape().side.pow(2);
        let large = cells * input.shape().steps.max(1) > 50_000;
        Self { name, topic: None, large, answer: P::solve(&input), input }
    }

    /// Whether `answer` is right, by either reading of the problem.
    pub fn accepts(&self, answer: &Answer) -> bool {
        agrees::<P>(&self.answer, answer)
    }
}

/// Whether `given` is `expected`, by either reading of the problem.
pub fn agrees<P: Problem>(expected: &Answer, given: &Answer) -> bool {
    given == expected || P::other_reading(expected).is_some_and(|(other, _)| other == *given)
}

pub fn suite<P: Problem>() -> Vec<Exam<P>> {
    let exam = |case: Case<P>| Exam {
        topic: Some(case.topic),
        large: case.large,
        ..Exam::new(case.name, case.input)
    };
    P::suite().into_iter().map(exam).collect()
}

/// Random input `number`, of any kind, at one of the three smallest sizes.
pub fn stress<P: Problem>(seed: u64, number: u32) -> Result<Exam<P>> {
    let seed = seed.wrapping_mul(1 << 32).wrapping_add(number.into());
    let mut rng = Rng::new(!seed);
    let kind = &P::KINDS[rng.pick(1..=P::KINDS.len() as u32) as usize - 1];
    let size = P::FORMAT.contest_sizes().nth(rng.pick(0..=2) as usize).unwrap_or_default();
    Ok(Exam::new(format!("stress-{number}"), kind.generate(seed, size, rng.pick(1..=6))?))
}

/// What `--input` or `--tests` names.
pub fn own<P: Problem>(args: &Args) -> Result<Vec<Exam<P>>> {
    if let Some(path) = &args.input {
        return Ok(vec![Exam::new(read::name(Some(path)), read::input(Some(path))?)]);
    }
    let Some(dir) = &args.tests else { return Ok(Vec::new()) };
    let name = shown(dir);
    let entries = fs::read_dir(dir)
        .with_context(|| t!("cannot read the folder {name}", "{name} 폴더를 읽을 수 없습니다"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    paths.sort();
    if paths.is_empty() {
        bail!(t!("{name} holds no .in files", "{name} 폴더에 .in 파일이 없습니다"));
    }
    paths.iter().map(|path| own_test(path)).collect()
}

fn own_test<P: Problem>(path: &Path) -> Result<Exam<P>> {
    let exam = Exam::<P>::new(shown(path), read::inputs_quietly(Some(path), false)?.swap_remove(0));
    if let Some(departure) = exam.input.departures().first() {
        output::warn(&format!(
            "{}: {}",
            exam.name,
            departure.cause.message(crate::term::lang::lang())
        ));
    }
    if let Some(path) = ["out", "ans"]
        .map(|extension| path.with_extension(extension))
        .iter()
        .find(|path| path.exists())
    {
        let bytes = read::Source::open(Some(path))?.read_all()?;
        let numbers: Result<Vec<i64>, _> =
            read::decode(&bytes).0.split_whitespace().map(str::parse).collect();
        // Judging by a wrong file would blame a right program.
        if !numbers.is_ok_and(|numbers| exam.accepts(&Answer::new(numbers))) {
            let (name, answer) =
                (shown(path), exam.answer.to_string().trim_end().replace('\n', " "));
            bail!(t!(
                "{name} does not hold the right answer, which is {answer}; correct or remove it",
                "{name} 파일의 내용이 정답({answer})과 다릅니다. 고치거나 지우세요"
            ));
        }
    }
    Ok(exam)
}

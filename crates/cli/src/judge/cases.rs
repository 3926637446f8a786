//! The inputs that a solution is tried on: the suite, the user's own, and random ones.

use std::sync::Arc;

use anyhow::Result;
use shark_core_grid::{Answer, Case, Input, Problem};

use super::settings::Settings;
use crate::read;

/// From this many cells times steps, an input is large.
const LARGE_WORK: usize = 50_000;
/// On a wider grid than this, even one step can be slow.
const SMALL_SIDE: usize = 16;

/// An input with its right answer.
pub struct TestCase<P> {
    pub name: String,
    pub large: bool,
    pub input: Input<P>,
    pub answer: Answer,
}

impl<P: Problem> TestCase<P> {
    pub fn new(name: String, input: Input<P>) -> Self {
        let shape = input.shape();
        let large = shape.side.pow(2) * shape.steps.max(1) > LARGE_WORK;
        Self { name, large, answer: P::solve(&input), input }
    }

    pub fn unnamed(input: Input<P>) -> Arc<Self> {
        Arc::new(Self::new(String::new(), input))
    }

    /// Whether a program that does end could be too slow for it.
    pub fn tests_speed(&self) -> bool {
        self.large || self.input.shape().side > SMALL_SIDE
    }

    /// Whether `answer` is right, by either reading of the problem.
    pub fn accepts(&self, answer: &Answer) -> bool {
        read::is_right_answer::<P>(&self.answer, answer)
    }

    /// Whether a program could get it right without reading its input.
    pub fn is_trivial(&self) -> bool {
        self.answer.numbers().iter().all(|&number| number == 0)
    }
}

pub fn suite<P: Problem>() -> Vec<Arc<TestCase<P>>> {
    let solved =
        |case: Case<P>| TestCase { large: case.large, ..TestCase::new(case.name, case.input) };
    P::suite().into_iter().map(solved).map(Arc::new).collect()
}

/// Random input `number` of those that `seed` gives.
pub fn random<P: Problem>(seed: u64, number: u32) -> Result<TestCase<P>> {
    let seed = seed.wrapping_mul(1 << 32).wrapping_add(number.into());
    Ok(TestCase::new(format!("stress-{number}"), Input::random(seed)?))
}

/// What `--input` or `--tests` names.
pub fn own<P: Problem>(settings: &Settings) -> Result<Vec<Arc<TestCase<P>>>> {
    if let Some(path) = settings.input.as_deref() {
        let case = TestCase::new(read::name(Some(path)), read::input(Some(path))?);
        return Ok(vec![Arc::new(case)]);
    }
    let Some(dir) = &settings.tests else { return Ok(Vec::new()) };
    let dir = read::test_dir::load::<P>(dir)?;
    dir.warn_left_out();
    Ok(dir.tests.into_iter().map(|test| Arc::new(TestCase::new(test.name, test.input))).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::read::problems::{PROBLEMS, with_problem};

    fn has_many_sizes_and_densities<P: Problem>() {
        let inputs = Vec::from_iter((1..=100).map(|number| random::<P>(0, number).unwrap().input));
        assert!(inputs.iter().all(|input| input.departures().is_empty()));
        let sides = BTreeSet::from_iter(inputs.iter().map(|input| input.shape().side));
        assert!(sides.len() > 3 && sides.last() > Some(&SMALL_SIDE), "{}: {sides:?}", P::NAME);
        let tenths_in_use = |input: &Input<P>| {
            input.amounts().filter(|&cell| cell > 0).count() * 10 / input.shape().side.pow(2)
        };
        assert!(BTreeSet::from_iter(inputs.iter().map(tenths_in_use)).len() >= 9, "{}", P::NAME);
    }

    #[test]
    fn random_inputs_keep_the_contest_limits_and_vary() {
        for problem in PROBLEMS {
            with_problem!(problem, P => has_many_sizes_and_densities::<P>());
        }
    }
}

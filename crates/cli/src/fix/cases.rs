//! The cases that candidates are tried on.

use shark_core_grid::{Answer, Input, Problem, Rng};

/// The steps that any candidate may take for each cell and step of a case, and for none. They must do
/// for a 5 × 5 pattern and its calls, since a solution that crashes at once shows no pace of its own.
const STEPS_PER_WORK: usize = 160;
const STEPS: usize = 1000;
/// A wider grid gets more steps for each cell, since a slow solution may search all of it from each.
const NARROW: usize = 8;
const TINY_WORK: usize = 200;
/// How many random cases a fix must pass beside the judge's, and their work, whichever is less.
const RANDOM_CASES: usize = 600;
const RANDOM_WORK: usize = 30_000;
/// Far from the small numbers that people give to `--seed`.
const SEED: u64 = 0x5eed_f1ed;

#[derive(Clone)]
pub struct Case {
    pub input: String,
    /// Any of these passes.
    pub answers: Vec<Answer>,
    /// Cells times steps, with reading the input as one step.
    pub work: usize,
    /// The turns of loops and the calls that a candidate may take.
    pub steps: usize,
}

impl Case {
    /// `input` with its right answer.
    pub fn new<P: Problem>(input: &Input<P>) -> Self {
        Self::expecting(input, P::solve(input))
    }

    pub fn expecting<P: Problem>(input: &Input<P>, answer: Answer) -> Self {
        let side = input.shape().side;
        let work = side.pow(2) * (input.shape().steps + 1);
        let other = P::other_reading(&answer).map(|(other, _)| other);
        Self {
            input: input.to_string(),
            answers: [answer].into_iter().chain(other).collect(),
            work,
            steps: STEPS + STEPS_PER_WORK * work * (side / NARROW).max(1),
        }
    }

    /// Whether thousands of candidates can be run on it.
    pub fn is_tiny(&self) -> bool {
        self.work <= TINY_WORK
    }

    pub fn accepts(&self, answer: Option<&Answer>) -> bool {
        answer.is_some_and(|answer| self.answers.contains(answer))
    }
}

/// What all candidates are tried on: the `failing` case, and then the tiny ones of the suite. Its
/// later cases ask for more, so they come first.
pub fn screen(failing: &Case, small: &[Case]) -> Vec<Case> {
    let tiny = small.iter().rev().filter(|case| case.is_tiny());
    [failing].into_iter().chain(tiny).cloned().collect()
}

/// Cases of every kind. Most are of the smallest sizes, where rare situations are least rare.
pub fn random<P: Problem>() -> Vec<Case> {
    let mut rng = Rng::new(SEED);
    let mut cases = Vec::new();
    let mut work = 0;
    for (seed, kind) in (SEED..).zip(P::KINDS.iter().cycle()) {
        let rank = (0..3).map(|_| rng.pick(0..=3)).min().unwrap_or(0);
        let size = P::FORMAT.contest_sizes().nth(rank as usize).unwrap_or_default();
        let Ok(input) = kind.generate(seed, size, rng.pick(1..=4)) else { break };
        let case = Case::new(&input);
        work += case.work;
        if work > RANDOM_WORK || cases.len() == RANDOM_CASES {
            break;
        }
        cases.push(case);
    }
    cases
}

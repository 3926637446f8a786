//! Makes a failing input small enough to work on paper, within the contest limits.
//!
//! The effort is counted in tries, not seconds, so the result is the same on a busy machine.

use std::collections::HashSet;

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::edits::{self, Edit};
use crate::runner::pool::in_order;

/// How many inputs are made at a time, to be tried in parallel.
const BATCH: usize = 16;
/// After how many tries that run into a limit the shrinking ends.
const COSTLY_TRIES: usize = 3;
/// An input counts as one more try for each time that it holds this much work.
const WORK_OF_A_TRY: usize = 20_000;
/// Reading a cell is about as much work as this many steps on it.
const STEPS_TO_READ: usize = 10;

/// Smaller is simpler, by the first field that differs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    side: usize,
    steps: usize,
    cells_in_use: usize,
    sum_of_numbers: u64,
}

pub fn weight<P: Problem>(input: &Input<P>) -> Weight {
    Weight {
        side: input.shape().side,
        steps: input.shape().steps,
        cells_in_use: input.amounts().filter(|&cell| cell > 0).count(),
        sum_of_numbers: input.amounts().chain(input.steps().iter().copied()).map(u64::from).sum(),
    }
}

/// What came of trying a simpler input.
pub enum Tried<T> {
    /// It fails as the first did.
    Fails(T),
    Passes,
    HitALimit,
}

pub struct Shrunk<T> {
    /// The failure on the simplest input found, unless that is the first.
    pub failure: Option<T>,
    /// Whether no edit was left to try.
    pub finished: bool,
}

pub fn shrink<P: Problem, T: Send>(
    start: &Input<P>,
    tries: usize,
    try_input: impl Fn(Input<P>) -> Result<Tried<T>> + Sync,
) -> Result<Shrunk<T>> {
    let mut search = Search {
        best: start.clone(),
        failure: None,
        tried: HashSet::new(),
        tries_left: tries,
        cost_of_a_limit: tries.div_ceil(COSTLY_TRIES),
        try_input,
    };
    loop {
        let before = weight(&search.best);
        for pass in [edits::crops, edits::fewer_steps, edits::fewer_cells, edits::smaller_numbers] {
            search.run_pass(pass)?;
        }
        if weight(&search.best) == before {
            return Ok(Shrunk { failure: search.failure, finished: search.tries_left > 0 });
        }
    }
}

struct Search<P, T, F> {
    best: Input<P>,
    failure: Option<T>,
    tried: HashSet<String>,
    tries_left: usize,
    cost_of_a_limit: usize,
    try_input: F,
}

impl<P: Problem, T: Send, F: Fn(Input<P>) -> Result<Tried<T>> + Sync> Search<P, T, F> {
    fn run_pass(&mut self, pass: fn(&Input<P>) -> Vec<Edit>) -> Result<()> {
        // After a success, go on from the same place: what came before is likely to pass again.
        let mut from = 0;
        loop {
            let candidates = self.candidates(&pass(&self.best), from);
            if candidates.is_empty() {
                return Ok(());
            }
            let work = |(_, input): &(usize, Input<P>)| (self.try_input)(input.clone());
            let results = in_order(&candidates, work, |tried| !matches!(tried, Tried::Passes))?;
            for ((index, input), tried) in candidates.into_iter().zip(results) {
                from = index + 1;
                self.tried.insert(input.to_string());
                self.spend(cost(&input));
                match tried {
                    Tried::Passes => {}
                    Tried::HitALimit => self.spend(self.cost_of_a_limit),
                    Tried::Fails(failure) => {
                        if input.shape().side < self.best.shape().side {
                            from = 0;
                        }
                        self.best = input;
                        self.failure = Some(failure);
                    }
                }
            }
        }
    }

    /// The next simpler inputs, each with the index of its edit, from `from` on as far as the tries go.
    fn candidates(&self, edits: &[Edit], from: usize) -> Vec<(usize, Input<P>)> {
        let to_beat = weight(&self.best);
        let mut seen = HashSet::new();
        let mut candidates = Vec::new();
        let mut spent = 0;
        for (index, edit) in edits.iter().enumerate().skip(from) {
            if candidates.len() == BATCH || spent >= self.tries_left {
                break;
            }
            let Some(input) = edit.apply(&self.best) else { continue };
            let is_better = weight(&input) < to_beat && input.departures().is_empty();
            let text = input.to_string();
            if is_better && !self.tried.contains(&text) && seen.insert(text) {
                spent += cost(&input);
                candidates.push((index, input));
            }
        }
        candidates
    }

    fn spend(&mut self, tries: usize) {
        self.tries_left = self.tries_left.saturating_sub(tries);
    }
}

/// How many tries a run on `input` counts as.
fn cost<P: Problem>(input: &Input<P>) -> usize {
    let shape = input.shape();
    1 + shape.side.pow(2) * (STEPS_TO_READ + shape.steps) / WORK_OF_A_TRY
}

#[cfg(test)]
mod tests {
    use shark_firestorm::Firestorm;
    use shark_rain::Rain;
    use shark_tornado::Tornado;

    use super::*;

    fn shrunk<P: Problem>(
        start: &Input<P>,
        tries: usize,
        fails: impl Fn(&Input<P>) -> bool + Sync,
    ) -> Shrunk<String> {
        let try_input =
            |input| Ok(if fails(&input) { Tried::Fails(input.to_string()) } else { Tried::Passes });
        shrink(start, tries, try_input).unwrap()
    }

    fn random<P: Problem>(size: u32, steps: u32) -> Input<P> {
        P::KINDS[0].generate(1, size, steps).unwrap()
    }

    #[test]
    fn keeps_only_what_the_failure_needs() {
        let pile = shrunk(&random::<Tornado>(99, 0), 300, |input| input.largest() >= 37);
        let pile = pile.failure.unwrap();
        let numbers: Vec<_> = pile.split_whitespace().filter(|&word| word != "0").collect();
        assert_eq!(numbers, ["3", "37"]);

        let level = shrunk(&random::<Firestorm>(6, 200), 300, |input| input.steps().contains(&3));
        assert!(level.finished);
        assert_eq!(level.failure.unwrap(), format!("3 1\n{}3\n", "0 0 0 0 0 0 0 0\n".repeat(8)));
    }

    #[test]
    fn stays_within_the_contest_limits() {
        let any = shrunk(&random::<Rain>(20, 30), 300, |_| true);
        assert_eq!(any.failure.unwrap(), "2 1\n0 0\n0 0\n1 1\n");
    }

    #[test]
    fn out_of_tries_it_says_so_and_has_come_as_far_however_long_each_took() {
        let start = random::<Rain>(6, 8);
        let fails = |input: &Input<Rain>| input.amounts().sum::<u32>() > 700;
        let quick = shrunk(&start, 40, fails);
        let uneven = shrunk(&start, 40, |input| {
            std::thread::sleep(std::time::Duration::from_millis(weight(input).sum_of_numbers % 8));
            fails(input)
        });
        assert!(!quick.finished && quick.failure.is_some());
        assert_eq!(quick.failure, uneven.failure);
    }
}

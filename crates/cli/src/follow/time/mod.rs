//! Where a run's time goes. A copy of the solution `marks` its place in a few cells of memory, and
//! a sampler beside it appends those to a file every 2 ms.

mod marks;

use std::collections::BTreeMap;

use anyhow::Result;

use super::record::can_be_probed;
use crate::runner::instrument::{self, Purpose, Wrap};
use crate::runner::{Limits, Program, Run, Solution};
use crate::source::{Node, Source};

const FILE: &str = "shark-time.bin";
const CELLS: usize = 256;
/// Fewer samples than this say nothing.
const ENOUGH_SAMPLES: usize = 20;

type Sample = Vec<i32>;

/// A line of the main file, and its part of a run's time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub line: usize,
    pub percent: usize,
}

/// A copy of a solution that can be sampled.
pub struct Sampled(Program);

impl Sampled {
    /// `None` if the copy does not build.
    pub fn by_line(solution: &Solution, source: &Source, limits: Limits) -> Result<Option<Self>> {
        Self::build(solution, marks::lines(source), limits)
    }

    fn build(solution: &Solution, mut marks: Vec<Wrap>, limits: Limits) -> Result<Option<Self>> {
        let program = instrument::build_with_probes(
            solution,
            Purpose::Time,
            &mut marks,
            limits.memory,
            || true,
        )?;
        Ok(program.map(Self))
    }

    /// Its run on `input`, and every line's share of that, the largest first.
    pub fn shares(&self, input: &str, limits: Limits) -> Result<(Run, Vec<Share>)> {
        let (run, samples) = self.samples(input, limits)?;
        Ok((run, shares(&samples)))
    }

    fn samples(&self, input: &str, limits: Limits) -> Result<(Run, Vec<Sample>)> {
        let (run, bytes) = self.0.run_keeping(input, limits, &[], Some(FILE))?;
        let cells: Vec<i32> =
            bytes.as_chunks().0.iter().map(|&it| i32::from_ne_bytes(it)).collect();
        Ok((run, cells.chunks_exact(CELLS).map(Vec::from).collect()))
    }
}

/// The line of the loop that `solution` is caught in when `limits` stop it on `input`.
pub fn spinning_loop(
    solution: &Solution,
    source: &Source,
    input: &str,
    limits: Limits,
) -> Result<Option<usize>> {
    let loops = source.nodes().filter(|&node| node.kind().is_loop() && can_be_probed(node));
    let loops: Vec<Node> = loops.take(CELLS / 2 - 1).collect();
    let Some(copy) = Sampled::build(solution, marks::loops(source, &loops), limits)? else {
        return Ok(None);
    };
    let (run, samples) = copy.samples(input, limits)?;
    if run.succeeded() {
        return Ok(None);
    }
    Ok(spinning(&samples).and_then(|index| loops.get(index)).map(|node| node.line()))
}

fn shares(samples: &[Sample]) -> Vec<Share> {
    let mut counts = BTreeMap::new();
    for sample in samples.iter().filter(|sample| sample[0] > 0) {
        *counts.entry(sample[0] as usize).or_insert(0) += 1;
    }
    let total: usize = counts.values().sum();
    if total < ENOUGH_SAMPLES {
        return Vec::new();
    }
    let share = |(line, count): (usize, usize)| Share { line, percent: 100 * count / total };
    let mut shares: Vec<Share> = counts.into_iter().map(share).collect();
    shares.sort_by_key(|share| std::cmp::Reverse(share.percent));
    shares
}

/// The one loop that, in the later half of the samples, turned but was not entered anew. Those
/// around it stand still, and those inside it are entered again and again.
fn spinning(samples: &[Sample]) -> Option<usize> {
    let mut samples = samples.to_vec();
    // A runtime that is short of memory stands still for long before it gives up.
    samples.dedup();
    if samples.len() < ENOUGH_SAMPLES {
        return None;
    }
    let last = samples.last()?;
    let middle = &samples[samples.len() / 2];
    let has_moved = |cell: usize| middle[cell] != last[cell];
    let spins = |&index: &usize| !has_moved(2 * index + 1) && has_moved(2 * index + 2);
    match Vec::from_iter((0..CELLS / 2 - 1).filter(spins))[..] {
        [index] => Some(index),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(count: i32, cells: impl Fn(i32) -> Vec<i32>) -> Vec<Sample> {
        let padded = |time| [cells(time), vec![0; CELLS]].concat()[..CELLS].to_vec();
        (0..count).map(padded).collect()
    }

    #[test]
    fn shares_leave_out_the_start_and_need_enough_samples() {
        let line = |time| vec![[0, 7, 9, 9, 9][time as usize % 5]];
        let expected = [Share { line: 9, percent: 75 }, Share { line: 7, percent: 25 }];
        assert_eq!(shares(&samples(100, line)), expected);
        assert_eq!(shares(&samples(20, line)), []);
    }

    #[test]
    fn the_loop_that_spins_is_neither_the_one_around_it_nor_one_inside() {
        let nested = |time| vec![0, 1, 3, 3, time, time, 9 * time];
        assert_eq!(spinning(&samples(50, nested)), Some(1));
        let one_after_another = |time: i32| vec![0, 1, time.min(40), (time > 40).into(), 0];
        assert_eq!(spinning(&samples(10, one_after_another)), None);
    }
}

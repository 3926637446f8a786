//! Progress on a solution with several faults. Answers only nominate an edit, since a wrong edit can
//! get more of them right. The grids decide.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use shark_core_grid::{Phase, Problem};

use super::cases::Case;
use super::trials::Batch;
use crate::follow::Follower;
use crate::follow::finding::{Finding, GaveUp};
use crate::follow::history::End;
use crate::frames;
use crate::runner::pool;

/// A nominee passes one of this many cases that the solution fails, and as many more that it passes.
const GATES: usize = 3;
const KEPT: usize = 6;
/// How many of those that do are run on every tiny case, and how many are nominated.
const RANKED: usize = 40;
const NOMINEES: usize = 3;

pub struct Nominee<'a, P> {
    pub number: usize,
    /// The smallest case that it still fails.
    pub fails: &'a Case<P>,
}

/// The candidates that pass more of the `cases` than the solution does, and lose none. The first
/// case is one that the solution fails.
pub fn nominees<'a, P: Problem>(
    batches: &[Batch],
    cases: &[&'a Case<P>],
) -> Result<Vec<Nominee<'a, P>>> {
    let Some(first) = batches.first() else { return Ok(Vec::new()) };
    let every = Vec::from_iter(cases.iter().map(|&case| (0, case)));
    let before = first.passes(&[0], &every)?.remove(&0).unwrap_or_default();
    let (passing, mut failing): (Vec<usize>, Vec<usize>) =
        (0..cases.len()).partition(|it| before.contains(it));
    failing.sort_by_key(|&index| (index > 0, cases[index].work));
    let gates = failing.iter().step_by(failing.len().div_ceil(2 * GATES).max(1)).take(GATES);
    let mut job = Vec::from_iter(gates.map(|&index| (0, cases[index])));
    let gates = job.len();
    job.extend((1..).zip(passing.iter().take(KEPT).map(|&index| cases[index])));

    let rank = |batch: &Batch| {
        let mut passes = Vec::from_iter(batch.passes(&batch.numbers, &job)?);
        passes.retain(|(_, passed)| {
            passed.first() < Some(&gates) && passed.range(gates..).count() == job.len() - gates
        });
        passes.sort_by_key(|(_, passed)| Reverse(passed.len()));
        let best = [0].into_iter().chain(passes.iter().take(RANKED).map(|it| it.0));
        batch.passes(&Vec::from_iter(best), &every)
    };
    let mut ranked =
        Vec::from_iter(pool::in_order(batches, rank, |_| false)?.into_iter().flatten());
    ranked.retain(|(_, passed)| passed.len() > before.len() && passed.is_superset(&before));
    ranked.sort_by_key(|(_, passed)| Reverse(passed.len()));
    let nominee = |(number, passed): (usize, BTreeSet<usize>)| {
        let fails = cases[*failing.iter().find(|it| !passed.contains(it))?];
        Some(Nominee { number, fails })
    };
    Ok(ranked.into_iter().filter_map(nominee).take(NOMINEES).collect())
}

/// How many frames stay right on the follower's own sample and on `case`, or `None` if unknown.
pub fn reach<P: Problem>(follower: &Follower<P>, case: &Case<P>) -> Result<Option<[usize; 2]>> {
    let on_sample = Some(&follower.on_sample).filter(|it| it.gave_up.is_none());
    Ok(on_sample.map(Finding::right_frames).zip(follower.reach(&case.input)?).map(Into::into))
}

/// Whether `phase` is seen to be right, and never first to go wrong, on each of the `cases`, though
/// something else does go wrong.
pub fn is_mended<P: Problem>(
    follower: &Follower<P>,
    phase: Phase,
    cases: &[Case<P>],
) -> Result<bool> {
    let is_phase = |frame| frames::moment::<P>(frame).1 == phase;
    let look = |case: &Case<P>| {
        let finding = follower.look(&case.input, None)?;
        let right = finding.right_frames();
        let is_over = right == frames::last(&case.input) || finding.history.end == End::TooLong;
        let is_clear = match (finding.gave_up, finding.wrong_frame()) {
            (Some(reason), _) => reason == GaveUp::TooLarge,
            (None, None) if is_over => true,
            (None, wrong) => {
                (0..=right).any(is_phase) && !(right + 1..=wrong.unwrap_or(right + 1)).any(is_phase)
            }
        };
        Ok((is_clear, finding.point.is_some()))
    };
    let seen = pool::in_order(cases, look, |&(is_clear, _)| !is_clear)?;
    Ok(seen.iter().all(|&(is_clear, _)| is_clear) && seen.iter().any(|&(_, is_wrong)| is_wrong))
}

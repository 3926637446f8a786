//! Progress on a solution with several faults. Answers only nominate an edit, since a wrong edit can
//! get more of them right. The grids decide.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use shark_core_grid::{Phase, Problem};

use super::cases::Case;
use super::trials::{Batch, Passes};
use crate::follow::Follower;
use crate::follow::finding::{Finding, GaveUp};
use crate::follow::history::End;
use crate::frames;
use crate::runner::pool;

/// A candidate that passes one of this many failing cases is run on as many more of all kinds.
const GATES: usize = 3;
const SAMPLED: usize = 8;
/// How many of the best are then run on every tiny case, and how many are nominated.
const RANKED: usize = 20;
const NOMINEES: usize = 2;
/// So many cases are seldom gained by luck, with none lost.
const CLEAR_GAIN: usize = 4;

pub struct Nominee<P> {
    pub text: String,
    /// The smallest case that it still fails.
    pub fails: Case<P>,
    /// Whether it is worth going on from where the grids cannot tell.
    pub is_clear_gain: bool,
}

/// The candidates that pass most of the `cases`, and more than the solution does.
pub fn nominees<P: Problem>(
    batch: &Batch,
    cases: &[&Case<P>],
    edited: &dyn Fn(usize) -> String,
) -> Result<Vec<Nominee<P>>> {
    let every = Vec::from_iter(cases.iter().map(|&case| (0, case)));
    let before = batch.passes(&[0], &every)?.remove(&0).unwrap_or_default();
    // The counterexample, and the suite's first cases, are the likeliest to show one fault alone.
    let in_order = [0].into_iter().chain((1..cases.len()).rev());
    let failing = Vec::from_iter(in_order.filter(|index| !before.contains(index)));
    let gates = failing.iter().step_by(failing.len().div_ceil(2 * GATES).max(1)).take(GATES);
    let mut job = Vec::from_iter(gates.map(|&index| (0, cases[index])));
    job.extend(cases.iter().skip(1).step_by(cases.len().div_ceil(SAMPLED)).map(|&case| (1, case)));

    let best = most_first(batch.passes(&batch.numbers, &job)?).into_iter().take(RANKED);
    let best = Vec::from_iter([0].into_iter().chain(best.map(|(number, _)| number)));
    let mut ranked = most_first(batch.passes(&best, &every)?);
    let mut seen = BTreeSet::new();
    ranked.retain(|(_, passed)| passed.len() > before.len() && seen.insert(passed.clone()));
    let nominee = |(number, passed): (usize, BTreeSet<usize>)| {
        let failed = (0..cases.len()).filter(|index| !passed.contains(index));
        let fails = failed.map(|index| cases[index]).min_by_key(|case| case.work)?;
        let is_clear_gain =
            passed.is_superset(&before) && passed.len() >= before.len() + CLEAR_GAIN;
        Some(Nominee { text: edited(number), fails: Case::new(&fails.input), is_clear_gain })
    };
    Ok(ranked.into_iter().filter_map(nominee).take(NOMINEES).collect())
}

fn most_first(passes: Passes) -> Vec<(usize, BTreeSet<usize>)> {
    let mut ranked = Vec::from_iter(passes.into_iter().filter(|&(number, _)| number > 0));
    ranked.sort_by_key(|(_, passed)| Reverse(passed.len()));
    ranked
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

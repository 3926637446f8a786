//! Ranks candidates by how many numbers they get right, for a program that no one edit mends.
//! Answers only nominate an edit, since a wrong one can get more of them right. Following decides.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use anyhow::Result;

use super::batch::{Batch, Response, Trial};
use super::cases::Case;

/// Every candidate is run on some of the failing cases, and on the others only if it does better on
/// one of these gates. There are as many as this much work allows.
const GATES: RangeInclusive<usize> = 2..=6;
const GATES_WORK: usize = 200;
/// So many numbers are seldom gained by luck, with none lost.
const CLEAR_GAIN: usize = 3;

pub struct Ranked {
    pub number: usize,
    /// Whether it is worth going on from, even if no part has turned right.
    pub is_clear_gain: bool,
}

/// Those of the `numbers` that do better than the unedited program, the best first. Each case comes
/// with what that did on it. The first `goals` of them count, and the rest only break ties.
pub fn ranked(
    batch: &Batch,
    numbers: &[usize],
    cases: &[(&Case, &Response)],
    goals: usize,
) -> Result<Vec<Ranked>> {
    let (cases, unedited): (Vec<&Case>, Vec<&Response>) = cases.iter().copied().unzip();
    let fails = |&index: &usize| !cases[index].accepts(unedited[index].answer.as_ref());
    let failing = Vec::from_iter((0..goals).filter(fails));
    let work: usize = failing.iter().map(|&index| cases[index].work).sum();
    let count = (GATES_WORK * failing.len() / work.max(1)).clamp(*GATES.start(), *GATES.end());
    let spread = failing.iter().copied().step_by(failing.len().div_ceil(count).max(1));
    let gates = Vec::from_iter(spread);
    let others = (0..cases.len()).filter(|index| !gates.contains(index));
    let order = Vec::from_iter(gates.iter().copied().chain(others));
    let trial = |&index: &usize| {
        let (case, before) = (cases[index], unedited[index]);
        if gates.contains(&index) {
            Trial { wanted: any_gain(case, before), ..Trial::paced(case, 0, before) }
        } else {
            Trial::paced(case, 1, before)
        }
    };
    let responses = batch.run(numbers, &Vec::from_iter(order.iter().map(trial)))?;

    let before = Vec::from_iter(cases.iter().zip(&unedited).map(|(case, it)| score(case, it)));
    let total = |scores: &[usize]| scores.iter().sum::<usize>();
    let mut better = Vec::new();
    for (number, responses) in responses {
        let mut scores = vec![0; cases.len()];
        for (&index, response) in order.iter().zip(&responses) {
            scores[index] = score(cases[index], response);
        }
        let gain = total(&scores[..goals]).saturating_sub(total(&before[..goals]));
        let loses_none = scores.iter().zip(&before).take(goals).all(|(new, old)| new >= old);
        if gain > 0 {
            let ranked = Ranked { number, is_clear_gain: loses_none && gain >= CLEAR_GAIN };
            let is_doubtful = responses.iter().any(|it| it.is_doubtful);
            better.push(((Reverse(gain), is_doubtful, Reverse(total(&scores[goals..]))), ranked));
        }
    }
    let place = |number| numbers.iter().position(|&it| it == number);
    better.sort_by_key(|(merit, it)| (*merit, place(it.number)));
    Ok(better.into_iter().map(|(_, ranked)| ranked).collect())
}

/// One for any answer, and one for each right number in it.
fn score(case: &Case, response: &Response) -> usize {
    let Some(given) = &response.answer else { return 0 };
    let right = |due: &[i64]| due.iter().zip(given.numbers()).filter(|(a, b)| a == b).count();
    1 + case.answers.iter().map(|answer| right(answer.numbers())).max().unwrap_or(0)
}

/// What a candidate must print to score more than the unedited program did `before`.
fn any_gain(case: &Case, before: &Response) -> String {
    let Some(given) = &before.answer else { return "?".into() };
    let pairs = case.answers.iter().flat_map(|it| it.numbers().iter().zip(given.numbers()));
    let missed = pairs.filter(|(due, given)| due != given);
    Vec::from_iter(missed.map(|(due, _)| due.unsigned_abs().to_string())).join("|")
}

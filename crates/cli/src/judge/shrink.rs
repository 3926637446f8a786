//! Makes a failing input small enough to work on paper, within the contest limits.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Input, Pos, Problem, Sizing};

use super::trial::in_order;

/// Cells and steps are edited one by one only when there are no more than this many.
const FEW: usize = 64;

/// Smaller is simpler: the grid's side, the steps, the cells in use, and then the numbers.
pub fn weight<P: Problem>(input: &Input<P>) -> (usize, usize, usize, u64) {
    let numbers = input.amounts().chain(input.steps().iter().copied()).map(u64::from).sum();
    (
        input.shape().side,
        input.shape().steps,
        input.amounts().filter(|&cell| cell > 0).count(),
        numbers,
    )
}

/// What `fails` gave for the simplest input that it could be brought to fail on within `budget`,
/// or `None` if that is `start`.
pub fn shrink<P: Problem, T: Send>(
    start: &Input<P>,
    budget: Duration,
    fails: impl Fn(Input<P>) -> Result<Option<T>> + Sync,
) -> Result<Option<T>> {
    let (deadline, hasher) = (Instant::now() + budget, RandomState::new());
    let passed = Mutex::new(HashSet::new());
    let (mut best, mut failure) = (start.clone(), None);
    loop {
        let before = weight(&best);
        for pass in [crops, fewer_steps, fewer_cells, smaller_numbers] {
            // After a success, go on from the same place: what came before it is likely to pass again.
            let mut from = 0;
            loop {
                let (edits, heavy): (Vec<Edit>, _) = (pass(&best), weight(&best));
                let attempt = |index: usize| {
                    let in_time = (Instant::now() < deadline).then_some(&edits[from + index]);
                    let input = in_time.and_then(|edit| edit.apply(&best));
                    let Some(input) =
                        input.filter(|it| weight(it) < heavy && it.departures().is_empty())
                    else {
                        return Ok(None);
                    };
                    let key = hasher.hash_one(input.to_string());
                    if passed.lock().is_ok_and(|passed| passed.contains(&key)) {
                        return Ok(None);
                    }
                    let found = fails(input.clone())?;
                    if let (None, Ok(mut passed)) = (&found, passed.lock()) {
                        passed.insert(key);
                    }
                    Ok(found.map(|found| (input, found)))
                };
                let count = edits.len().saturating_sub(from);
                let mut tried = in_order(count, &ProgressBar::hidden(), attempt, Option::is_some)?;
                let Some(Some((input, found))) = tried.pop() else { break };
                from = if input.shape().side < best.shape().side { 0 } else { from + tried.len() };
                (best, failure) = (input, Some(found));
            }
        }
        if weight(&best) == before {
            return Ok(failure);
        }
    }
}

enum Edit {
    /// A smaller N, keeping the part of the grid this many halves of the way down and right.
    Crop(u32, (usize, usize)),
    DropSteps(Range<usize>),
    /// Lowers cells, by their place in reading order, to at most a value.
    Cap(Range<usize>, u32),
    SetStepNumber(usize, u32),
}

impl Edit {
    fn apply<P: Problem>(&self, input: &Input<P>) -> Option<Input<P>> {
        let (mut size, side) = (input.shape().size, input.shape().side);
        let (mut cells, mut steps): (Vec<u32>, _) =
            (input.amounts().collect(), input.steps().to_vec());
        let mut corner = 0;
        match *self {
            Self::Crop(smaller, (down, right)) => {
                let kept = P::FORMAT.shape(smaller, 0).ok()?.side;
                (size, corner) =
                    (smaller, (side - kept) * down / 2 * side + (side - kept) * right / 2);
                match P::FORMAT.sizing {
                    Sizing::Centred => cells[corner + kept / 2 * (side + 1)] = 0,
                    Sizing::PowerOfTwo => {
                        steps.iter_mut().for_each(|level| *level = size.min(*level))
                    }
                    _ => {}
                }
            }
            Self::DropSteps(ref range) => {
                let fields = P::FORMAT.step_fields().len();
                steps.drain(range.start * fields..range.end * fields);
            }
            Self::Cap(ref range, most) => {
                cells[range.clone()].iter_mut().for_each(|cell| *cell = most.min(*cell))
            }
            Self::SetStepNumber(index, value) => steps[index] = value,
        }
        Input::new(size, steps, |Pos { row, col }| {
            cells[corner + row as usize * side + col as usize]
        })
        .ok()
    }
}

fn crops<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let smaller: Vec<u32> =
        P::FORMAT.contest_sizes().filter(|&size| size < input.shape().size).collect();
    // The few smallest, then ever closer to the present size.
    let halving = (1..10).map(|shift| smaller.len().saturating_sub(1 + (smaller.len() >> shift)));
    let mut picks: Vec<usize> = (0..3).chain(halving).collect();
    picks.sort_unstable();
    picks.dedup();
    let sizes = picks.into_iter().filter_map(|pick| smaller.get(pick));
    sizes
        .flat_map(|&size| {
            [(1, 1), (0, 0), (2, 0), (0, 2), (2, 2)].map(|part| Edit::Crop(size, part))
        })
        .collect()
}

/// `0..count` whole, then in halves, in quarters and so on, down to single items or [`FEW`] parts.
fn parts(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = std::iter::successors(Some(count.max(1)), move |&length| {
        (length > 1 && length * FEW > count).then(|| length.div_ceil(2))
    });
    lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    })
}

fn fewer_steps<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let steps = input.shape().steps;
    // The end first: dropping it leaves the earlier steps as they were.
    parts(steps).map(|part| Edit::DropSteps(steps - part.end..steps - part.start)).collect()
}

fn used_cells<P: Problem>(input: &Input<P>) -> Vec<(usize, u32)> {
    input.amounts().enumerate().filter(|&(_, cell)| cell > 0).collect()
}

fn fewer_cells<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let used = used_cells(input);
    parts(used.len())
        .map(|part| Edit::Cap(used[part.start].0..used[part.end - 1].0 + 1, 0))
        .collect()
}

fn smaller_numbers<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let below = |value: u32| {
        let mut smaller =
            vec![0, 1, 2, 10, 100, value / 2, value - value / 8, value.saturating_sub(1)];
        smaller.sort_unstable();
        smaller.into_iter().filter(move |&smaller| smaller < value)
    };
    let (side, used) = (input.shape().side, used_cells(input));
    let mut edits: Vec<Edit> =
        below(input.largest()).map(|most| Edit::Cap(0..side * side, most)).collect();
    if input.steps().len() <= FEW {
        for (index, &value) in input.steps().iter().enumerate() {
            // A distance that is a whole lap shorter is likely to fail in the same way.
            let laps = [value % side as u32, value.saturating_sub(side as u32)];
            edits.extend(
                laps.into_iter().chain(below(value)).map(|value| Edit::SetStepNumber(index, value)),
            );
        }
    }
    if used.len() <= FEW {
        for (index, cell) in used {
            edits.extend(below(cell).map(|most| Edit::Cap(index..index + 1, most)));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use shark_firestorm::Firestorm;
    use shark_rain::Rain;
    use shark_tornado::Tornado;

    use super::*;

    fn shrunk<P: Problem>(
        size: u32,
        steps: u32,
        fails: impl Fn(&Input<P>) -> bool + Sync,
    ) -> String {
        let start = P::KINDS[0].generate(1, size, steps).unwrap();
        let found =
            shrink(&start, Duration::from_secs(600), |input| Ok(fails(&input).then_some(input)));
        found.unwrap().unwrap().to_string()
    }

    #[test]
    fn keeps_only_what_the_failure_needs() {
        let pile = shrunk::<Tornado>(99, 0, |input| input.largest() >= 37);
        assert_eq!(
            pile.split_whitespace().filter(|&word| word != "0").collect::<Vec<_>>(),
            ["3", "37"]
        );
        let level = shrunk::<Firestorm>(6, 200, |input| input.steps().contains(&3));
        assert_eq!(level, format!("3 1\n{}3\n", "0 0 0 0 0 0 0 0\n".repeat(8)));
    }

    #[test]
    fn stays_within_the_contest_limits() {
        assert_eq!(shrunk::<Rain>(20, 30, |_| true), "2 1\n0 0\n0 0\n1 1\n");
    }
}

//! The ways to make an input simpler, each list with the boldest first.

use std::ops::Range;

use shark_core_grid::{Input, Pos, Problem};

/// Cells and steps are edited one by one only when there are no more than this many.
const FEW: usize = 64;
/// The middle of the grid, and then its corners.
const CROP_PLACES: [(usize, usize); 5] = [(1, 1), (0, 0), (2, 0), (0, 2), (2, 2)];

pub enum Edit {
    /// A smaller N, keeping the part of the grid this many halves of the way down and right.
    Crop {
        size: u32,
        down: usize,
        right: usize,
    },
    DropSteps(Range<usize>),
    /// Lowers cells, by their place in reading order.
    Cap {
        cells: Range<usize>,
        most: u32,
    },
    SetStepNumber {
        index: usize,
        value: u32,
    },
}

impl Edit {
    pub fn apply<P: Problem>(&self, input: &Input<P>) -> Option<Input<P>> {
        let side = input.shape().side;
        let mut size = input.shape().size;
        let mut amounts: Vec<u32> = input.amounts().collect();
        let mut steps = input.steps().to_vec();
        let mut corner = 0;
        match *self {
            Self::Crop { size: smaller, down, right } => {
                let spare = side - P::FORMAT.shape(smaller, 0).ok()?.side;
                size = smaller;
                corner = spare * down / 2 * side + spare * right / 2;
            }
            Self::DropSteps(ref range) => {
                let fields = P::FORMAT.step_fields().len();
                steps.drain(range.start * fields..range.end * fields);
            }
            Self::Cap { ref cells, most } => {
                amounts[cells.clone()].iter_mut().for_each(|amount| *amount = most.min(*amount));
            }
            Self::SetStepNumber { index, value } => steps[index] = value,
        }
        let amount = |Pos { row, col }| amounts[corner + row as usize * side + col as usize];
        Input::conforming(size, steps, amount).ok()
    }
}

/// `input` with N = `size`, and only its first `steps`.
pub fn scaled<P: Problem>(input: &Input<P>, size: u32, steps: usize) -> Option<Input<P>> {
    let all = input.shape().steps;
    let cut = Edit::DropSteps(steps.min(all)..all).apply(input)?;
    Edit::Crop { size, down: 1, right: 1 }.apply(&cut)
}

pub fn crops<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let smaller: Vec<u32> =
        P::FORMAT.contest_sizes().filter(|&size| size < input.shape().size).collect();
    // The few smallest, then ever closer to the present size.
    let halving = (1..10).map(|shift| smaller.len().saturating_sub(1 + (smaller.len() >> shift)));
    let mut picks: Vec<usize> = (0..3).chain(halving).collect();
    picks.sort_unstable();
    picks.dedup();
    let sizes = picks.into_iter().filter_map(|pick| smaller.get(pick));
    sizes
        .flat_map(|&size| CROP_PLACES.map(|(down, right)| Edit::Crop { size, down, right }))
        .collect()
}

pub fn fewer_steps<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let steps = input.shape().steps;
    // The end first: dropping it leaves the earlier steps as they were.
    parts(steps).map(|part| Edit::DropSteps(steps - part.end..steps - part.start)).collect()
}

pub fn fewer_cells<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let used: Vec<usize> = used_cells(input).map(|(index, _)| index).collect();
    let emptied =
        |part: Range<usize>| Edit::Cap { cells: used[part.start]..used[part.end - 1] + 1, most: 0 };
    parts(used.len()).map(emptied).collect()
}

pub fn smaller_numbers<P: Problem>(input: &Input<P>) -> Vec<Edit> {
    let side = input.shape().side;
    let mut edits: Vec<Edit> =
        below(input.largest()).map(|most| Edit::Cap { cells: 0..side * side, most }).collect();
    if input.steps().len() <= FEW {
        for (index, &number) in input.steps().iter().enumerate() {
            // A distance that is a whole lap shorter is likely to fail in the same way.
            let laps = [number % side as u32, number.saturating_sub(side as u32)];
            let values = laps.into_iter().chain(below(number));
            edits.extend(values.map(|value| Edit::SetStepNumber { index, value }));
        }
    }
    if used_cells(input).count() <= FEW {
        for (index, amount) in used_cells(input) {
            edits.extend(below(amount).map(|most| Edit::Cap { cells: index..index + 1, most }));
        }
    }
    edits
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

/// The place and amount of each cell that is not empty.
fn used_cells<P: Problem>(input: &Input<P>) -> impl Iterator<Item = (usize, u32)> {
    input.amounts().enumerate().filter(|&(_, amount)| amount > 0)
}

/// Round numbers and near misses below `value`, from the smallest.
fn below(value: u32) -> impl Iterator<Item = u32> {
    let mut smaller = [0, 1, 2, 10, 100, value / 2, value - value / 8, value.saturating_sub(1)];
    smaller.sort_unstable();
    smaller.into_iter().filter(move |&smaller| smaller < value)
}

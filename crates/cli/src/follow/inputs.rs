//! The inputs that a program is followed on, and their right grids.

use anyhow::Result;
use shark_core_grid::{Grid, Input, Pos, Problem, Rng};

/// In the sample, no amount lies between the flags and counts that programs keep and this.
pub const AMOUNT: i64 = 10;
/// The most cells that following may look at, counting every cell for each one written.
const MOST_WORK: usize = 1_100_000;
const SAMPLE_STEPS: usize = 4;

/// A small input whose cells and frames differ, to learn how a program keeps its grid. On a
/// counterexample full of zeros, any array would pass for it.
pub fn sample<P: Problem>() -> Result<Input<P>> {
    let format = P::FORMAT;
    let side = |size| format.shape(size, 0).map_or(0, |shape| shape.side);
    let size = format.contest_sizes().find(|&size| side(size) >= 5).unwrap_or_default();
    let mut rng = Rng::new(7);
    // Below N, a block is never the whole grid, so a buffer for one block never looks like a grid.
    let numbers = SAMPLE_STEPS * format.step_fields().len();
    let steps: Vec<u32> = (0..numbers as u32).map(|index| size - 1 - index % (size - 1)).collect();
    let most = *format.cell.contest.end();
    let centre = side(size) as i32 / 2;
    Ok(Input::new(size, steps.clone(), |at| {
        if at == Pos::new(centre, centre) {
            0
        } else if !steps.is_empty() && rng.pick(0..=3) == 0 {
            rng.pick(0..=2)
        } else {
            rng.pick(most / 4..=most)
        }
    })?)
}

/// `input` cut after `count` steps.
pub fn first_steps<P: Problem>(input: &Input<P>, count: usize) -> Result<Input<P>> {
    let numbers = input.steps().iter().take(count * P::FORMAT.step_fields().len());
    let grid = input.grid();
    Ok(Input::new(input.shape().size, numbers.copied().collect::<Vec<_>>(), |at| grid[at] as u32)?)
}

/// As much of the start of `input` as can be followed in a moment.
pub fn affordable<P: Problem>(input: &Input<P>) -> Result<Option<Input<P>>> {
    let steps = MOST_WORK / input.shape().side.saturating_pow(4);
    (steps > 0).then(|| first_steps(input, steps)).transpose()
}

/// The input's grid, and then the grid after each phase. No `rules` are the right ones.
pub fn frames<P: Problem>(input: &Input<P>, rules: Option<&P::Rules>) -> Vec<Grid> {
    let mut frames = vec![input.grid()];
    match rules {
        Some(rules) => P::watch(input, rules, |frame| frames.push(frame.grid.clone())),
        None => P::watch_plainly(input, |frame| frames.push(frame.grid.clone())),
    };
    frames
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shark_firestorm::Firestorm;
    use shark_rain::Rain;
    use shark_tornado::Tornado;

    use super::*;

    fn distinct_frames<P: Problem>() -> usize {
        let sample = sample::<P>().unwrap();
        assert!(sample.departures().is_empty());
        frames(&sample, None).iter().map(|grid| grid.cells().to_vec()).collect::<HashSet<_>>().len()
    }

    #[test]
    fn every_phase_of_the_sample_that_can_change_the_grid_does() {
        assert_eq!(distinct_frames::<Tornado>(), 1 + 24);
        assert_eq!(distinct_frames::<Firestorm>(), 1 + 2 * SAMPLE_STEPS);
        assert_eq!(distinct_frames::<Rain>(), 1 + 3 * SAMPLE_STEPS);
    }

    #[test]
    fn a_long_input_is_followed_in_part_and_a_wide_one_not_at_all() {
        let input = |size| Firestorm::KINDS[0].generate(0, size, 100).unwrap();
        assert_eq!(affordable(&input(4)).unwrap().unwrap().shape().steps, 16);
        assert!(affordable(&input(6)).unwrap().is_none());
    }
}

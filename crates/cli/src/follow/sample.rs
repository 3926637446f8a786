//! The inputs on which a program's ways are learnt. Their cells and frames all differ: on a
//! counterexample full of zeros, any array would pass for the grid and any line for any phase.

use anyhow::Result;
use shark_core_grid::{Input, Pos, Problem, ProblemId, Rng};

/// No amount of a sample lies between this and the flags and counts that programs keep.
pub const AMOUNT: f64 = 10.0;

/// The second is smaller, for a program that crashes on the first.
pub fn samples<P: Problem>() -> Result<[Input<P>; 2]> {
    // No block is the whole grid, so that a buffer for one block never looks like a grid. The
    // clouds go in every direction, and never by a whole lap, nor first to their own mirror image.
    let [first, second]: [(u32, &[u32]); 2] = match P::ID {
        ProblemId::Tornado => [(5, &[]), (3, &[])],
        ProblemId::Firestorm => [(3, &[2, 1, 2, 1]), (2, &[1, 1, 1])],
        ProblemId::Rain => {
            [(5, &[4, 2, 1, 2, 6, 4, 3, 7, 8, 2, 5, 3, 2, 9, 7, 2]), (4, &[4, 1, 5, 1, 7, 1])]
        }
    };
    Ok([sample(first.0, first.1)?, sample(second.0, second.1)?])
}

fn sample<P: Problem>(size: u32, steps: &[u32]) -> Result<Input<P>> {
    let last = P::FORMAT.shape(size, 0)?.side as i32 - 1;
    let most = *P::FORMAT.cell.contest.end();
    let mut rng = Rng::new(7);
    Ok(Input::new(size, steps.to_vec(), |at| {
        // Until the last cell is read, an array of zeros must not hold the input.
        let may_be_low = P::ID != ProblemId::Tornado && at != Pos::new(last, last);
        if at == Pos::new(last / 2, last / 2) {
            0
        } else if may_be_low && rng.pick(0..=3) == 0 {
            rng.pick(0..=2)
        } else {
            rng.pick(most / 4..=most)
        }
    })?)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::frames;

    fn check<P: Problem>() {
        for sample in samples::<P>().unwrap() {
            assert!(sample.departures().is_empty());
            let grids: HashSet<_> = frames::grids(&sample, None).into_iter().collect();
            let changing = (0..=frames::last(&sample)).filter(|&it| frames::can_change::<P>(it));
            assert_eq!(grids.len(), changing.count(), "{sample}");
        }
    }

    #[test]
    fn every_phase_of_a_sample_that_can_change_the_grid_does() {
        check::<shark_tornado::Tornado>();
        check::<shark_firestorm::Firestorm>();
        check::<shark_rain::Rain>();
    }
}

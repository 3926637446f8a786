//! One phase of firestorm or rain, done rightly to whatever grid a program had before it.

use shark_core_grid::{Grid, Input, Pos, Problem};
use shark_firestorm::{MELT, ROTATE};
use shark_rain::{COPY, EVAPORATE, MOVE, RAIN};

use crate::frames;

/// The numbers that the input gives for the step of `frame`.
pub fn numbers<P: Problem>(input: &Input<P>, frame: usize) -> &[u32] {
    let count = P::FORMAT.step_fields().len();
    &input.steps()[(frames::moment::<P>(frame).0 - 1) * count..][..count]
}

/// What the phase of `frame` makes of `grid`, under `clouds` if the problem has any.
pub fn apply<P: Problem>(input: &Input<P>, frame: usize, grid: &Grid, clouds: &[Pos]) -> Grid {
    let mut grid = grid.clone();
    match frames::moment::<P>(frame).1 {
        ROTATE => grid = shark_firestorm::rules::rotate(&grid, numbers(input, frame)[0]),
        MELT => grid = shark_firestorm::rules::melt(&grid),
        RAIN => shark_rain::rules::rain(&mut grid, clouds),
        COPY => shark_rain::rules::copy(&mut grid, clouds),
        EVAPORATE => drop(shark_rain::rules::evaporate(&mut grid, clouds)),
        _ => {}
    }
    grid
}

/// Where a program's clouds are once its phase has taken the grid from `before` to `after`.
pub fn clouds_after<P: Problem>(
    input: &Input<P>,
    frame: usize,
    clouds: Vec<Pos>,
    before: &Grid,
    after: &Grid,
) -> Vec<Pos> {
    let cells = after.positions();
    match (frames::moment::<P>(frame).1, numbers(input, frame)) {
        (MOVE, &[d, s]) => {
            let dir = shark_rain::rules::direction(d);
            shark_rain::rules::move_clouds(&clouds, dir, s as i32, after.side())
        }
        (RAIN, _) if after != before => cells.filter(|&at| after[at] != before[at]).collect(),
        (EVAPORATE, _) => cells.filter(|&at| after[at] < before[at]).collect(),
        _ => clouds,
    }
}

//! Which inputs break a program down, judged from the clouds of the plain simulation.

use std::ops::ControlFlow;

use shark_core_grid::{Dir, Exposure, Pos};

use crate::Input;
use crate::rules::{self, After};

/// The work of looking every cell up in the list of clouds.
pub fn list_lookups(input: &Input) -> Exposure {
    let cells = input.shape().side.pow(2);
    let mut work = 0;
    for_each_move(input, |clouds, _, _| work += clouds.len() * cells);
    Exposure::of(work, 10_000_000, 200_000_000)
}

/// The work of moving every cloud one cell at a time.
pub fn single_steps(input: &Input) -> Exposure {
    let mut work = 0;
    for_each_move(input, |clouds, _, distance| work += clouds.len() * distance as usize);
    Exposure::of(work, 1_000_000, 5_000_000)
}

/// How far off the grid a cloud is left by adding or subtracting N once.
pub fn single_wrap(input: &Input) -> Exposure {
    let side = input.shape().side as i32;
    let mut worst = Exposure::Safe;
    for_each_move(input, |clouds, dir, distance| {
        for end in clouds.iter().map(|cloud| cloud.step(dir, distance)) {
            worst = worst.max(wrapped_once(end.row, side)).max(wrapped_once(end.col, side));
        }
    });
    worst
}

/// Past one lap, some ways to wrap still work: a remainder going forwards, and Python's negative
/// indexes going backwards, but those for only one lap more.
fn wrapped_once(coordinate: i32, side: i32) -> Exposure {
    if coordinate < -2 * side {
        Exposure::Likely
    } else if coordinate < -side || coordinate >= 2 * side {
        Exposure::Possible
    } else {
        Exposure::Safe
    }
}

/// Shows `visit` the clouds before each move, with its direction and distance.
fn for_each_move(input: &Input, mut visit: impl FnMut(&[Pos], Dir, i32)) {
    let _ = rules::simulate(input, |after, _, _| {
        if let After::Move { from, dir, distance } = after {
            visit(from, dir, distance);
        }
        ControlFlow::Continue(())
    });
}

#[test]
fn one_wrap_is_safe_for_one_lap() {
    use Exposure::{Likely, Possible, Safe};
    let exposures = [-11, -10, -6, -5, 9, 10].map(|coordinate| wrapped_once(coordinate, 5));
    assert_eq!(exposures, [Likely, Possible, Possible, Safe, Safe, Possible]);
}

//! The right grids, and how a program's grids line up with them.
//!
//! Frames are numbered. Frame 0 is the input, and frame 1 follows the first phase of step 1.

mod distance;
mod fingerprint;
mod layout;
mod sightings;
mod wrong_grid;

use std::ops::ControlFlow;

use shark_core_grid::{Frame, Grid, Input, Phase, Problem, Text};

pub use self::distance::{Distance, distances};
pub use self::fingerprint::{Fingerprint, Frames};
pub use self::layout::Layout;
pub use self::sightings::sightings;
pub use self::wrong_grid::WrongGrid;

/// The phase of frame 0.
pub const INPUT: Phase = Text::new("input", "입력");

/// The step and the phase that `frame` follows.
pub fn moment<P: Problem>(frame: usize) -> (usize, Phase) {
    match frame.checked_sub(1) {
        Some(index) => (index / P::PHASES.len() + 1, P::PHASES[index % P::PHASES.len()]),
        None => (0, INPUT),
    }
}

/// The number of the final frame.
pub fn last<P: Problem>(input: &Input<P>) -> usize {
    P::step_count(input) * P::PHASES.len()
}

/// Whether the phase before `frame` can change a grid.
pub fn can_change<P: Problem>(frame: usize) -> bool {
    P::can_change(moment::<P>(frame).1)
}

/// The rules of a right program that has the harmless habit of this index in `P::HABITS`.
pub fn habit_rules<P: Problem>(habit: Option<usize>) -> Option<P::Rules> {
    Some(P::HABITS.get(habit?)?.apply(P::Rules::default(), 0))
}

/// The grid of every frame, by `rules` or else by the right ones. This is for small inputs.
pub fn grids<P: Problem>(input: &Input<P>, rules: Option<&P::Rules>) -> Vec<Grid> {
    let mut grids = vec![input.grid()];
    P::watch(input, rules, |frame| grids.push(frame.grid.clone()));
    grids
}

/// Lends frames 1 to `last` of a right program to `observer`, each with its number.
pub fn replay<P: Problem>(
    input: &Input<P>,
    habit: Option<usize>,
    last: usize,
    mut observer: impl FnMut(usize, &Frame<'_>),
) {
    let mut number = 0;
    let _ = P::simulate(input, habit_rules::<P>(habit).as_ref(), &mut |frame| {
        number += 1;
        if number > last {
            return ControlFlow::Break(());
        }
        observer(number, frame);
        ControlFlow::Continue(())
    });
}

//! The right grids, numbered. Frame 0 is the input, and frame 1 follows the first phase.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Frame, Input, Phase, Problem, Text};

/// The phase of frame 0.
pub const INPUT: Phase = Text::new("input", "입력");

/// The step and the phase that `frame` follows.
pub fn moment<P: Problem>(frame: usize) -> (usize, Phase) {
    match frame.checked_sub(1) {
        Some(index) => (index / P::PHASES.len() + 1, P::PHASES[index % P::PHASES.len()]),
        None => (0, INPUT),
    }
}

/// Lends each frame, with its number, to `observer`. No `rules` are the plain ones.
pub fn simulate<P: Problem>(
    input: &Input<P>,
    rules: Option<&P::Rules>,
    mut observer: impl FnMut(usize, &Frame<'_>) -> ControlFlow<()>,
) -> ControlFlow<(), Answer> {
    let mut number = 0;
    let mut numbered = |frame: &Frame<'_>| {
        number += 1;
        observer(number, frame)
    };
    match rules {
        Some(rules) => P::simulate(input, rules, &mut numbered),
        None => P::simulate_plainly(input, &mut numbered),
    }
}

//! Frames by number. Frame 0 is the input, and frame 1 follows the first phase of step 1.

use std::ops::ControlFlow;

use shark_core_grid::{Frame, Grid, Input, Phase, Problem, Text};

/// The phase of frame 0.
const INPUT: Phase = Text::new("input", "입력");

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

/// The grid of one `frame` of a right program. The frame must exist.
pub fn grid<P: Problem>(input: &Input<P>, habit: Option<usize>, frame: usize) -> Grid {
    let mut grid = input.grid();
    replay(input, habit, frame, |number, now| {
        if number == frame {
            grid = now.grid.clone();
        }
    });
    grid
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

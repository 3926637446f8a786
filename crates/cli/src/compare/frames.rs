//! The right grids, numbered. Frame 0 is the input, and frame 1 follows the first phase.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Frame, Grid, Input, Lang, Mistake, Phase, Problem, Text, Tracker};

use super::fingerprint::Fingerprint;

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

/// Whether `phase` can change a grid. Rain's `move` cannot.
pub fn can_change_grid(phase: Phase) -> bool {
    phase.get(Lang::En) != "move"
}

/// The input's grid, as a log would hold it.
pub fn input_as_printed<P: Problem>(input: &Input<P>) -> Grid<f64> {
    let grid = input.grid();
    Grid::from_fn(grid.side(), |at| grid[at] as f64)
}

/// All the frames of a right program, which may have a harmless habit.
pub struct Frames<'a, P: Problem> {
    pub input: &'a Input<P>,
    pub habit: Option<&'static Mistake<P>>,
    /// The habit's rules.
    pub rules: Option<P::Rules>,
    /// One for each frame, from frame 0.
    pub fingerprints: Vec<Fingerprint>,
}

impl<'a, P: Problem> Frames<'a, P> {
    pub fn new(input: &'a Input<P>, habit: Option<&'static Mistake<P>>) -> Self {
        let rules = habit.map(|habit| habit.apply(P::Rules::default(), 0));
        let side = input.shape().side;
        let mut tracker = Tracker::new(input.grid());
        let mut current = Fingerprint::of(input.amounts().map(f64::from));
        let mut fingerprints = vec![current];
        let _ = simulate(input, rules.as_ref(), |_, frame| {
            for change in tracker.follow(frame) {
                current = current.after(change, side);
            }
            fingerprints.push(current);
            ControlFlow::Continue(())
        });
        Self { input, habit, rules, fingerprints }
    }

    /// The number of the last frame.
    pub fn last(&self) -> usize {
        self.fingerprints.len() - 1
    }

    /// The last frame up to which the grid stays as it is in `frame`.
    pub fn unchanged_until(&self, frame: usize) -> usize {
        let later = self.fingerprints[frame + 1..].iter();
        frame + later.take_while(|&&it| it == self.fingerprints[frame]).count()
    }

    /// How often a print after each phase shows the grid of `frame`, from there on.
    pub fn copies(&self, frame: usize) -> usize {
        let unchanged_until = self.unchanged_until(frame);
        1 + self.after(frame).take_while(|&later| later <= unchanged_until).count()
    }

    /// The frames after `frame` whose phase can change a grid.
    pub fn after(&self, frame: usize) -> impl Iterator<Item = usize> + use<P> {
        (frame + 1..=self.last()).filter(|&later| can_change_grid(moment::<P>(later).1))
    }

    /// Lends each frame up to `last` to `observer`.
    pub fn replay(&self, last: usize, mut observer: impl FnMut(usize, &Frame<'_>)) {
        let _ = simulate(self.input, self.rules.as_ref(), |number, frame| {
            if number > last {
                return ControlFlow::Break(());
            }
            observer(number, frame);
            ControlFlow::Continue(())
        });
    }
}

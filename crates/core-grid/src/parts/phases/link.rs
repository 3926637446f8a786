//! A phase, tied to the grids that it found and left.

use std::ops::Range;

use super::history::History;
use super::rules::{Phases, Step};
use crate::Outcome;

/// One phase of a run, or several that cannot be told apart.
pub struct Link<P: Phases> {
    /// Indexes into the run's steps.
    pub steps: Range<usize>,
    /// The states that it may have found. They differ only in what cannot be seen.
    pub found: Vec<P::State>,
    /// The states that it may have left.
    pub left: Vec<P::State>,
    /// Indexes into the history.
    pub from: usize,
    pub to: usize,
    pub outcome: Outcome,
    /// Whether the next phase was done in its place.
    pub is_out_of_order: bool,
}

/// A run that is being lined up.
pub struct Run {
    pub history: History,
    pub steps: Vec<Step>,
}

impl Run {
    /// The first number of the answer, if the run were to end with the grid at `index`.
    pub fn total<P: Phases>(&self, index: usize) -> i64 {
        P::number(&P::Rules::default(), 0, self.history.grid(index))
    }

    /// The link for `steps`, which made the grid at `to` of the states `found` at `from`.
    pub fn link<P: Phases>(
        &self,
        steps: Range<usize>,
        found: &[P::State],
        Range { start: from, end: to }: Range<usize>,
    ) -> Link<P> {
        let grid = self.history.grid(to);
        let own = &self.steps[steps.clone()];
        let rightly =
            |state: &P::State| own.iter().fold(state.clone(), |it, step| step.rightly::<P>(&it));
        let mut left: Vec<P::State> = found.iter().map(rightly).collect();
        left.retain(|state| P::grid(state) == grid);

        let outcome = match (!left.is_empty(), grid != self.history.grid(from)) {
            (true, true) => Outcome::Right,
            (true, false) => Outcome::Idle,
            (false, true) => Outcome::Wrong,
            (false, false) => Outcome::Nothing,
        };
        if left.is_empty() {
            left = found.to_vec();
            for step in own {
                left = left.iter().flat_map(|state| P::states(step, state, grid)).collect();
                left.truncate(MOST_STATES);
            }
        }
        Link { steps, found: found.to_vec(), left, from, to, outcome, is_out_of_order: false }
    }

    /// Where the history holds what the right `steps` make of one of the states `found` at `from`.
    /// Each of them must have had something to do.
    pub fn right_result<P: Phases>(
        &self,
        steps: impl Iterator<Item = usize> + Clone,
        found: &[P::State],
        from: usize,
    ) -> Option<usize> {
        found.iter().find_map(|state| {
            let mut state = state.clone();
            for index in steps.clone() {
                let next = self.steps.get(index)?.rightly::<P>(&state);
                if P::grid(&next) == P::grid(&state) {
                    return None;
                }
                state = next;
            }
            self.history.find(P::grid(&state), from)
        })
    }
}

/// Each wrong phase multiplies the states that a program may be in.
const MOST_STATES: usize = 8;

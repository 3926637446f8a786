//! What the line-up needs to know of a problem's phases.

use crate::{Grid, Input, Mistake, Part, Problem, Sentence, Work};

/// A problem whose steps are made of phases that follow one another.
pub trait Phases: Problem {
    /// The grid, and whatever else one phase hands to the next.
    type State: Clone + Send + Sync + 'static;

    /// The known mistake of doing two phases in the wrong order.
    const OUT_OF_ORDER: &'static Mistake<Self>;

    /// The phase whose writes are all that shows what the rest of its step works on.
    const LEADING: Option<Part> = None;

    /// The state before the first step.
    fn start(input: &Input<Self>) -> Self::State;

    /// The grid of a state.
    fn grid(state: &Self::State) -> &Grid;

    /// What the phase of `step` makes of `found` by `rules`. `None` if it could be anything.
    fn apply(rules: &Self::Rules, step: &Step, found: &Self::State) -> Option<Self::State>;

    /// The states that a program may be in, if the phase of `step` made the grid `left` of `found`.
    fn states(step: &Step, found: &Self::State, left: &Grid) -> Vec<Self::State>;

    /// Whether a change of the grid is of a kind that only `part` makes, rightly or wrongly.
    fn resembles(part: Part, before: &Grid, after: &Grid) -> bool;

    /// A number of the answer by `rules`, counted from 0.
    fn number(rules: &Self::Rules, index: usize, last: &Grid) -> i64;

    /// What a wrong phase did, where the problem can say more than which cells differ.
    fn remark(_step: &Step, _found: &Self::State, _left: &Grid) -> Option<Sentence> {
        None
    }
}

/// The parts that do a step's phases.
pub(super) fn phase_parts<P: Problem>() -> impl Iterator<Item = Part> {
    P::PARTS.iter().copied().filter(|part| matches!(part.work, Work::Phase(_)))
}

/// One phase of one step.
#[derive(Clone, Debug)]
pub struct Step {
    /// The part that does the phase.
    pub part: Part,
    /// The step's numbers in the input.
    pub numbers: Vec<u32>,
    /// Counted from 1.
    pub number: usize,
    /// Whether no step follows.
    pub is_last: bool,
    /// The frame that the phase makes.
    pub(super) frame: usize,
}

impl Step {
    /// Every phase of every step of `input`, in order.
    pub(super) fn all<P: Problem>(input: &Input<P>) -> Vec<Self> {
        let count = input.shape().steps;
        let mut steps = Vec::new();
        for number in 1..=count {
            for (index, &phase) in P::PHASES.iter().enumerate() {
                let Some(&part) = P::PARTS.iter().find(|it| it.work == Work::Phase(phase)) else {
                    continue;
                };
                let numbers = input.step(number).to_vec();
                let frame = (number - 1) * P::PHASES.len() + index + 1;
                steps.push(Self { part, numbers, number, is_last: number == count, frame });
            }
        }
        steps
    }

    /// What the right rule makes of `found`.
    pub(super) fn rightly<P: Phases>(&self, found: &P::State) -> P::State {
        P::apply(&P::Rules::default(), self, found).expect("the right rules always give a result")
    }
}

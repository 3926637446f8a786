//! `--steps A..B`, and a simulation seen through it.

use std::ops::ControlFlow;
use std::str::FromStr;

use anyhow::{Result, bail};
use shark_core_grid::{Answer, Frame, Input, Problem, step_name};

use crate::term::lang::lang;

/// The steps from `first` to `last`, both included. Step 0 is the input.
#[derive(Clone, Copy)]
pub struct StepRange {
    pub first: usize,
    pub last: usize,
}

impl FromStr for StepRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let bound = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
        match (bound(first, 0), bound(last, usize::MAX)) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            (Ok(_), Ok(_)) => {
                Err(t!("the first step is after the last", "시작 번호가 끝 번호보다 큽니다"))
            }
            _ => Err(t!(
                "expected A..B, A.., ..B or A, with whole numbers",
                "A..B, A.., ..B, A 가운데 한 가지 형식으로, 0 이상의 정수를 쓰세요"
            )),
        }
    }
}

impl StepRange {
    /// The part of `range`, or else of everything, that the simulation of `input` has.
    pub fn on<P: Problem>(range: Option<Self>, input: &Input<P>) -> Result<Self> {
        let steps = P::step_count(input);
        let Self { first, last } = range.unwrap_or(Self { first: 0, last: steps });
        if first > steps {
            let missing = step_name::<P>(first, lang());
            let last = step_name::<P>(steps, lang());
            bail!(t!(
                "there is no {missing}: the last step of this input is {steps}",
                "{missing}은 없습니다. 이 입력의 마지막은 {last}입니다"
            ));
        }
        Ok(Self { first, last: last.min(steps) })
    }

    /// How many frames it holds.
    pub fn frames<P: Problem>(self) -> usize {
        (self.last + 1 - self.first.max(1)) * P::PHASES.len()
    }

    /// Shows `observer` each frame up to the range's end, and whether it is inside the range.
    /// Gives the answer if the range reaches the last step. No `rules` are the right ones.
    pub fn simulate<P: Problem>(
        self,
        input: &Input<P>,
        rules: Option<&P::Rules>,
        mut observer: impl FnMut(&Frame<'_>, bool) -> Result<()>,
    ) -> Result<Option<Answer>> {
        let mut outcome = Ok(());
        let end = P::simulate(input, rules, &mut |frame| {
            if frame.step <= self.last {
                outcome = observer(frame, frame.step >= self.first);
            }
            let stops = frame.step > self.last || outcome.is_err();
            if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        outcome.map(|()| end.continue_value())
    }
}

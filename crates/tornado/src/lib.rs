//! A tornado spirals out from the centre of a grid of sand, and scatters each cell it enters.
//! How much sand leaves the grid?
//!
//! [`rules`] is the plain simulation, to be read beside the rules. [`fast`] gives the same answer
//! sooner.
//!
//! ```
//! use shark_tornado::{Input, Problem, Tornado, fast};
//!
//! let input: Input = "3\n100 0 0\n0 0 0\n0 0 0\n".parse()?;
//! assert_eq!(fast::solve(&input).numbers(), [90]);
//! assert_eq!(Tornado::watch(&input, None, |_frame| {}), fast::solve(&input));
//! # Ok::<(), shark_tornado::InputError>(())
//! ```

pub mod fast;
mod generate;
mod input;
mod mistakes;
mod part;
mod parts;
pub mod rules;
mod scene;

use std::ops::ControlFlow;

pub use input::Input;
pub use scene::BLOW;
pub use shark_core_grid::{Answer, InputError, Problem};
use shark_core_grid::{
    AnswerLine, Case, Format, Kind, LineUp, Mistake, ModelSolutions, Observed, Observer, Part,
    Phase, Text,
};

/// The problem, for code that is generic over [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Tornado;

impl Problem for Tornado {
    const NAME: &'static str = "tornado";
    const NUMBER: &'static str = "20057";
    const TITLE: Text = Text::new("Tornado", "토네이도");
    const STATEMENT: Text = Text::new(
        include_str!("../assets/statement.en.txt"),
        include_str!("../assets/statement.ko.txt"),
    );
    const EXAMPLE: &'static str = "3  0 0 0  120 0 0  0 250 35";
    const SOLUTIONS: ModelSolutions = ModelSolutions {
        python: include_str!("../assets/solution.py"),
        java: include_str!("../assets/solution.java"),
        cpp: include_str!("../assets/solution.cpp"),
    };
    const FORMAT: &'static Format = &input::FORMAT;
    const ANSWER: &'static [AnswerLine] = &[AnswerLine {
        name: Text::new("sand lost", "밖으로 나간 모래"),
        part: Text::new("the count of sand lost", "밖으로 나간 모래 세기"),
    }];
    const STEP: Text = Text::new("step", "이동");
    const PHASES: &'static [Phase] = &[BLOW];
    const MARKED: Option<Text> = Some(scene::MARKED);
    const PLAYER_WORDS: &'static [(&'static str, Text)] = scene::PLAYER_WORDS;
    const KINDS: &'static [Kind<Self>] = generate::KINDS;
    const PARTS: &'static [Part] = part::ALL;
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;
    const HABITS: &'static [Mistake<Self>] = mistakes::HABITS;
    const SPARE_STEP: bool = true;

    type Rules = mistakes::Rules;

    fn solve(input: &Input) -> Answer {
        fast::solve(input)
    }

    fn simulate(
        input: &Input,
        rules: Option<&Self::Rules>,
        observer: &mut Observer<'_>,
    ) -> ControlFlow<(), Answer> {
        match rules {
            Some(rules) => rules.simulate(input, scene::frames(observer)),
            None => rules::simulate(input, scene::frames(observer)),
        }
    }

    fn suite() -> Vec<Case<Self>> {
        generate::suite()
    }

    fn part_inputs() -> Vec<Input> {
        parts::inputs()
    }

    fn line_up(input: &Input, observed: &Observed) -> LineUp<Self> {
        parts::line_up(input, observed)
    }

    fn step_count(input: &Input) -> usize {
        input.shape().side.pow(2) - 1
    }
}

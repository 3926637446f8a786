//! Clouds move over a grid of water, rain on it, and form again elsewhere.
//! How much water is there at the end?
//!
//! [`rules`] is the plain simulation, to be read beside the rules. [`fast`] gives the same answer
//! sooner.
//!
//! ```
//! use shark_rain::{Input, Problem, Rain, fast};
//!
//! let input: Input = "2 1\n0 0\n0 0\n1 1\n".parse()?;
//! assert_eq!(fast::solve(&input).numbers(), [8]); // Each cell gains 1 of rain and 1 by the copy.
//! assert_eq!(Rain::watch(&input, None, |_frame| {}), fast::solve(&input));
//! # Ok::<(), shark_rain::InputError>(())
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
pub use scene::{COPY, EVAPORATE, MOVE, RAIN};
pub use shark_core_grid::{Answer, InputError, Problem};
use shark_core_grid::{
    AnswerLine, Case, Format, Kind, Lang, LineUp, Mistake, ModelSolutions, Observed, Observer,
    Part, Phase, Text,
};

/// The problem, for code that is generic over [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Rain;

impl Problem for Rain {
    const NAME: &'static str = "rain";
    const NUMBER: &'static str = "21610";
    const TITLE: Text = Text::new("Rain", "비바라기");
    const SPELLINGS: &'static [&'static str] = &["rainstorm"];
    const OTHER_TITLE_WORDS: &'static [&'static str] =
        &["acid", "trap", "trapping", "water", "drops"];
    const STATEMENT: Text = Text::new(
        include_str!("../assets/statement.en.txt"),
        include_str!("../assets/statement.ko.txt"),
    );
    const EXAMPLE: &'static str = "4 2  0 3 0 1  0 0 0 0  5 0 1 0  0 0 0 2  4 1  2 2";
    const SOLUTIONS: ModelSolutions = ModelSolutions {
        python: include_str!("../assets/solution.py"),
        java: include_str!("../assets/solution.java"),
        cpp: include_str!("../assets/solution.cpp"),
    };
    const FORMAT: &'static Format = &input::FORMAT;
    const ANSWER: &'static [AnswerLine] = &[AnswerLine {
        name: Text::new("total water", "물의 합"),
        part: Text::new("the sum of the water", "물의 합 구하기"),
    }];
    const STEP: Text = Text::new("step", "이동");
    const PHASES: &'static [Phase] = &[MOVE, RAIN, COPY, EVAPORATE];
    const MARKED: Option<Text> = Some(scene::MARKED);
    const MEMORY_MB: u64 = 1024;
    const EXTRA_TIME: bool = false;
    const PLAYER_WORDS: &'static [(&'static str, Text)] = scene::PLAYER_WORDS;
    const KINDS: &'static [Kind<Self>] = generate::KINDS;
    const PARTS: &'static [Part] = part::ALL;
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;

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
        shark_core_grid::phases::line_up(input, observed)
    }

    fn can_change(phase: Phase) -> bool {
        phase != MOVE
    }

    fn step_label(numbers: &[u32], _phase: Phase, lang: Lang) -> Option<String> {
        let &[d, s] = numbers else { return None };
        let direction = rules::direction(d).name().get(lang);
        Some(format!("d = {d} ({direction}), s = {s}"))
    }
}

//! Blocks of a grid of ice are turned, and then the exposed ice melts, level after level.
//! How much ice is left, and how large is its largest group?
//!
//! [`rules`] is the plain simulation, to be read beside the rules. [`fast`] gives the same answer
//! sooner.
//!
//! ```
//! use shark_firestorm::{Firestorm, Input, Problem, fast};
//!
//! let input: Input = "2 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1\n".parse()?;
//! assert_eq!(fast::solve(&input).numbers(), [12, 12]); // The corners melt.
//! assert_eq!(Firestorm::watch(&input, None, |_frame| {}), fast::solve(&input));
//! # Ok::<(), shark_firestorm::InputError>(())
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
pub use scene::{MELT, ROTATE};
pub use shark_core_grid::{Answer, InputError, Problem};
use shark_core_grid::{
    AnswerLine, Case, Format, Grid, Kind, Lang, LineUp, Mistake, ModelSolutions, Observed,
    Observer, Part, Phase, Pos, Text,
};

/// The problem, for code that is generic over [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Firestorm;

impl Problem for Firestorm {
    const NAME: &'static str = "firestorm";
    const NUMBER: &'static str = "20058";
    const TITLE: Text = Text::new("Firestorm", "파이어스톰");
    const SPELLINGS: &'static [&'static str] = &["fire storm"];
    const STATEMENT: Text = Text::new(
        include_str!("../assets/statement.en.txt"),
        include_str!("../assets/statement.ko.txt"),
    );
    const EXAMPLE: &'static str = "2 2  3 4 0 0  5 6 0 9  7 8 0 0  2 1 0 4  1 2";
    const SOLUTIONS: ModelSolutions = ModelSolutions {
        python: include_str!("../assets/solution.py"),
        java: include_str!("../assets/solution.java"),
        cpp: include_str!("../assets/solution.cpp"),
    };
    const FORMAT: &'static Format = &input::FORMAT;
    const ANSWER: &'static [AnswerLine] = &[
        AnswerLine {
            name: Text::new("total ice", "얼음의 합"),
            part: Text::new("the sum of the ice", "얼음의 합 구하기"),
        },
        AnswerLine {
            name: Text::new("largest group", "가장 큰 덩어리"),
            part: Text::new("the group search", "덩어리 탐색"),
        },
    ];
    const STEP: Text = Text::new("step", "시전");
    const PHASES: &'static [Phase] = &[ROTATE, MELT];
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

    fn step_label(numbers: &[u32], phase: Phase, _lang: Lang) -> Option<String> {
        // The caption of a rotation gives the level itself.
        match numbers {
            [level] if phase == MELT => Some(format!("L = {level}")),
            _ => None,
        }
    }

    fn other_reading(answer: &Answer) -> Option<(Answer, Text)> {
        let note = Text::new(
            "When every icy cell stands alone, your program prints 0 for the largest group and shark prints 1. The problem can be read either way, so both pass.",
            "얼음이 모두 한 칸씩 떨어져 있을 때 가장 큰 덩어리의 크기를 0으로 출력하고 있습니다. shark는 1을 출력하지만, 문제를 두 가지로 해석할 수 있어 둘 다 정답으로 인정합니다.",
        );
        match *answer.numbers() {
            [total, 1] if total > 0 => Some((Answer::new([total, 0]), note)),
            _ => None,
        }
    }

    fn singled_out(grid: &Grid) -> Vec<Pos> {
        rules::largest_group(grid)
    }
}

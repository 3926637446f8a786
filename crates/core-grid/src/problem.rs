//! What a problem gives, so that every command can be written once.

use std::fmt;
use std::ops::ControlFlow;

use crate::{
    Case, Format, Frame, Grid, Input, Kind, Lang, LineUp, Mistake, Observed, Observer, Part, Phase,
    Pos, Text,
};

/// A grid simulation, with all that is needed to solve, judge and teach it.
pub trait Problem: Sized + 'static {
    /// The name on the command line.
    const NAME: &'static str;
    /// The number that learners know the problem by.
    const NUMBER: &'static str;
    /// The name for people.
    const TITLE: Text;
    /// How else the English name is spelled in a path, in lower case.
    const SPELLINGS: &'static [&'static str] = &[];
    /// Words that, beside the English name in a path, make it the title of some other problem.
    const OTHER_TITLE_WORDS: &'static [&'static str] = &[];
    /// The rules and the input and output formats: paragraphs, with figures indented.
    const STATEMENT: Text;
    /// A small input to show as a worked example.
    const EXAMPLE: &'static str;
    /// The model solutions.
    const SOLUTIONS: ModelSolutions;
    /// The input's parts and limits.
    const FORMAT: &'static Format;
    /// The numbers of the answer.
    const ANSWER: &'static [AnswerLine];
    /// What one step is called, as in "step 2" or "2번째 이동".
    const STEP: Text = Text::new("step", "단계");
    /// The phases of a step, in order.
    const PHASES: &'static [Phase];
    /// What stands on the cells that a scene marks.
    const MARKED: Option<Text> = None;
    /// The words that the player needs for this problem alone, by the names that its scripts use.
    const PLAYER_WORDS: &'static [(&'static str, Text)] = &[];
    /// The memory limit in MB, before a language's allowance.
    const MEMORY_MB: u64 = 512;
    /// Whether slower languages get more time.
    const EXTRA_TIME: bool = true;
    /// The generators. The first is the default.
    const KINDS: &'static [Kind<Self>];
    /// The parts of a solution, in order.
    const PARTS: &'static [Part];
    /// The known mistakes.
    const MISTAKES: &'static [Mistake<Self>];
    /// Harmless departures from the rules: they change the grids, but never the answer.
    const HABITS: &'static [Mistake<Self>] = &[];
    /// Whether right programs often take one more step, whose grid does not matter.
    const SPARE_STEP: bool = false;

    /// The parts of the rules. The default is the right ones; a [`Mistake`] replaces one.
    type Rules: Default;

    /// The answer, by the tuned solver.
    fn solve(input: &Input<Self>) -> Answer;

    /// The answer by `rules`, which may hold a mistake, or else by the plain solver, unless
    /// `observer` stops the simulation first.
    fn simulate(
        input: &Input<Self>,
        rules: Option<&Self::Rules>,
        observer: &mut Observer<'_>,
    ) -> ControlFlow<(), Answer>;

    /// The same, for an `observer` that never stops it.
    fn watch(
        input: &Input<Self>,
        rules: Option<&Self::Rules>,
        mut observer: impl FnMut(&Frame<'_>),
    ) -> Answer {
        let end = Self::simulate(input, rules, &mut |frame| {
            observer(frame);
            ControlFlow::Continue(())
        });
        end.continue_value().expect("only the observer stops a simulation")
    }

    /// The judge's cases: the same everywhere, within the contest limits, the large ones last.
    fn suite() -> Vec<Case<Self>>;

    /// A few small inputs that between them show what each part does. In the first ones nearly all
    /// cells differ, so that no array holds a right grid by chance.
    fn part_inputs() -> Vec<Input<Self>>;

    /// Holds each part of a run on `input` against what it should make of the grid that it found.
    fn line_up(input: &Input<Self>, observed: &Observed) -> LineUp<Self>;

    /// How many steps the simulation takes.
    fn step_count(input: &Input<Self>) -> usize {
        input.shape().steps
    }

    /// Whether `phase` can change the grid at all.
    fn can_change(_phase: Phase) -> bool {
        true
    }

    /// The numbers of a step, as in "L = 2", if the caption of `phase` needs them beside it.
    fn step_label(_numbers: &[u32], _phase: Phase, _lang: Lang) -> Option<String> {
        None
    }

    /// Another answer that the statement can be read to ask for, and a note on the difference.
    fn other_reading(_answer: &Answer) -> Option<(Answer, Text)> {
        None
    }

    /// The cells of the final grid that the answer singles out.
    fn singled_out(_grid: &Grid) -> Vec<Pos> {
        Vec::new()
    }
}

/// The sources of a problem's model solutions.
///
/// A comment takes whole lines, and stands once in English and once in Korean. A comment such as
/// `part: melt largest` names the parts that the code below it, up to a blank line, belongs to.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct ModelSolutions {
    pub python: &'static str,
    pub java: &'static str,
    pub cpp: &'static str,
}

/// One number of a problem's answer.
#[derive(Clone, Copy, Debug)]
pub struct AnswerLine {
    /// What it is.
    pub name: Text,
    /// The part of a program that works it out.
    pub part: Text,
}

/// The numbers that a problem asks for. `Display` prints one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(Vec<i64>);

impl Answer {
    /// An answer of these numbers.
    pub fn new(numbers: impl Into<Vec<i64>>) -> Self {
        Self(numbers.into())
    }

    /// The numbers, in order.
    pub fn numbers(&self) -> &[i64] {
        &self.0
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|number| writeln!(f, "{number}"))
    }
}

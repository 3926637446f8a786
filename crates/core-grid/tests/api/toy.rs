//! A problem in each of four formats. Every step moves 1 from the first cell to the last.

use std::ops::{ControlFlow, RangeInclusive};

use shark_core_grid::{
    Answer, AnswerLine, Case, Change, Fact, Format, Frame, Input, Kind, Lang, Limit, LineUp,
    Mistake, ModelSolutions, Observed, Observer, Part, Phase, Pos, Problem, Scene, Sizing, Steps,
    Suite, Text,
};

pub struct Toy<const FORMAT: usize>;
pub type Pairs = Toy<0>;
pub type Centred = Toy<1>;
pub type Levels = Toy<2>;
/// Its cells are from 1, and in a contest from 2.
pub type Positive = Toy<3>;

const fn limit(name: &'static str, contest: RangeInclusive<u32>, most: u32) -> Limit {
    Limit { name: Text::symbol(name), contest, hard: 0..=most }
}

const fn format(sizing: Sizing, largest: u32, fields: &'static [Limit]) -> Format {
    let steps = Steps { count: limit("M", 1..=2, 9000), name: Text::symbol("steps"), fields };
    Format {
        size: limit("N", 1..=3, largest),
        sizing,
        cell: limit("a cell", 0..=9, 1_000_000),
        steps: if fields.is_empty() { None } else { Some(steps) },
    }
}

const FORMATS: [&Format; 4] = [
    &format(Sizing::Plain, 200, &[limit("d", 1..=4, 8), limit("s", 1..=5, 50)]),
    &format(Sizing::Centred, 99, &[]),
    &format(Sizing::PowerOfTwo, 5, &[limit("L", 0..=3, 5)]),
    &Format {
        cell: Limit { name: Text::symbol("a cell"), contest: 2..=9, hard: 1..=9 },
        ..format(Sizing::Plain, 9, &[])
    },
];

impl<const FORMAT: usize> Problem for Toy<FORMAT> {
    const NAME: &'static str = "toy";
    const NUMBER: &'static str = "1";
    const TITLE: Text = Text::symbol("Toy");
    const STATEMENT: Text = Text::symbol("");
    const EXAMPLE: &'static str = "";
    const SOLUTIONS: ModelSolutions = ModelSolutions { python: "", java: "", cpp: "" };
    const FORMAT: &'static Format = FORMATS[FORMAT];
    const ANSWER: &'static [AnswerLine] =
        &[AnswerLine { name: Text::new("last cell", "끝 칸"), part: Text::symbol("") }];
    const PHASES: &'static [Phase] = &[Text::new("give", "주기")];
    const MARKED: Option<Text> = Some(Text::new("the giver", "주는 칸"));
    const KINDS: &'static [Kind<Self>] =
        &[Kind::new("random", |rng, _| rng.pick(1..=9), |rng, n| vec![rng.pick(1..=4), n])];
    const PARTS: &'static [Part] = &[Part::INPUT];
    const MISTAKES: &'static [Mistake<Self>] =
        &[Mistake::rule("generous", &[], Text::symbol(""), Text::symbol(""), 2, |extra, form| {
            *extra = 1 + form as i64
        })];

    /// How much more than 1 each step moves.
    type Rules = i64;

    fn solve(input: &Input<Self>) -> Answer {
        Self::watch(input, None, |_| {})
    }

    fn simulate(
        input: &Input<Self>,
        extra: Option<&i64>,
        observer: &mut Observer<'_>,
    ) -> ControlFlow<(), Answer> {
        let extra = extra.unwrap_or(&0);
        let mut grid = input.grid();
        let end = input.shape().side as i32 - 1;
        let first = Pos::new(0, 0);
        let last = Pos::new(end, end);
        for step in 1..=Self::step_count(input) {
            grid[first] -= 1;
            grid[last] += 1 + extra;
            let touched = [last, Pos::new(-1, 0), Pos::new(0, end), first, last];
            let scene = &Giver([first]);
            observer(&Frame {
                step,
                phase: Self::PHASES[0],
                grid: &grid,
                touched: &touched,
                scene,
            })?;
        }
        ControlFlow::Continue(Answer::new([grid[last]]))
    }

    fn part_inputs() -> Vec<Input<Self>> {
        Vec::new()
    }

    fn line_up(_: &Input<Self>, _: &Observed) -> LineUp<Self> {
        LineUp { checks: Vec::new(), frames: Vec::new(), habit: None }
    }

    fn suite() -> Vec<Case<Self>> {
        Suite::default()
            .written("by-hand", "1 1/7/1 1")
            .drawn("drawn", 2, |seed, number| Self::KINDS[0].generate(seed, 2, number))
            .large()
            .drawn("big", 1, |seed, _| Self::KINDS[0].generate(seed, 3, 0))
            .finish()
    }
}

struct Giver([Pos; 1]);

impl Scene for Giver {
    fn caption(&self, lang: Lang) -> String {
        Text::new("one moves", "하나가 옮겨 감").get(lang).into()
    }

    fn reason(&self, _: Change, lang: Lang) -> String {
        self.caption(lang)
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        Vec::new()
    }

    fn marked(&self) -> &[Pos] {
        &self.0
    }
}

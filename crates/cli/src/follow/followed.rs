//! What following has found, for people and for scripts.

use console::style;
use serde_json::{Value, json};
use shark_core_grid::{Input, Lang, Mistake, Pos, Problem, draw_square, moment_name};

use super::faults::Line;
use super::inputs;
use super::outcome::{Point, WrongNumber};
use crate::runner::Solution;
use crate::term::lang::{lang, say};
use crate::term::layout::{error_excerpt, excerpt, printable, wrapped};

const MOST_LINES: usize = 3;
/// The largest grid whose group is drawn.
const LARGEST_DRAWN: usize = 8;

#[derive(Default)]
pub struct Followed {
    first_wrong: Option<FirstWrong>,
    lines: Vec<SourceLine>,
    advice: String,
}

struct FirstWrong {
    input: String,
    /// How many frames were seen to be right, not counting the input.
    right_frames: usize,
    json: Value,
    headline: String,
    sentences: Vec<String>,
    grids: String,
}

struct SourceLine {
    file: String,
    number: usize,
    text: String,
    why: String,
}

impl Followed {
    /// Nothing could be followed, and `advice` says how it could be.
    pub(super) fn advising(advice: String) -> Self {
        Self { advice, ..Self::default() }
    }

    /// Tells `point` of a run on `input`, which is shown unless the learner `has_input` already.
    pub(super) fn set_point<P: Problem>(
        &mut self,
        input: &Input<P>,
        has_input: bool,
        point: &Point,
        remarks: Vec<String>,
    ) {
        let mut told = match point {
            Point::Grid(wrong) => {
                let first = wrong.from.unwrap_or((wrong.step, wrong.phase));
                let phase =
                    P::PHASES.iter().position(|&phase| phase == first.1).unwrap_or_default();
                FirstWrong {
                    input: input.to_string(),
                    right_frames: first.0.saturating_sub(1) * P::PHASES.len() + phase,
                    json: json!({
                        "step": wrong.step,
                        "phase": wrong.phase.get(Lang::En),
                        "cell": [wrong.cell.row + 1, wrong.cell.col + 1],
                        "expected": wrong.expected[wrong.cell],
                        "actual": wrong.actual[wrong.cell],
                        "exact": wrong.is_exact(),
                    }),
                    headline: wrong.headline(),
                    sentences: vec![wrong.caption.clone(), wrong.reason.clone()],
                    grids: wrong.grids(),
                }
            }
            Point::Lost { step, expected, actual } => lost(input, *step, *expected, *actual),
            Point::Answer(number) => in_answer(input, *number),
        };
        told.sentences.extend(remarks);
        if !has_input {
            let heading = t!("Followed on this input", "이 입력으로 따라가 보았습니다");
            told.grids =
                format!("{}\n{}{}", style(heading).bold(), excerpt(&told.input, 24), told.grids);
        }
        self.first_wrong = Some(told);
    }

    /// Adds the first of `lines` that name different places in `solution`.
    pub(super) fn set_lines(&mut self, solution: &Solution, lines: Vec<Line>) {
        for Line { file, number, why } in lines {
            let file = &solution.files[file];
            let is_new = self.lines.iter().all(|it| it.file != file.name || it.number != number);
            let text = number.checked_sub(1).and_then(|index| file.text.lines().nth(index));
            if let Some(text) = text.filter(|_| is_new && self.lines.len() < MOST_LINES) {
                self.lines.push(SourceLine {
                    file: file.name.clone(),
                    number,
                    text: text.trim().into(),
                    why,
                });
            }
        }
    }

    pub fn first_wrong_json(&self) -> Value {
        let Some(told) = &self.first_wrong else { return Value::Null };
        let mut json = json!({"input": told.input});
        for key in ["step", "phase", "cell", "expected", "actual", "exact"] {
            json[key] = told.json[key].clone();
        }
        json
    }

    pub fn lines_json(&self) -> Value {
        let json = |it: &SourceLine| json!({"file": it.file, "line": it.number, "text": it.text, "why": it.why});
        self.lines.iter().map(json).collect()
    }

    /// The grids at the point, after the input that was followed if that is a new one.
    pub fn grids(&self) -> String {
        self.first_wrong.as_ref().map(|told| told.grids.clone()).unwrap_or_default()
    }

    /// The point, why it is wrong, and the source lines.
    pub fn point(&self) -> String {
        let mut text = String::new();
        if let Some(told) = &self.first_wrong {
            text += &format!("{}\n", style(wrapped(&told.headline, 0).trim_end()).bold());
            text.extend(told.sentences.iter().map(|sentence| wrapped(sentence, 4)));
            text.extend((!self.lines.is_empty()).then_some('\n'));
        } else if !self.lines.is_empty() {
            text += &format!("{}\n", style(t!("In your source", "문제가 생긴 줄")).bold());
        }
        for SourceLine { file, number, text: code, why } in &self.lines {
            text += &error_excerpt(&format!("{file}:{number}   {}", printable(code)), 1);
            text += &wrapped(&printable(why), 8);
        }
        text
    }

    /// How to make a program that could not be followed show its grids.
    pub fn advice(&self) -> String {
        self.advice.clone()
    }

    /// Whether `mistake`, in every form, would have spoilt a grid that was seen to be right.
    pub fn contradicts<P: Problem>(&self, mistake: &Mistake<P>) -> bool {
        let Some(told) = &self.first_wrong else { return false };
        let Ok(input) = told.input.parse::<Input<P>>() else { return false };
        let right = inputs::frames(&input, None);
        let seen = &right[..right.len().min(told.right_frames + 1)];
        (0..mistake.forms()).all(|form| {
            let rules = mistake.apply(P::Rules::default(), form);
            inputs::frames(&input, Some(&rules))
                .iter()
                .zip(seen)
                .any(|(mistaken, seen)| mistaken != seen)
        })
    }
}

fn lost<P: Problem>(input: &Input<P>, step: usize, expected: i64, actual: i64) -> FirstWrong {
    let phase = P::PHASES[0];
    let moment = moment_name::<P>(step, phase, lang());
    FirstWrong {
        input: input.to_string(),
        right_frames: step,
        json: json!({"step": step, "phase": phase.get(Lang::En), "expected": expected, "actual": actual, "exact": true}),
        headline: t!(
            "First wrong at {moment}: the sand lost so far is {actual} and should be {expected}",
            "{moment}에서 처음 틀립니다: 지금까지 밖으로 나간 모래가 {actual}인데, 맞는 값은 {expected}입니다"
        ),
        sentences: Vec::new(),
        grids: String::new(),
    }
}

fn in_answer<P: Problem>(input: &Input<P>, number: Option<WrongNumber>) -> FirstWrong {
    let mut told = FirstWrong {
        input: input.to_string(),
        right_frames: P::step_count(input) * P::PHASES.len(),
        json: json!({"phase": "answer", "exact": true}),
        headline: t!(
            "Every grid is right: the fault is in working out the answer",
            "격자는 끝까지 모두 맞습니다. 답을 구하는 부분이 틀렸습니다"
        ),
        sentences: Vec::new(),
        grids: String::new(),
    };
    let Some(WrongNumber { index, expected, actual }) = number else { return told };
    told.json["expected"] = expected.into();
    told.json["actual"] = actual.into();
    let name = say(P::ANSWER[index].name);
    told.sentences.push(t!(
        "The {name} is {actual} and should be {expected}.",
        "{name}: 출력한 값은 {actual}, 맞는 값은 {expected}입니다."
    ));
    if index + 1 == P::ANSWER.len() {
        told.grids = singled_out(input, name);
    }
    told
}

/// The last grid, with brackets around the cells that the answer counts under `name`.
fn singled_out<P: Problem>(input: &Input<P>, name: &str) -> String {
    let Some(grid) = inputs::frames(input, None).pop() else { return String::new() };
    let cells = P::singled_out(&grid);
    let Some(first) = cells.iter().min() else { return String::new() };
    let side = grid.side().min(LARGEST_DRAWN);
    let start = |index: i32| index.min((grid.side() - side) as i32);
    let corner = Pos::new(start(first.row), start(first.col));
    let heading = t!("The last grid, with the {name} in [ ]", "마지막 격자와 {name}([ ]로 표시)");
    format!("{}\n{}", style(heading).bold(), draw_square(&grid, corner, side, &cells, &[]))
}

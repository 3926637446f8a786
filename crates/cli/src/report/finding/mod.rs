//! What following found, for people and for scripts. Each text is empty if it has nothing to say.

mod advice;
mod words;

use console::style;
use serde_json::{Value, json};
use shark_core_grid::{Input, Lang, Problem};

pub use self::advice::{advice, gave_up};
pub use self::words::why;
use super::grids;
use super::lines::{self, Line};
use crate::follow::finding::{Finding, Point, WrongNumber};
use crate::frames;
use crate::judge::Report;
use crate::term::lang::say;
use crate::term::layout::{heading, wrapped};

/// The input that was followed, which is the counterexample.
fn input<P: Problem>(report: &Report<P>) -> Option<&Input<P>> {
    report.counterexample.as_ref().map(|failure| &failure.input)
}

/// The wrong grid beside the right one, or the group that the answer should count.
pub fn grids<P: Problem>(report: &Report<P>) -> String {
    match &report.followed.point {
        Some(Point::Grid(wrong)) => grids::side_by_side(wrong),
        Some(Point::Answer(Some(number))) if number.index > 0 => {
            input(report).and_then(singled_out).unwrap_or_default()
        }
        _ => String::new(),
    }
}

fn singled_out<P: Problem>(input: &Input<P>) -> Option<String> {
    let grid = frames::grids(input, None).pop()?;
    let cells = P::singled_out(&grid);
    let name = say(P::ANSWER.last()?.name);
    let title = t!("The last grid, with the {name} in [ ]", "마지막 격자와 {name}([ ]로 표시)");
    (!cells.is_empty()).then(|| heading(title) + &grids::bracketed(&grid, &cells))
}

/// Where it first goes wrong, why, and the source lines.
pub fn point<P: Problem>(report: &Report<P>) -> String {
    let mut sections = Vec::new();
    if let Some((headline, rest)) = told(report).split_first() {
        let headline = format!("{}\n", style(wrapped(headline, 0).trim_end()).bold());
        sections.push(headline + &rest.iter().map(|it| wrapped(it, 4)).collect::<String>());
    }
    if !report.followed.lines.is_empty() {
        let title = sections.is_empty().then(|| heading(t!("In your source", "문제가 생긴 줄")));
        sections.push(title.unwrap_or_default() + &lines::text(&lines(report)));
    }
    sections.join("\n")
}

/// The point in a few words, for a table.
pub fn brief<P: Problem>(report: &Report<P>) -> Option<String> {
    report.followed.point.as_ref().map(place::<P>)
}

fn told<P: Problem>(report: &Report<P>) -> Vec<String> {
    input(report).map(|it| sentences(it, &report.followed)).unwrap_or_default()
}

fn place<P: Problem>(point: &Point) -> String {
    let (first, last) = match point {
        Point::Input => {
            return t!("First wrong in reading the input", "입력을 읽는 부분부터 틀립니다");
        }
        Point::Answer(_) => {
            return t!("Every grid is right on this input", "이 입력에서 격자는 끝까지 맞습니다");
        }
        Point::Grid(wrong) => (*wrong.span.start(), *wrong.span.end()),
        Point::Lost { step, .. } => (*step, *step),
    };
    let (start, end) = (grids::frame_name::<P>(first), grids::frame_name::<P>(last));
    if first >= last {
        t!("First wrong at {end}", "{end}에서 처음 틀립니다")
    } else {
        t!("First wrong between {start} and {end}", "[{start}]부터 [{end}] 사이에서 처음 틀립니다")
    }
}

/// The headline and then the sentences below it, unstyled and unwrapped.
pub fn sentences<P: Problem>(input: &Input<P>, finding: &Finding) -> Vec<String> {
    let Some(point) = &finding.point else { return Vec::new() };
    let place = place::<P>(point);
    let headed = |what: String| format!("{place}: {what}");
    let mut sentences = match *point {
        Point::Input => vec![headed(t!(
            "your grid never holds it",
            "입력받은 값이 격자에 그대로 들어가지 않습니다"
        ))],
        Point::Grid(ref wrong) => {
            let [caption, reason] = grids::explanation(input, wrong);
            match finding.deed.as_ref().and_then(words::headline) {
                Some(deed) => vec![headed(deed), caption],
                None => vec![grids::headline::<P>(wrong), caption, reason],
            }
        }
        Point::Lost { expected, actual, .. } => vec![
            headed(t!(
                "the sand lost so far is {actual} and should be {expected}",
                "지금까지 밖으로 나간 모래가 {actual}인데, 맞는 값은 {expected}입니다"
            )),
            t!("The grid is right up to here.", "여기까지 격자는 맞습니다."),
        ],
        Point::Answer(number) => {
            let headline = headed(t!(
                "the fault is in working out the answer",
                "답을 구하는 부분이 틀렸습니다"
            ));
            [headline].into_iter().chain(number.map(wrong_number::<P>)).collect()
        }
    };
    sentences
        .extend(finding.deed.as_ref().and_then(|deed| words::remark(deed, input.shape().side)));
    sentences
}

fn wrong_number<P: Problem>(WrongNumber { index, expected, actual }: WrongNumber) -> String {
    let name = say(P::ANSWER[index].name);
    t!(
        "The {name} is {actual} and should be {expected}.",
        "{name}: 출력한 값은 {actual}, 맞는 값은 {expected}입니다."
    )
}

/// Its keys are released.
pub fn first_wrong<P: Problem>(report: &Report<P>) -> Value {
    let (Some(point), Some(failure)) = (&report.followed.point, &report.counterexample) else {
        return Value::Null;
    };
    let moment = |frame| {
        let (step, phase) = frames::moment::<P>(frame);
        json!({"step": step, "phase": phase.get(Lang::En)})
    };
    let mut json =
        report.followed.wrong_frame().map_or(json!({"step": null, "phase": "answer"}), moment);
    let (mut cell, mut from) = (None, None);
    let values = match *point {
        Point::Grid(ref wrong) => {
            cell = Some([wrong.cell.row + 1, wrong.cell.col + 1]);
            from = (!wrong.is_exact()).then(|| moment(*wrong.span.start()));
            Some((wrong.expected[wrong.cell], wrong.actual[wrong.cell]))
        }
        Point::Lost { expected, actual, .. } => Some((expected, actual)),
        Point::Answer(number) => number.map(|it| (it.expected, it.actual)),
        Point::Input => None,
    };
    json["input"] = json!(failure.input.to_string());
    json["cell"] = json!(cell);
    json["expected"] = json!(values.map(|it| it.0));
    json["actual"] = json!(values.map(|it| it.1));
    json["exact"] = json!(from.is_none());
    json["from"] = json!(from);
    json
}

pub fn lines<P: Problem>(report: &Report<P>) -> Vec<Line> {
    let lines = report.followed.lines.iter();
    lines
        .filter_map(|it| {
            Some(Line::at(report.files.get(it.place.file)?, it.place.span.range(), why(it)))
        })
        .collect()
}

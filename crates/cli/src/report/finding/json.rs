//! What following found, for scripts. These keys are released.

use serde_json::{Value, json};
use shark_core_grid::{Lang, Problem};

use crate::follow::finding::{PartVerdict, Point};
use crate::frames;
use crate::judge::Report;

pub fn parts<P: Problem>(report: &Report<P>) -> Value {
    let part = |verdict: &PartVerdict| {
        json!({
            "id": verdict.part.id,
            "status": verdict.status.id(),
            "lines": verdict.lines.map(|lines| [lines.first, lines.last]),
            "file": verdict.lines.map(|lines| &report.files[lines.file].name),
            "mistakes": Vec::from_iter(verdict.mistakes.iter().map(|mistake| mistake.id)),
        })
    };
    report.followed.parts.iter().map(part).collect()
}

pub fn first_wrong<P: Problem>(report: &Report<P>) -> Value {
    let (Some(point), Some(input)) = (&report.followed.point, report.followed_input()) else {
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
        Point::Count { expected, actual, .. } => Some((expected, actual)),
        Point::Answer(number) => number.map(|it| (it.expected, it.actual)),
        Point::Input | Point::Step { .. } => None,
    };
    json["input"] = json!(input.to_string());
    json["cell"] = json!(cell);
    json["expected"] = json!(values.map(|it| it.0));
    json["actual"] = json!(values.map(|it| it.1));
    json["exact"] = json!(from.is_none());
    json["from"] = json!(from);
    json
}

//! A trace as JSON Lines. It is written without a JSON library, since the largest has 2.7 million
//! changes, and holds only numbers and fixed ids.

use anyhow::Result;
use shark_core_grid::{Change, Fact, Frame, Grid, Input, Lang, Pos, Problem, Tracker};

use crate::render::steps::StepRange;
use crate::term::output::{print, print_when_full};

/// Prints a header with the grid before `steps`, a line for each frame, and any answer.
pub fn json<P: Problem>(input: &Input<P>, steps: StepRange) -> Result<()> {
    let mut tracker = Tracker::new(input.grid());
    let mut json = String::new();
    let mut has_header = false;
    let answer = steps.simulate(input, None, |frame, inside| {
        if inside && !has_header {
            push_header(&mut json, P::NAME, tracker.grid());
            has_header = true;
        }
        let changes = tracker.follow(frame);
        if inside {
            push_frame(&mut json, frame, changes);
        }
        print_when_full(&mut json)
    })?;
    if !has_header {
        push_header(&mut json, P::NAME, tracker.grid());
    }
    if let Some(answer) = answer {
        json += r#"{"answer":"#;
        push_numbers(&mut json, answer.numbers());
        json += "}\n";
    }
    print(&json)
}

fn push_header(json: &mut String, problem: &str, grid: &Grid) {
    *json += &format!(r#"{{"format":"shark-trace","version":1,"problem":"{problem}","grid":"#);
    push_list(json, grid.cells().chunks(grid.side()), push_numbers);
    *json += "}\n";
}

fn push_frame(json: &mut String, frame: &Frame<'_>, changes: &[Change]) {
    *json += r#"{"step":"#;
    push_number(json, frame.step as i64);
    json.extend([r#","phase":""#, frame.phase.get(Lang::En), r#"","changes":"#]);
    push_list(json, changes, |json, change| {
        push_numbers(json, &[change.at.row.into(), change.at.col.into(), change.after]);
    });
    for (key, fact) in frame.scene.facts() {
        json.extend([",\"", key, "\":"]);
        match fact {
            Fact::Number(number) => push_number(json, number),
            Fact::Id(id) => json.extend(["\"", id, "\""]),
            Fact::Cell(at) => push_cell(json, &at),
            Fact::Cells(cells) => push_list(json, cells, push_cell),
        }
    }
    *json += "}\n";
}

fn push_list<T>(
    json: &mut String,
    items: impl IntoIterator<Item = T>,
    push_item: impl Fn(&mut String, T),
) {
    json.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            json.push(',');
        }
        push_item(json, item);
    }
    json.push(']');
}

fn push_cell(json: &mut String, at: &Pos) {
    push_numbers(json, &[at.row.into(), at.col.into()]);
}

fn push_numbers(json: &mut String, numbers: &[i64]) {
    push_list(json, numbers, |json, &number| push_number(json, number));
}

fn push_number(json: &mut String, number: i64) {
    json.push_str(itoa::Buffer::new().format(number));
}

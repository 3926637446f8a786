//! A simulation as text or JSON, or one cell's story.

use std::fmt::Write;

use anyhow::{Result, bail};
use shark_core_grid::{Fact, Grid, Input, Lang, Narrator, Pos, Problem, Tracker};

use super::steps::StepRange;
use crate::term::lang::{lang, say};
use crate::term::output::{print, print_when_full};

pub fn text<P: Problem>(input: &Input<P>, window: StepRange) -> Result<()> {
    let mut narrator = Narrator::new(input, lang());
    let mut text = narrator.legend();
    if window.first == 0 {
        write!(text, "\n{}", narrator.start())?;
    }
    let answer = window.simulate(input, |frame, inside| {
        if inside {
            write!(text, "\n{}", narrator.tell(frame))?;
        } else {
            narrator.skip(frame);
        }
        print_when_full(&mut text)
    })?;
    text.extend(answer.map(|answer| format!("\n{}", narrator.finish(&answer))));
    print(&text)
}

/// Written by hand: the largest trace has 2.7 million changes, and only numbers and fixed ids.
pub fn json<P: Problem>(input: &Input<P>, window: StepRange) -> Result<()> {
    let header = |grid: &Grid| {
        let mut json =
            format!(r#"{{"format":"shark-trace","version":1,"problem":"{}","grid":"#, P::NAME);
        list(&mut json, grid.cells().chunks(grid.side()), numbers);
        json + "}\n"
    };
    let (mut tracker, mut json, mut started) = (Tracker::new(input.grid()), String::new(), false);
    let answer = window.simulate(input, |frame, inside| {
        if inside && !std::mem::replace(&mut started, true) {
            json = header(tracker.grid());
        }
        let changes = tracker.follow(frame);
        if inside {
            write!(
                json,
                r#"{{"step":{},"phase":"{}","changes":"#,
                frame.step,
                frame.phase.get(Lang::En)
            )?;
            list(&mut json, changes, |json, change| {
                numbers(json, &[change.at.row.into(), change.at.col.into(), change.after]);
            });
            for (key, fact) in frame.scene.facts() {
                json.extend([",\"", key, "\":"]);
                let cell =
                    |json: &mut String, at: &Pos| numbers(json, &[at.row.into(), at.col.into()]);
                match fact {
                    Fact::Number(number) => json.push_str(itoa::Buffer::new().format(number)),
                    Fact::Id(id) => json.extend(["\"", id, "\""]),
                    Fact::Cell(at) => cell(&mut json, &at),
                    Fact::Cells(cells) => list(&mut json, cells, cell),
                }
            }
            json += "}\n";
        }
        print_when_full(&mut json)
    })?;
    if !started {
        json = header(tracker.grid());
    }
    if let Some(answer) = answer {
        json += r#"{"answer":"#;
        numbers(&mut json, answer.numbers());
        json += "}\n";
    }
    print(&json)
}

fn list<T>(json: &mut String, items: impl IntoIterator<Item = T>, item: impl Fn(&mut String, T)) {
    json.push('[');
    for (index, each) in items.into_iter().enumerate() {
        json.extend((index > 0).then_some(','));
        item(json, each);
    }
    json.push(']');
}

fn numbers(json: &mut String, numbers: &[i64]) {
    list(json, numbers, |json, &number| json.push_str(itoa::Buffer::new().format(number)));
}

pub fn story<P: Problem>(input: &Input<P>, window: StepRange, cell: Pos) -> Result<()> {
    let mut tracker = Tracker::new(input.grid());
    let side = input.shape().side;
    let Some(&(mut start)) = tracker.grid().get(cell) else {
        bail!(t!(
            "{cell} is outside the grid of {side} x {side}",
            "{cell} 칸은 {side} x {side} 격자 밖입니다"
        ));
    };
    let mut lines = String::new();
    window.simulate(input, |frame, inside| {
        match tracker.follow(frame).iter().find(|change| change.at == cell) {
            Some(change) if !inside => start = change.after,
            Some(&change) => {
                let (step, phase, reason) =
                    (frame.step, say(frame.phase), frame.scene.reason(change, lang()));
                let (after, by) = (change.after, change.after - change.before);
                lines += &t!(
                    "step {step}, {phase}: {by:+}, {reason} -> {after}\n",
                    "{step}단계, {phase}: {by:+}, {reason} -> {after}\n"
                );
            }
            None => {}
        }
        Ok(())
    })?;
    let (first, last, end) = (window.first.saturating_sub(1), window.last, tracker.grid()[cell]);
    let holds = |amount, step| {
        t!("{cell} holds {amount} at step {step}\n", "{step}단계에서 {cell} 칸의 값: {amount}\n")
    };
    print(&(holds(start, first) + &lines + &holds(end, last)))
}

//! A simulation as text: every grid, or one cell's story. `json` is the form for programs.

mod json;

use anyhow::{Result, bail};
use shark_core_grid::{Change, Input, Narrator, Pos, Problem, Tracker, moment_name, step_name};

pub use self::json::json;
use super::steps::StepRange;
use crate::term::lang::lang;
use crate::term::layout::{fitted, terminal_width};
use crate::term::output::print;

/// The grids of `steps`, fitted to the terminal if there is one. After each frame, `drain` may take
/// the text so far. Gives what it has not taken.
pub fn narrate<P: Problem>(
    input: &Input<P>,
    steps: StepRange,
    drain: impl Fn(&mut String) -> Result<()>,
) -> Result<String> {
    let width = terminal_width();
    let mut narrator = Narrator::new(input, lang()).within(width);
    let paragraph = |text: String| format!("\n{}", fitted(&text, width));
    let mut text = fitted(&narrator.legend(), width);
    if steps.first == 0 {
        text += &paragraph(narrator.start());
    }
    let answer = steps.simulate(input, None, |frame, inside| {
        if inside {
            text += &paragraph(narrator.tell(frame));
        } else {
            narrator.skip(frame);
        }
        drain(&mut text)
    })?;
    if let Some(answer) = answer {
        text += &paragraph(narrator.finish(&answer));
    }
    Ok(text)
}

/// Prints each change to `cell` during `steps`, with its reason.
pub fn story<P: Problem>(input: &Input<P>, steps: StepRange, cell: Pos) -> Result<()> {
    let mut tracker = Tracker::new(input.grid());
    let side = input.shape().side;
    if !tracker.grid().contains(cell) {
        bail!(t!(
            "{cell} is outside the grid of {side} x {side}",
            "{cell} 칸은 {side} × {side} 격자를 벗어납니다"
        ));
    }
    let mut at_start = tracker.grid()[cell];
    let mut changes = String::new();
    steps.simulate(input, None, |frame, inside| {
        match tracker.follow(frame).iter().find(|change| change.at == cell) {
            Some(&change) if inside => {
                let moment = moment_name::<P>(frame.step, frame.phase, lang());
                let Change { before, after, .. } = change;
                let reason = frame.scene.reason(change, lang());
                changes += &format!("{moment}: {before} -> {after}, {reason}\n");
            }
            Some(change) => at_start = change.after,
            None => {}
        }
        Ok(())
    })?;
    let opening = holds::<P>(cell, at_start, steps.first.saturating_sub(1));
    let closing = holds::<P>(cell, tracker.grid()[cell], steps.last);
    print(&fitted(&format!("{opening}{changes}{closing}"), terminal_width()))
}

fn holds<P: Problem>(cell: Pos, amount: i64, step: usize) -> String {
    let name = step_name::<P>(step, lang());
    if step == 0 {
        return t!("{cell} holds {amount} at {name}\n", "{cell}의 처음 값: {amount}\n");
    }
    t!("{cell} holds {amount} at {name}\n", "{name} 후 {cell}의 값: {amount}\n")
}

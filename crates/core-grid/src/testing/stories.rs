//! The plain simulation as text, for snapshots.

use std::ops::RangeInclusive;

use super::input;
use crate::{Arrow, Input, Lang, Narrator, Problem, Tracker};

/// The story of a simulation, from its input to its answer.
pub fn story<P: Problem>(text: &str) -> String {
    let input = input::<P>(text);
    excerpt(&input, 1..=P::step_count(&input))
}

/// The input and the story of `steps`, with a line for whatever is left out. The answer hangs on
/// every step, so it is told only if the story reaches the last.
pub fn excerpt<P: Problem>(input: &Input<P>, steps: RangeInclusive<usize>) -> String {
    let mut narrator = Narrator::new(input, Lang::En);
    let mut parts = vec![narrator.legend(), narrator.start()];
    parts.extend(left_out(1, steps.start() - 1));
    let answer = P::watch(input, None, |frame| {
        if steps.contains(&frame.step) {
            parts.push(narrator.tell(frame));
        } else {
            narrator.skip(frame);
        }
    });
    let rest = left_out(steps.end() + 1, P::step_count(input));
    parts.push(rest.unwrap_or_else(|| narrator.finish(&answer)));
    parts.join("\n")
}

fn left_out(first: usize, last: usize) -> Option<String> {
    if first == last {
        return Some(format!("(step {first} is left out)\n"));
    }
    (first < last).then(|| format!("(steps {first} to {last} are left out)\n"))
}

/// The first step, with the reason for each change under its grid.
pub fn reasons<P: Problem>(text: &str) -> String {
    let input = input::<P>(text);
    let mut narrator = Narrator::new(&input, Lang::En);
    let mut tracker = Tracker::new(input.grid());
    let mut parts = vec![narrator.start()];
    P::watch(&input, None, |frame| {
        if frame.step > 1 {
            return;
        }
        let mut part = narrator.tell(frame);
        for &change in tracker.follow(frame) {
            let reason = frame.scene.reason(change, Lang::En);
            part += &format!("  {} {reason}\n", change.at);
        }
        parts.push(part);
    });
    parts.join("\n")
}

/// The arrows of `phase` in the first step, each as "(2, 1) -> (3, 1)" and then any share.
pub fn arrows<P: Problem>(text: &str, phase: &str) -> Vec<String> {
    let mut arrows = Vec::new();
    P::watch(&input(text), None, |frame| {
        if frame.step == 1 && frame.phase.get(Lang::En) == phase {
            arrows = frame.scene.arrows();
        }
    });
    let describe = |Arrow { from, to, share }| match share {
        Some((name, amount)) => format!("{from} -> {to}: {name} is {amount}"),
        None => format!("{from} -> {to}"),
    };
    arrows.into_iter().map(describe).collect()
}

//! Why a recursion overflowed the stack: it goes round in a circle, or Python's limit is too low.

use anyhow::Result;

use super::cause::{Cause, Fault};
use crate::follow::record::{Log, Recorder, Role, Site, What};
use crate::logs::exception;
use crate::runner::Solution;
use crate::source::{Kind, Place, Source, Syntax};

const MOST_CONDITIONS: usize = 2;
/// A circle over a small grid closes within this many calls.
const MOST_FRAMES: usize = 2000;
/// More calls than any problem's grid has cells.
const AMPLE_DEPTH: usize = 300_000;

/// A call that is running.
struct Frame<'a> {
    call: &'a Site,
    /// The events that gave its parameters their values.
    arguments: Vec<&'a What>,
}

/// The conditions on the way to a call that was made again while it was still running.
pub fn passed_conditions(log: &Log) -> Vec<Fault> {
    let stack = last_stack(log);
    // A right search calls a cell again too, but that call returns at once. These have called on.
    let callers = &stack[..stack.len().saturating_sub(2).min(MOST_FRAMES)];
    let mut frames = callers.iter().enumerate();
    let repeat = frames.find(|(depth, frame)| callers[..*depth].iter().any(|it| frame.repeats(it)));
    let Some((_, frame)) = repeat else { return Vec::new() };

    let place = frame.call.place;
    let guards = log.node(place).guards().into_iter().take(MOST_CONDITIONS);
    let places = guards.map(|guard| Place { span: guard.condition.span(), ..place });
    places.map(|place| Fault { place, cause: Cause::Recurs { call: frame.text() } }).collect()
}

/// The calls that were running when the log ended, the outermost first.
fn last_stack(log: &Log) -> Vec<Frame<'_>> {
    let mut stack = Vec::new();
    for event in &log.events {
        let site = log.site(event.origin);
        match event.what {
            What::Call => stack.push(Frame { call: site, arguments: Vec::new() }),
            What::Return => drop(stack.pop()),
            What::Value { .. } | What::Bind { .. } if site.role == Role::Parameter => {
                // A lambda that a library calls has parameters, and no frame.
                let function = log.node(site.place).enclosing(Kind::Function);
                if let Some(frame) = stack.last_mut()
                    && function.and_then(|it| it.function_name()) == Some(&frame.call.name)
                {
                    frame.arguments.push(&event.what);
                }
            }
            _ => {}
        }
    }
    stack
}

impl Frame<'_> {
    /// An object is logged as NaN, which equals nothing.
    fn repeats(&self, outer: &Self) -> bool {
        self.call.name == outer.call.name
            && self.arguments == outer.arguments
            && self.arguments.iter().any(|it| matches!(it, What::Value { .. }))
    }

    fn text(&self) -> String {
        let written = |argument: &&What| match argument {
            What::Value { value } => value.to_string(),
            _ => "…".into(),
        };
        format!(
            "{}({})",
            self.call.name,
            Vec::from_iter(self.arguments.iter().map(written)).join(", ")
        )
    }
}

/// For a Python program that overflowed at `recursion`, its limit, if it ends well with a higher one.
pub fn low_limit(
    solution: &Solution,
    recorder: &Recorder,
    input: &str,
    recursion: Place,
) -> Result<Option<Fault>> {
    if solution.language.syntax != Some(Syntax::Python) {
        return Ok(None);
    }
    let run = recorder.run_with_recursion_limit(input, AMPLE_DEPTH)?;
    if !run.succeeded() || exception::line(&run.stderr).is_some() {
        return Ok(None);
    }
    let setting = solution.files.iter().enumerate().find_map(|(file, text)| {
        let source = Source::parse(&text.text, Syntax::Python);
        let call = source.all(Kind::Call).filter(|it| it.is_named("setrecursionlimit")).last()?;
        Some(Place { file, span: call.span() })
    });
    let cause = Cause::LowLimit { is_set: setting.is_some() };
    Ok(Some(Fault { place: setting.unwrap_or(recursion), cause }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::follow::record::tests::recorded;

    fn conditions(text: &str) -> Option<Vec<(String, Cause)>> {
        let log = recorded("a.py", text, "")?.log;
        let told = |it: Fault| (log.node(it.place).text().to_owned(), it.cause);
        Some(passed_conditions(&log).into_iter().map(told).collect())
    }

    #[test]
    fn a_condition_is_blamed_only_for_a_recursion_that_comes_back() {
        let search = "seen = [0] * 9999\ndef f(r):\n if r < 0 or seen[r]: return\n seen[r] = 1\n \
            f(r - 1); f(r + 1)\nf(0)";
        let Some(deep) = conditions(search) else { return };
        assert_eq!(deep, []);
        let endless = conditions(&search.replace("= 1", "= 0")).unwrap();
        assert_eq!(endless, [("r < 0 or seen[r]".into(), Cause::Recurs { call: "f(0)".into() })]);
    }
}

//! What decided the value or the place of a write, in one recorded run.
//!
//! `trace` walks back from the write through what it read, and weighs each place that it passes:
//! less at each step, and more where the line holds a choice of the learner's, such as a table or a
//! formula. The weights only set the order. What is said of a place is what the log shows.

mod change;
mod past;
mod shape;
#[cfg(test)]
mod tests;
mod trace;

use std::ops::Range;

use self::trace::Trace;
use super::record::{Log, Origin, Outside};
use crate::source::Place;

#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    pub place: Place,
    pub cause: Cause,
}

/// Variables and subscripts as the source has them, with their values.
pub type Values = Vec<(String, f64)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The entry of a table that the expression `read` took.
    Entry {
        read: String,
        values: Values,
    },
    Condition {
        holds: bool,
        values: Values,
    },
    Sets(Values),
    /// The argument of a call.
    Passes(Values),
    /// The round of a loop.
    Round(Values),
    Puts {
        name: String,
        numbers: Vec<f64>,
    },
    /// It makes or changes something that is not one number.
    Makes(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    Value,
    /// The cell should not have been written at all.
    Place,
}

/// How much the value, the indexes and the conditions of a statement count.
#[derive(Clone, Copy)]
struct Weights {
    value: f64,
    place: f64,
    guards: f64,
}

/// What fed the event at `time`: best first, one a line, and none on its own line.
pub fn fed(log: &Log, time: usize, wrong: Wrong) -> Vec<Feed> {
    let weights = match wrong {
        Wrong::Value => Weights { value: 1.0, place: 0.5, guards: 0.85 },
        Wrong::Place => Weights { value: 0.4, place: 1.0, guards: 1.0 },
    };
    let origin = log.events[time].origin;
    let mut trace = Trace::new(log);
    trace.statement(origin, time, weights);
    trace.ranked(log.site(origin).place)
}

/// What kept `writer` from the cell with these `indexes` during `times`.
pub fn kept_out(
    log: &Log,
    times: Range<usize>,
    writer: Origin,
    indexes: Option<(i64, i64)>,
) -> Vec<Feed> {
    let mut trace = Trace::new(log);
    for origin in [writer].into_iter().chain(log.callers(writer)) {
        trace.blocks(log.site(origin).place, times.clone(), indexes);
    }
    // It may have written somewhere else instead.
    if let Some(time) = trace.past.within(trace.past.node(writer), times).next_back() {
        trace.statement(writer, time, Weights { value: 0.3, place: 0.9, guards: 0.5 });
    }
    trace.ranked(log.site(writer).place)
}

/// The same for a `writer` that did not run at all.
pub fn kept_out_at(
    log: &Log,
    times: Range<usize>,
    writer: Place,
    indexes: Option<(i64, i64)>,
) -> Vec<Feed> {
    let mut trace = Trace::new(log);
    trace.blocks(writer, times, indexes);
    trace.ranked(writer)
}

/// What led to an index out of range.
pub fn fed_index(log: &Log, outside: &Outside) -> Vec<Feed> {
    let mut trace = Trace::new(log);
    trace.bad_index(outside);
    trace.ranked(log.site(outside.origin).place)
}

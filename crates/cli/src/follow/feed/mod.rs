//! What decided the value or the place of a write, in one recorded run.
//!
//! `trace` walks back from the write through what it read, and weighs each place that it passes:
//! less at each step, and more where the line holds a choice of the learner's, such as a table or a
//! formula, and most where the code is `odd`. It goes through each `change` that gave a value, and
//! the `absence` of those that did not. The weights only set the order. What is said of a place is
//! what the log shows.

mod absence;
mod alias;
mod change;
mod index;
mod odd;
mod past;
mod shape;
#[cfg(test)]
mod tests;
mod trace;

use std::ops::Range;

pub use self::shape::guards;
pub use self::trace::Trace;
use super::record::Origin;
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
    /// A condition that did not keep an index from being used.
    LetsThrough,
    Sets(Values),
    /// The argument of a call.
    Passes(Values),
    /// The round of a loop.
    Round(Values),
    /// All the rounds of a loop.
    Rounds {
        name: String,
        least: f64,
        most: f64,
    },
    /// It makes `name` from `other`, and a write to one changes both.
    Shares {
        name: String,
        other: String,
    },
    /// The name of a function that no line calls.
    NeverCalled,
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
    /// The place is that of another direction, so even a balanced table may be out of order.
    Direction,
    /// It is the last value of a variable, which a later line might have changed.
    LastValue,
}

/// How much the value, the indexes and the conditions of a statement count.
#[derive(Clone, Copy)]
struct Weights {
    value: f64,
    place: f64,
    guards: f64,
}

impl Trace<'_> {
    /// What fed the event at `time`: best first, one a line, and none on its own line.
    pub fn fed(mut self, time: usize, wrong: Wrong) -> Vec<Feed> {
        let log = self.past.log;
        let weights = match wrong {
            Wrong::Value | Wrong::LastValue => Weights { value: 1.0, place: 0.5, guards: 0.85 },
            Wrong::Place | Wrong::Direction => Weights { value: 0.7, place: 1.0, guards: 1.0 },
        };
        self.doubts_tables = wrong == Wrong::Direction;
        let origin = log.events[time].origin;
        self.statement(origin, time, weights);
        self.alias(time);
        if wrong == Wrong::LastValue {
            self.unmade_changes(
                &log.site(origin).name,
                log.site(origin).place,
                time..usize::MAX,
                0.9,
            );
        }
        self.ranked(log.site(origin).place)
    }

    /// What kept `writer` from the cell with these `indexes` during `times`.
    pub fn kept_out(
        mut self,
        times: Range<usize>,
        writer: Place,
        indexes: Option<(i64, i64)>,
    ) -> Vec<Feed> {
        let (log, node) = (self.past.log, self.past.node_at(writer));
        self.cell = indexes;
        self.blocks(node, times.clone(), 1.0);
        // It may have written somewhere else instead.
        let is_own = |origin: Origin| log.site(origin).place == writer;
        if let Some(time) = self.past.within(node, times).rfind(|&it| is_own(log.events[it].origin))
        {
            let weights = Weights { value: 0.3, place: 0.9, guards: 0.5 };
            self.statement(log.events[time].origin, time, weights);
        }
        self.ranked(writer)
    }
}

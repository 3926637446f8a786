//! One recorded run under study, and the lines that fed its events.

use std::ops::Range;

use shark_core_grid::{Answer, Input, Pos};

use super::arrays::Shape;
use super::feed::{Feed, Trace, Wrong};
use super::finding::{Cause, Line};
use super::record::{Log, What};
use super::timeline::Timeline;
use crate::source::Place;

/// A run of the probed copy.
pub struct Record {
    pub log: Log,
    pub answer: Option<Answer>,
    /// Whether it got as far as printing its answer.
    pub is_complete: bool,
}

pub struct Scope<'a, P> {
    pub input: &'a Input<P>,
    pub record: &'a Record,
    pub timeline: &'a Timeline<'a>,
    /// Of the program's grid.
    pub shape: Shape,
}

impl<P: shark_core_grid::Problem> Scope<'_, P> {
    /// Whether the timeline has all of a run that went to its end.
    pub fn is_complete(&self) -> bool {
        self.record.is_complete && !self.timeline.is_cut && self.timeline.fraction.is_none()
    }

    /// The line of the event at `time`, and then those that decided its value or its place.
    pub fn fed(&self, time: usize, cause: Cause, wrong: Wrong) -> Vec<Line> {
        let feeds = self.trace().fed(time, wrong).into_iter().map(Line::from);
        [self.timeline.line(time, cause)].into_iter().chain(feeds).collect()
    }

    /// The line of `writer`, and then those that kept it from `cell` during `times`.
    pub fn kept_out(
        &self,
        times: Range<usize>,
        writer: Place,
        cause: Cause,
        cell: Option<Pos>,
    ) -> Vec<Line> {
        let log = &self.record.log;
        let shape = log.events.iter().find_map(|event| match event.what {
            What::Write { array, .. } if log.site(event.origin).place == writer => {
                self.timeline.shapes.get(&array)
            }
            _ => None,
        });
        let indexes =
            cell.map(|at| shape.unwrap_or(&self.shape).indexes(at, self.input.shape().side));
        let feeds = self.trace().kept_out(times, writer, indexes.map(Into::into));
        [Line { place: writer, cause }]
            .into_iter()
            .chain(feeds.into_iter().map(Line::from))
            .collect()
    }

    fn trace(&self) -> Trace<'_> {
        Trace::new(&self.record.log, self.timeline.shapes.keys().copied().collect())
    }
}

impl From<Feed> for Line {
    fn from(feed: Feed) -> Self {
        Self { place: feed.place, cause: Cause::Feed(feed) }
    }
}

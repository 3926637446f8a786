//! One recorded run, lined up with the rules.

use std::collections::HashMap;
use std::sync::Arc;

use shark_core_grid::{Check, Input, LineUp, Observed, Part, Problem, Snapshot};

use super::grid::observe::observe;
use super::grid::recorded::{Ending, Recorded};
use super::grid::shape::Shape;
use super::grid::storage::{Storage, is_write};
use super::history::{End, Held, History, Write};
use super::record::ArrayId;
use crate::frames;

pub struct Study<P: Problem> {
    pub input: Input<P>,
    pub run: Arc<Recorded>,
    /// The arrays that hold the grid.
    pub shapes: HashMap<ArrayId, Shape>,
    pub observed: Observed,
    pub line_up: LineUp<P>,
}

impl<P: Problem> Study<P> {
    /// `None` if the grid never holds the input.
    pub fn new(input: &Input<P>, run: &Arc<Recorded>, storage: &Storage) -> Option<Self> {
        let shapes = storage.arrays(run);
        let observed = observe(run, storage, &shapes, &input.grid())?;
        let line_up = P::line_up(input, &observed);
        Some(Self { input: input.clone(), run: Arc::clone(run), shapes, observed, line_up })
    }

    /// Where the run first leaves the rules.
    pub fn first_departure(&self) -> Option<&Check<P>> {
        self.line_up.checks.iter().find(|check| check.is_departure())
    }

    /// The same if `part` does so, alone or together with others that cannot be told from it.
    pub fn first_departure_in(&self, part: Part) -> Option<&Check<P>> {
        let first = self.first_departure()?;
        let mut departures = self.line_up.checks.iter().filter(|check| check.is_departure());
        departures.find(|check| check.part == part).filter(|own| {
            own.part == first.part || own.frames.is_some() && own.frames == first.frames
        })
    }

    pub fn is_answer_right(&self) -> bool {
        let right = P::solve(&self.input);
        right.numbers().iter().copied().map(Some).eq(self.observed.printed.iter().copied())
    }

    /// The run, frame by frame.
    pub fn history(&self) -> History {
        let LineUp { frames: held, habit, .. } = &self.line_up;
        let lost = held.first().and_then(|frame| frame.lost).map(|_| 0);
        let mut frames = vec![Held { grid: Some(self.input.grid()), lost, writes: Vec::new() }];
        let mut snapshots = self.observed.snapshots.iter().peekable();
        for frame in held {
            let mut writes = Vec::new();
            while let Some(snapshot) = snapshots.next_if(|it| it.time <= frame.until) {
                writes.extend(self.writes(snapshot));
            }
            frames.push(Held { grid: frame.grid.clone(), lost: frame.lost, writes });
        }

        let end = match self.run.ending {
            _ if held.len() == frames::last(&self.input) => End::Finished,
            Ending::Finished if self.observed.is_complete => End::Unclear,
            Ending::Crashed => End::Interrupted,
            Ending::Finished | Ending::Stopped => End::TooLong,
        };
        if matches!(end, End::Interrupted | End::TooLong) {
            let rest: Vec<&Snapshot> = snapshots.collect();
            let array = self.observed.first_array;
            let last = rest.iter().rfind(|it| it.array == array).map(|it| it.grid.clone());
            let grid = last.or_else(|| frames.iter().rev().find_map(|it| it.grid.clone()));
            let writes = rest.iter().flat_map(|it| self.writes(it)).collect();
            frames.push(Held { grid, lost: frames.last().and_then(|it| it.lost), writes });
        }
        History { frames, end, habit: *habit }
    }

    /// The writes of `snapshot` on the grid. A change that was only noticed, or that fills a new
    /// array with a copy or with zeros, is none.
    fn writes(&self, snapshot: &Snapshot) -> Vec<Write> {
        let is_new = snapshot.writes.iter().any(|write| write.old.is_nan());
        let before = self.grid_before(snapshot);
        let is_blank = snapshot.grid.cells().iter().all(|&cell| cell == 0);
        if !is_write(&self.run.log.events[snapshot.time].what) || is_new && is_blank {
            return Vec::new();
        }
        let mut callers = self.run.places(snapshot.time);
        let place = callers.remove(0);
        let mut writes = Vec::new();
        for write in snapshot.writes.iter().filter(|it| snapshot.grid.contains(it.at)) {
            let (old, new) =
                (if is_new { before[write.at] } else { write.old as i64 }, write.new as i64);
            if !is_new || old != new {
                writes.push(Write { place, callers: callers.clone(), cell: write.at, old, new });
            }
        }
        writes
    }

    /// The last frame that was complete before `snapshot`.
    fn grid_before(&self, snapshot: &Snapshot) -> shark_core_grid::Grid {
        let earlier = self.line_up.frames.iter().take_while(|frame| frame.until < snapshot.time);
        let last = earlier.filter_map(|frame| frame.grid.as_ref()).last();
        last.cloned().unwrap_or_else(|| self.input.grid())
    }
}

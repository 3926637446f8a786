//! A run of the copy with probes, on one input.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use shark_core_grid::{CallPath, Input, Problem};

use super::answer;
use crate::follow::fault::traceback;
use crate::follow::record::{Log, Origin, Recording};
use crate::runner::{End, Run, Solution};
use crate::source::Place;

/// A time is an index into the log's events.
pub struct Recorded {
    pub log: Log,
    /// By time.
    pub paths: Vec<CallPath>,
    pub printed: Vec<Option<i64>>,
    pub ending: Ending,
    /// The line of the exception that ended it.
    pub thrown: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// It ended well, or at least got as far as printing its answer.
    Finished,
    Crashed,
    /// It filled the log, or ran into a limit.
    Stopped,
}

impl Ending {
    pub fn of<P: Problem>(input: &Input<P>, run: &Run) -> Self {
        match run.end {
            End::Exited(_) if answer::has_answered(input, run) => Self::Finished,
            End::Exited(_) => Self::Crashed,
            _ => Self::Stopped,
        }
    }
}

impl Recorded {
    pub fn new<P: Problem>(
        solution: &Solution,
        input: &Input<P>,
        Recording { run, log }: Recording,
    ) -> Self {
        let ending = if log.is_cut { Ending::Stopped } else { Ending::of(input, &run) };
        let printed = answer::printed(input, &run.stdout, ending == Ending::Finished);
        let thrown = traceback::fault(solution, &run.stderr).map(|fault| fault.place);
        Self { paths: call_paths(&log), printed, ending, thrown, log }
    }

    /// The site of the event at `time`.
    pub fn place(&self, time: usize) -> Place {
        self.log.site(self.log.events[time].origin).place
    }

    /// That site, and then the calls that led to it, the innermost first.
    pub fn places(&self, time: usize) -> Vec<Place> {
        let origin = self.log.events[time].origin;
        let origins = [origin].into_iter().chain(self.log.callers(origin));
        origins.map(|it| self.log.site(it).place).collect()
    }

    /// Where it ended: at its exception or its bad index, or else at the places of its last event.
    pub fn last_places(&self) -> Vec<Place> {
        let Some(last) = self.log.events.len().checked_sub(1) else { return Vec::new() };
        let bad_index = self.log.outside.last().filter(|it| it.time > last);
        let bad_index = bad_index.map(|it| self.log.site(it.origin).place);
        self.thrown.or(bad_index).map_or_else(|| self.places(last), |place| vec![place])
    }
}

fn call_paths(log: &Log) -> Vec<CallPath> {
    let path = |origin: Origin| {
        let mut hasher = DefaultHasher::new();
        // A function that calls itself is known by its outermost call.
        let mut called = HashSet::new();
        let calls: Vec<Origin> = log.callers(origin).collect();
        let outermost = calls.into_iter().rev().filter(|&call| called.insert(&log.site(call).name));
        for each in outermost.chain([origin]) {
            let site = log.site(each);
            (site.place, site.role as u8, &site.name).hash(&mut hasher);
        }
        CallPath(hasher.finish())
    };
    let mut known = HashMap::new();
    log.events.iter().map(|it| *known.entry(it.origin).or_insert_with(|| path(it.origin))).collect()
}

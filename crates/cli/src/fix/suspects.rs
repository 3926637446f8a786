//! The lines of the main file that following points to. Edits there are tried first.

use std::collections::BTreeSet;

use crate::follow::finding::Finding;
use crate::source::{Lines, Place};

/// How many lines from a write of the wrong phase an edit is still suspected.
const NEAR: usize = 6;

#[derive(Default)]
pub struct Suspects {
    /// Those that fed the wrong cell.
    shown: BTreeSet<usize>,
    /// Those that wrote in its phase, or called what did.
    writing: BTreeSet<usize>,
}

impl Suspects {
    pub fn of(finding: &Finding, text: &str) -> Self {
        let lines = Lines::of(text);
        let line = |place: Place| (place.file == 0).then(|| lines.number(place.span.start));
        let held = finding.wrong_frame().and_then(|frame| finding.history.frames.get(frame));
        let writes = held.into_iter().flat_map(|held| &held.writes);
        let places = writes.flat_map(|write| write.callers.iter().copied().chain([write.place]));
        Self {
            shown: finding.lines.iter().map(|it| it.place).filter_map(line).collect(),
            writing: places.filter_map(line).collect(),
        }
    }

    /// What it costs more to edit `line` than a suspect.
    pub fn cost(&self, line: usize) -> u32 {
        let is_near = self.shown.iter().chain(&self.writing).any(|it| it.abs_diff(line) <= NEAR);
        u32::from(!self.shown.contains(&line)) + u32::from(!is_near)
    }
}

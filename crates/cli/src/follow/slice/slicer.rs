//! The questions that can be asked of a run, and which lines of a slice answer them.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::data::{self, Use};
use super::trace::Trace;
use super::{alias, control, entries, index, offsets};
use crate::follow::record::{ArrayId, Log, Outside, Role, Site, What};
use crate::source::{Kind, Node, Part, Place};

const MOST_CLUES: usize = 2;

/// What is wrong with a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    Value,
    /// It should have gone to another cell, or to none.
    Place,
}

pub struct Slicer<'a> {
    trace: Trace<'a>,
    grids: Vec<ArrayId>,
}

impl<'a> Slicer<'a> {
    /// `grids` are the arrays that hold the grid.
    pub fn new(log: &'a Log, grids: &[ArrayId]) -> Self {
        Self { trace: Trace::new(log), grids: grids.to_vec() }
    }

    /// At most two lines behind the write to a cell or a variable at `time`: a read out of range,
    /// the entries of tables, and for a wrong place where its indexes were computed. It should be
    /// the first write that is wrong.
    pub fn behind_write(&self, time: usize, wrong: Wrong) -> Vec<Clue> {
        let trace = &self.trace;
        let (node, site) = (trace.node(time), trace.site(time));
        let value = trace.assigned(time);
        let time = value.map_or(time, |(_, evaluated)| evaluated);
        let mut clues = if wrong == Wrong::Place && site.role == Role::Target {
            self.behind_place(site, time)
        } else if node.kind() == Kind::Call {
            // `row.set(c, value)`
            self.behind_value(node.parts(Part::Argument).skip(1).collect(), time)
        } else {
            self.behind_value(Vec::from_iter(value.map(|(value, _)| value)), time)
        };
        let mut lines = HashSet::new();
        clues.retain(|clue| lines.insert(trace.line(clue.place)));
        clues.truncate(MOST_CLUES);
        clues
    }

    /// Where an index that is out of range was computed.
    pub fn behind_index(&self, outside: &Outside) -> Option<Clue> {
        index::out_of_range(&self.trace, outside)
    }

    /// The condition that kept a statement in `writers` from the `cell`, by the indexes that the
    /// program uses for it, during `times`. A statement that did write the cell is passed over.
    pub fn kept_out(&self, writers: Place, cell: &[i64], times: Range<usize>) -> Option<Clue> {
        control::kept_out(&self.trace, writers, cell, self.within_log(times))
    }

    /// A table of steps to the neighbours that is used during `times`, and does not cancel out.
    pub fn lopsided_table(&self, times: Range<usize>) -> Option<Clue> {
        offsets::lopsided_table(&self.trace, self.within_log(times))
    }

    /// The constant that the variable which is set at `time` last started from.
    pub fn start_value(&self, time: usize) -> Option<Clue> {
        let (trace, site) = (&self.trace, self.trace.site(time));
        let start =
            |place, value| Clue { place, cause: Cause::Start { name: site.name.clone(), value } };
        for definition in trace.definitions_at(&site.name, site.place, time + 1) {
            let Some((value, _)) = trace.assigned(definition) else { continue };
            // A name that the program does not declare is a library's, such as `INT_MIN`.
            let is_undeclared = value.words().all(|word| trace.variable(word).is_none());
            let is_constant = value.is_literal() || value.is_path() && is_undeclared;
            match trace.site(definition).role {
                Role::Assign if is_constant => {
                    return Some(start(trace.site(definition).place, trace.number(definition)?));
                }
                Role::Loop | Role::Parameter => return None,
                _ => {}
            }
        }
        // The globals of C and Java are set before any probe runs.
        let value = trace.variable_at(&site.name, site.place)?.value?;
        Some(start(trace.place(value.parent()?), value.text().parse().ok()?))
    }

    /// Where an array was made whose shared cells mattered during `times`.
    pub fn alias(&self, times: Range<usize>) -> Option<Clue> {
        let times = self.within_log(times);
        let same_rows = times.clone().find_map(|time| alias::same_rows(&self.trace, time));
        same_rows.or_else(|| alias::shared_grid(&self.trace, &self.grids, times))
    }

    fn within_log(&self, times: Range<usize>) -> Range<usize> {
        times.start..times.end.min(self.trace.log.events.len())
    }

    fn behind_value(&self, expressions: Vec<Node<'a>>, time: usize) -> Vec<Clue> {
        let uses = data::slice(&self.trace, &self.grids, expressions, time);
        [self.read_out_of_range(&uses), entries::clues(&self.trace, &uses, false)].concat()
    }

    fn behind_place(&self, writer: &Site, time: usize) -> Vec<Clue> {
        let trace = &self.trace;
        let indexes = trace.indexes(writer);
        let innocent = self.previous_place(writer, time);
        let mut uses = data::slice(trace, &self.grids, indexes.clone(), time);
        uses.retain(|it| {
            !innocent.iter().any(|other| (other.node, other.time) == (it.node, it.time))
        });
        // A position may come from all the positions before it, and only its last step is in doubt.
        let mut clues =
            [self.read_out_of_range(&uses), entries::clues(trace, &uses, true)].concat();

        let definition = |name, time| index::first_definition(trace, name, time);
        let innocent =
            Vec::from_iter(innocent.iter().filter_map(|it| definition(it.node, it.time)));
        let definitions = indexes.into_iter().filter_map(|index| definition(index, time));
        let suspects = definitions.filter(|it| !innocent.contains(it));
        clues.extend(suspects.filter_map(|definition| index::computed(trace, definition)));
        clues
    }

    /// The slice of the place of the last write to the grid by another site than `writer`. That
    /// place was right, so what led to it is not to blame: the tornado's path, for a stray share.
    fn previous_place(&self, writer: &Site, time: usize) -> Vec<Use<'a>> {
        let trace = &self.trace;
        let is_other_write = |&it: &usize| {
            matches!(trace.what(it), What::Write { array, .. } if self.grids.contains(array))
                && trace.site(it) != writer
        };
        let Some(write) = (0..time).rfind(is_other_write) else { return Vec::new() };
        data::slice(trace, &self.grids, trace.indexes(trace.site(write)), write)
    }

    /// The nearest of the `uses` that had a bad index, and where that was computed.
    fn read_out_of_range(&self, uses: &[Use<'a>]) -> Vec<Clue> {
        let log = self.trace.log;
        for read in uses {
            let place = self.trace.place(read.node);
            let is_here =
                |it: &&Outside| it.time <= read.time && log.site(it.origin).place == place;
            // It does not count if the subscript has been in range since.
            if let Some(outside) = log.outside.iter().rfind(is_here)
                && (outside.time..read.time).all(|it| self.trace.site(it).place != place)
            {
                let Outside { index, size, .. } = *outside;
                let cause = Cause::OutOfRange { array: log.subscripted(outside), index, size };
                let bad_index = Clue { place: log.index_place(outside), cause };
                return iter::once(bad_index).chain(self.behind_index(outside)).collect();
            }
        }
        Vec::new()
    }
}

//! The lines behind a wrong write: to a cell, or to a variable.

use std::collections::HashSet;

use super::clue::{Cause, Clue};
use super::data::Use;
use super::trace::Slicer;
use crate::follow::record::{Role, Site, What};
use crate::source::{Kind, Node, Part};

const MOST_CLUES: usize = 2;

/// What is wrong with a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    Value,
    /// It should have gone to another cell, or to none.
    Place,
}

impl<'a> Slicer<'a> {
    /// At most two lines behind the write at `time`: a read out of range, and the entries of
    /// tables. It should be the first write that is wrong.
    pub fn behind_write(&self, time: usize, wrong: Wrong) -> Vec<Clue> {
        let (node, site) = (self.node(time), self.site(time));
        let value = self.assigned(time);
        let time = value.map_or(time, |(_, evaluated)| evaluated);
        let mut clues = if wrong == Wrong::Place && site.role == Role::Target {
            self.behind_place(site, time)
        } else if node.kind() == Kind::Call {
            // `row.set(c, value)`
            self.behind_value(node.parts(Part::Argument).nth(1), time)
        } else {
            self.behind_value(value.map(|(value, _)| value), time)
        };
        let mut lines = HashSet::new();
        clues.retain(|clue| lines.insert(self.line(clue.place)));
        clues.truncate(MOST_CLUES);
        clues
    }

    fn behind_value(&self, value: Option<Node<'a>>, time: usize) -> Vec<Clue> {
        let uses = value.map_or(Vec::new(), |value| self.slice(value, time));
        let mut clues = self.read_out_of_range(&uses);
        clues.extend(self.only_entry(&self.table_reads(&uses)).map(|it| self.entry_clue(&[it])));
        clues
    }

    fn behind_place(&self, writer: &Site, time: usize) -> Vec<Clue> {
        let innocent = self.previous_place(writer, time);
        let (mut clues, mut entries) = (Vec::new(), Vec::new());
        for index in self.indexes(writer) {
            let mut uses = self.slice(index, time);
            uses.retain(|it| {
                innocent.iter().all(|other| (other.node, other.time) != (it.node, it.time))
            });
            clues.extend(self.read_out_of_range(&uses));
            // A position may come from all those before it, and only its last step is in doubt.
            let reads = self.table_reads(&uses);
            let nearest = reads.chunk_by(|a, b| a.0.distance == b.0.distance).next();
            entries.extend(nearest.and_then(|reads| self.only_entry(reads)));
        }
        let line = |entry| self.line(self.place(entry));
        clues.extend(entries.chunk_by(|a, b| line(a.1) == line(b.1)).map(|it| self.entry_clue(it)));
        clues
    }

    /// The slice of the place of the last write to the grid by another site than `writer`. That
    /// place was right, so what led to it is not to blame: the tornado's path, for a stray share.
    fn previous_place(&self, writer: &Site, time: usize) -> Vec<Use<'a>> {
        let is_other_write = |&it: &usize| {
            matches!(self.what(it), What::Write { array, .. } if self.grids.contains(array))
                && self.site(it) != writer
        };
        let Some(write) = (0..time).rfind(is_other_write) else { return Vec::new() };
        self.indexes(self.site(write)).into_iter().flat_map(|it| self.slice(it, write)).collect()
    }

    /// The constant that the variable which is set at `time` last started from.
    pub fn start_value(&self, time: usize) -> Option<Clue> {
        let site = self.site(time);
        let start =
            |place, value| Clue { place, cause: Cause::Start { name: site.name.clone(), value } };
        for definition in self.definitions_at(&site.name, site.place, time + 1) {
            let Some((value, _)) = self.assigned(definition) else { continue };
            // A name that the program does not declare is a library's, such as `INT_MIN`.
            let is_undeclared = value.words().all(|word| self.variable(word).is_none());
            let is_constant = value.is_literal() || value.is_path() && is_undeclared;
            match self.site(definition).role {
                Role::Assign if is_constant => {
                    return Some(start(self.site(definition).place, self.number(definition)?));
                }
                Role::Loop | Role::Parameter => return None,
                _ => {}
            }
        }
        // The globals of C and Java are set before any probe runs.
        let value = self.variable_at(&site.name, site.place)?.value?;
        Some(start(self.place(value.parent()?), value.text().parse().ok()?))
    }
}

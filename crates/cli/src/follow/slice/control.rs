//! Control dependence: the condition that kept a statement from acting on a cell.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Slicer;
use crate::follow::record::{Role, Site, What};
use crate::source::{Guard, Kind, Node, Part, Place};

impl<'a> Slicer<'a> {
    /// The condition that kept a statement in `writers` from the `cell`, by the indexes that the
    /// program uses for it, during `times`. A statement that did write the cell is passed over.
    pub fn kept_out(&self, writers: Place, cell: &[i64], times: Range<usize>) -> Option<Clue> {
        let times = self.within_log(times);
        let is_writer = |site: &&Site| site.role == Role::Target && writers.contains(site.place);
        let writers = self.log.sites.iter().filter(is_writer);
        let mut sites =
            writers.flat_map(|it| iter::once(it).chain(self.listers(it, times.clone())));
        sites.find_map(|site| self.blocking_test(site, cell, times.clone()))
    }

    /// Cells are often listed first, and written in a later loop over that list. These are the
    /// statements that listed all the cells of `writer`.
    fn listers(&self, writer: &Site, times: Range<usize>) -> Vec<&'a Site> {
        let loops = self.log.node(writer.place).loops();
        let lists: Vec<&str> =
            loops.filter_map(|it| it.part(Part::Value)).map(Node::text).collect();
        let written = self.cells(writer, times.clone());
        let is_lister = |site: &&Site| {
            site.role == Role::Pass
                && lists.contains(&&site.name[..])
                && self.cells(site, times.clone()).is_superset(&written)
        };
        self.log.sites.iter().filter(is_lister).collect()
    }

    /// The indexes that the statement of `site` wrote to, or put in a list.
    fn cells(&self, site: &Site, times: Range<usize>) -> HashSet<Vec<i64>> {
        let own = times.filter(|&time| self.site(time).place == site.place);
        let cell = |time| match self.what(time) {
            What::Put { numbers } => Some(numbers.iter().map(|&it| it as i64).collect()),
            What::Read { .. } => Some(self.log.events[time].indexes.clone()),
            _ => None,
        };
        own.filter_map(cell).collect()
    }

    /// The one test that stopped `site` whenever it was about to act on `cell`.
    fn blocking_test(&self, site: &Site, cell: &[i64], times: Range<usize>) -> Option<Clue> {
        let statement = self.log.node(site.place);
        let indexes = match site.role {
            Role::Pass => statement.put_items(),
            _ => self.indexes(site),
        };
        if indexes.len() != cell.len() || self.cells(site, times.clone()).contains(cell) {
            return None;
        }
        let is_at_cell = |time: usize| {
            let mut pairs = indexes.iter().zip(cell);
            pairs.all(|(&index, &wanted)| self.value(index, time) == Some(wanted as f64))
        };

        let mut blocked = Vec::new();
        for Guard { condition, required } in statement.guards() {
            if !indexes.iter().all(|&index| self.is_known_at(index, condition)) {
                continue;
            }
            let (place, operands) = (self.place(condition), condition.tests());
            blocked.extend(times.clone().filter(|&time| {
                *self.what(time) == What::Test { holds: !required }
                    && place.contains(self.site(time).place)
                    && operands.contains(&self.node(time))
                    && self.node(time).settles(!required)
                    && is_at_cell(time)
            }));
        }
        let &time = blocked.last()?;
        let (test, What::Test { holds }) = (self.node(time), self.what(time)) else { return None };
        // Of several, some were right to stop it.
        if blocked.iter().any(|&other| self.node(other) != test) {
            return None;
        }
        let cause = Cause::Condition { holds: *holds, values: self.values(test, time) };
        Some(Clue { place: self.place(test), cause })
    }

    /// Whether `index` already has its value when the earlier `condition` is tested.
    fn is_known_at(&self, index: Node<'_>, condition: Node<'_>) -> bool {
        let between = condition.span().start..index.span().start;
        let file = self.place(index).file;
        let changes_it = |site: &Site| {
            site.place.file == file
                && between.contains(&site.place.span.start)
                && index.words().any(|word| word.text() == site.name)
        };
        index.descendants().all(|it| it.kind() != Kind::Subscript)
            && !self.log.sites.iter().any(changes_it)
    }
}

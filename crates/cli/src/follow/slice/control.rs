//! Control dependence: the condition that kept a statement from acting on a cell.

use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Slicer;
use crate::follow::record::{Role, Site, What};
use crate::source::{Guard, Kind, Node, Place};

impl<'a> Slicer<'a> {
    /// The condition that kept a statement in `writers` from the `cell`, by the indexes that the
    /// program uses for it, during `times`. A statement that did write the cell is passed over.
    pub fn kept_out(&self, writers: Place, cell: &[i64], times: Range<usize>) -> Option<Clue> {
        let times = self.within_log(times);
        let is_writer = |site: &&Site| site.role == Role::Target && writers.contains(site.place);
        let mut sites = self.log.sites.iter().filter(is_writer);
        sites.find_map(|site| self.blocking_test(site, cell, times.clone()))
    }

    /// The one test that stopped `site` whenever it was about to act on `cell`.
    fn blocking_test(&self, site: &Site, cell: &[i64], times: Range<usize>) -> Option<Clue> {
        let statement = self.log.node(site.place);
        let indexes = self.indexes(site);
        let writes_cell =
            |time| self.site(time).place == site.place && self.log.events[time].indexes == cell;
        if indexes.len() != cell.len() || times.clone().any(writes_cell) {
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
        Some(Clue { place: self.place(test), cause: Cause::Condition { holds: *holds } })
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

//! Aliasing: arrays that share their cells, where a copy was meant.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Slicer;
use crate::follow::record::{Role, What};
use crate::source::{Kind, Node};

impl Slicer<'_> {
    /// Where an array was made whose shared cells mattered during `times`.
    pub fn alias(&self, times: Range<usize>) -> Option<Clue> {
        let times = self.within_log(times);
        times.clone().find_map(|time| self.same_rows(time)).or_else(|| self.shared_grid(times))
    }

    /// Where an array was made in which a write to one cell, at `time`, changed every row.
    fn same_rows(&self, time: usize) -> Option<Clue> {
        let What::Contents { array, rows, is_write: true } = self.what(time) else { return None };
        let site = self.site(time);
        if site.role != Role::Target || site.indexes.len() != 2 || rows.len() < 2 {
            return None;
        }
        let statement = self.node(time).statement()?;
        let writes = statement.descendants().flat_map(Node::targets).count();
        let is_one_cell = writes == 1 && statement.descendants().all(|it| it.kind() != Kind::Slice);
        if !is_one_cell || rows.iter().any(|row| *row != rows[0]) {
            return None;
        }
        let made = (0..time).rfind(|&time| match self.what(time) {
            What::Contents { array: made, is_write: true, .. } => {
                made == array && self.site(time).indexes.len() < 2
            }
            _ => false,
        })?;
        let site = self.site(made);
        Some(Clue { place: site.place, cause: Cause::SameRows { name: site.name.clone() } })
    }

    /// Where two names came to share a grid, if a loop writes its cells through one and meanwhile reads
    /// them back through the other.
    fn shared_grid(&self, times: Range<usize>) -> Option<Clue> {
        let origin = |time: usize| self.log.events[time].origin;
        let last_times: HashMap<_, _> = times.clone().map(|time| (origin(time), time)).collect();
        let mut writes = HashMap::new();
        let mut tried = HashSet::new();
        for time in times {
            match *self.what(time) {
                What::Write { array, row, column, .. } if self.grids.contains(&array) => {
                    writes.insert((array, row as i64, column as i64), time);
                }
                What::Read { array, row, column: Some(column), .. } => {
                    if let Some(&write) = writes.get(&(array, row, column))
                        && last_times[&origin(write)] > time
                        && tried.insert((origin(write), origin(time)))
                        && let Some(clue) = self.making(write, time)
                    {
                        return Some(clue);
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// The assignment that made the array of one of these two events from that of the other.
    fn making(&self, write: usize, read: usize) -> Option<Clue> {
        // `row = a[r]` is meant to be a part of `a`.
        if self.site(write).indexes.len() != self.site(read).indexes.len() {
            return None;
        }
        let is_binding =
            |&it: &usize| self.site(it).indexes.len() < 2 && self.site(it).role != Role::Pass;
        let mut both = [write, read].map(|time| {
            let site = self.site(time);
            (self.definitions_at(&site.name, site.place, time).find(is_binding), &site.name)
        });
        both.sort();
        let [(_, other), (Some(assigned), name)] = both else { return None };
        let (site, (value, _)) = (self.site(assigned), self.assigned(assigned)?);
        // A parameter is meant to be its argument.
        let is_made = site.role != Role::Parameter && assigned <= write && name != other;
        let cause = Cause::Alias { name: name.clone(), other: other.clone() };
        let is_from_other = value.descendants().any(|it| it.text() == other);
        (is_made && is_from_other).then_some(Clue { place: site.place, cause })
    }
}

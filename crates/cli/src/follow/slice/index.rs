//! A bad index, and where it was computed.

use std::iter;

use super::clue::{Cause, Clue};
use super::data::Use;
use super::trace::Slicer;
use crate::follow::record::{Outside, Role};
use crate::source::{Kind, Node, Part};

impl<'a> Slicer<'a> {
    /// When the value of a variable arose, before any copies and calls passed it on.
    fn first_definition(&self, name: Node<'a>, time: usize) -> Option<usize> {
        let value = self.value(name, time)?;
        let copied_from = |&copy: &usize| {
            let (source, time) = self.assigned(copy)?;
            self.definitions(source, time).next().filter(|&it| self.number(it) == Some(value))
        };
        iter::successors(self.definitions(name, time).next(), copied_from).last()
    }

    /// The arithmetic behind an index that is out of range, or the `i <= n` or `range(n + 1)` of the
    /// loop that counted up to it.
    pub fn behind_index(&self, outside: &Outside) -> Option<Clue> {
        let index = *self.indexes(self.log.site(outside.origin)).get(outside.depth)?;
        let definition = self.first_definition(index, outside.time)?;
        if self.number(definition) != Some(outside.index as f64) {
            return None;
        }
        let (site, node) = (self.site(definition), self.node(definition));
        let computes = |value: &Node<'_>| value.descendants().any(|it| it.kind() == Kind::Binary);
        let code = match site.role {
            Role::Update => node,
            Role::Loop => {
                let repeat = node.loops().next()?;
                let range = repeat.part(Part::Value).filter(|it| it.is_named("range"));
                repeat.part(Part::Condition).or(range)?
            }
            _ => self.assigned(definition).map(|(value, _)| value).filter(computes)?,
        };
        let cause = Cause::Computed { name: site.name.clone(), value: outside.index as f64 };
        Some(Clue { place: self.place(code), cause })
    }

    /// The nearest of the `uses` that had a bad index, and where that was computed.
    pub fn read_out_of_range(&self, uses: &[Use<'a>]) -> Vec<Clue> {
        let log = self.log;
        for read in uses {
            let place = self.place(read.node);
            let is_here =
                |it: &&Outside| it.time <= read.time && log.site(it.origin).place == place;
            // It does not count if the subscript has been in range since.
            if let Some(outside) = log.outside.iter().rfind(is_here)
                && (outside.time..read.time).all(|it| self.site(it).place != place)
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

//! The walk back from an index out of range.

use super::shape::{guards, loops};
use super::trace::{FORMULA, PLAIN, START, Trace};
use super::{Cause, Feed};
use crate::follow::record::Outside;
use crate::follow::record::expression::base;
use crate::source::{Kind, Node, Part};

/// A guard that is there for the index, and let it pass, is the likeliest place.
const GUARD: f64 = 1.1;

impl Trace<'_> {
    pub fn fed_index(mut self, outside: &Outside) -> Vec<Feed> {
        self.bad_index(outside, 1.0);
        let place = self.past.log.site(outside.origin).place;
        self.ranked(place)
    }

    pub(super) fn bad_index(&mut self, outside: &Outside, weight: f64) {
        let &Outside { origin, time, depth, .. } = outside;
        let (site, node) = (self.past.log.site(origin), self.past.node(origin));
        let Some(index) = site.indexes.get(depth).map(|&it| node.source().node_at(it)) else {
            return;
        };
        self.expression(index, time, weight);
        let in_index = |name: Node<'_>| index.words().any(|it| it.text() == name.text());
        let is_about =
            |code: Node<'_>| code.words().any(|it| it.kind() == Kind::Name && in_index(it));
        for repeat in loops(node) {
            let counter = repeat.part(Part::Step).or(repeat.part(Part::Target));
            if index.kind() == Kind::Name && counter.is_some_and(is_about) {
                self.add_rounds(repeat, weight);
            }
        }
        for (condition, _) in guards(node) {
            // A large run has no events.
            if self.past.log.events.is_empty() && is_about(condition) {
                self.add(condition, weight * GUARD, Cause::LetsThrough);
            }
            self.guard(
                condition,
                0..time,
                weight * if is_about(condition) { GUARD } else { START },
            );
        }
        let array = index.parent().and_then(base);
        if let Some(maker) = array.and_then(|it| self.past.maker(it, time)) {
            let likelihood = if outside.index == outside.size { FORMULA } else { PLAIN };
            self.add(maker, weight * likelihood, Cause::Makes(site.name.clone()));
        }
    }
}

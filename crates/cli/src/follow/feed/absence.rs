//! The step of the walk from a statement that did not run to what kept it from running.

use std::ops::Range;

use super::Cause;
use super::odd::is_odd_loop;
use super::shape::{guards, is_counting, loops};
use super::trace::{DECAY, FORMULA, LEAST, LOOP, Trace};
use crate::follow::record::{Role, function_name};
use crate::source::{Kind, Node, Part, Place};

impl<'a> Trace<'a> {
    /// Follows what kept `node` from running during `times`, at the wrong cell if anything did.
    pub(super) fn blocks(&mut self, node: Node<'a>, times: Range<usize>, weight: f64) {
        if weight < LEAST {
            return;
        }
        for (condition, lets_through) in guards(node) {
            let tests = self.past.tests(condition, times.clone());
            let blocked: Vec<_> = tests.filter(|it| it.1 != lets_through).map(|it| it.0).collect();
            let is_at_cell =
                |&&time: &&usize| self.cell.is_some_and(|it| self.past.is_at_cell(time, it));
            let at_cell = blocked.iter().rfind(is_at_cell);
            if let Some(&time) = at_cell.or(blocked.last()) {
                let weight = if at_cell.is_some() { weight } else { weight * 0.8 };
                let weight = if is_counting(condition) { weight * LOOP } else { weight };
                self.test(self.past.node(self.past.log.events[time].origin), time, weight);
            }
        }
        self.odd_loops(node, weight);
        let last = self.past.within(node, times.clone()).next_back();
        let end = last.unwrap_or(times.end.min(self.past.log.events.len()));
        for items in loops(node).filter_map(|it| it.part(Part::Value)) {
            self.expression(items, end, weight * DECAY);
        }
        if let Some(function) = node.enclosing(Kind::Function) {
            self.calls(function, times, weight * DECAY * DECAY);
        }
    }

    fn calls(&mut self, function: Node<'a>, times: Range<usize>, weight: f64) {
        let Some(name) = function_name(function) else { return };
        let log = self.past.log;
        let sites = log.sites.iter().filter(|it| it.role == Role::Call && it.name == name);
        let calls = sites.map(|site| self.past.node_at(site.place));
        for call in Vec::from_iter(calls.filter(|it| !function.span().contains(it.span()))) {
            self.blocks(call, times.clone(), weight);
        }
        let has_run = self.past.within(function, 0..usize::MAX).next().is_some();
        let named = log.sources.iter().flat_map(|it| it.all(Kind::Name));
        if !has_run && named.filter(|it| it.text() == name).count() == 1 {
            self.add(function.name().unwrap_or(function), 1.0, Cause::NeverCalled);
        }
    }

    /// Follows what kept the statements that change `name`, as it is meant at `place`, from running.
    pub(super) fn unmade_changes(
        &mut self,
        name: &str,
        place: Place,
        times: Range<usize>,
        weight: f64,
    ) {
        let variable = self.past.variable(name, place);
        for site in self.past.log.sites.iter().filter(|site| site.name == name) {
            let node = self.past.node_at(site.place);
            match site.role {
                _ if self.past.variable(name, site.place) != variable => {}
                Role::Assign | Role::Update => self.guards(node, times.clone(), weight),
                Role::Target | Role::Pass if self.is_new(site.place, weight) => {
                    self.blocks(node, times.clone(), weight);
                }
                _ => {}
            }
        }
    }

    /// Adds the loops around `node` that may take a row or a column too few or too many.
    pub(super) fn odd_loops(&mut self, node: Node<'a>, weight: f64) {
        for repeat in loops(node).filter(|&it| is_odd_loop(it)) {
            self.add_rounds(repeat, weight * FORMULA);
        }
    }

    /// Whether one of those around `place` is seen not to go over just the grid's `side`.
    pub fn miscounts(&self, place: Place, side: usize) -> bool {
        let odd = loops(self.past.node_at(place)).filter(|&it| is_odd_loop(it));
        odd.filter_map(|it| self.past.rounds(it))
            .any(|(_, least, most)| most - least + 1.0 != side as f64)
    }

    pub(super) fn add_rounds(&mut self, repeat: Node<'a>, weight: f64) {
        let header = repeat.part(Part::Condition).or(repeat.part(Part::Value));
        if let Some((header, (name, least, most))) = header.zip(self.past.rounds(repeat)) {
            self.add(header, weight, Cause::Rounds { name: name.into(), least, most });
        }
    }
}

//! The walk back from a statement, through what it read.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::odd::{is_balanced, is_mirrored_test, is_odd, mirror_of};
use super::past::Past;
use super::shape::{entry, guards, is_counting, is_plain, operands, table};
use super::{Cause, Feed, Weights};
use crate::follow::record::expression::{Chain, is_path};
use crate::follow::record::{ArrayId, Log, Origin, Outside, Role, What};
use crate::source::{Kind, Node, Part, Place};

/// What is left of a weight one step further back.
pub const DECAY: f64 = 0.88;
/// The same past a line that only hands a value on.
pub const HANDED_ON: f64 = 0.97;
/// The same for the conditions around a call, which decide much else too.
const CALLER: f64 = 0.7;
/// The weight at which the walk ends.
pub const LEAST: f64 = 0.25;

/// How likely each kind of place is to hold a slip.
const TABLE: f64 = 1.05;
pub const FORMULA: f64 = 0.95;
const CONDITION: f64 = 0.95;
pub const START: f64 = 0.6;
pub const LOOP: f64 = 0.55;
pub const PLAIN: f64 = 0.4;
const MIRRORED: f64 = 0.8;
/// What is added for odd code.
const ODD: f64 = 0.6;

pub struct Trace<'a> {
    pub(super) past: Past<'a>,
    /// The arrays that hold the grid.
    grids: Vec<ArrayId>,
    /// The indexes of a cell that should have been written.
    pub(super) cell: Option<(i64, i64)>,
    pub(super) doubts_tables: bool,
    found: Vec<(f64, Feed)>,
    /// The greatest weight with which each expression has been followed.
    followed: HashMap<Place, f64>,
}

impl<'a> Trace<'a> {
    pub fn new(log: &'a Log, grids: Vec<ArrayId>) -> Self {
        Self {
            past: Past::new(log),
            grids,
            cell: None,
            doubts_tables: false,
            found: Vec::new(),
            followed: HashMap::new(),
        }
    }

    /// The best of each line but that of `writer`, best first. One of two twins stands for both.
    pub(super) fn ranked(mut self, writer: Place) -> Vec<Feed> {
        let log = self.past.log;
        let line = |it: Place| (it.file, log.sources[it.file].lines().number(it.span.start));
        let mut lines = HashSet::from([line(writer)]);
        self.found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let is_first = |feed: &Feed| {
            let is_new = lines.insert(line(feed.place));
            let twin = mirror_of(self.past.node_at(feed.place)).filter(|_| is_new);
            lines.extend(twin.map(|it| line(self.past.place(it))));
            is_new
        };
        self.found.into_iter().map(|it| it.1).filter(is_first).collect()
    }

    pub(super) fn add(&mut self, node: Node<'_>, weight: f64, cause: Cause) {
        let whole = node.ancestors().take_while(|&it| it.is_logical()).last().unwrap_or(node);
        let weight = match mirror_of(node) {
            _ if is_odd(node) => weight + ODD,
            None if !is_mirrored_test(whole) => weight,
            _ => weight * MIRRORED,
        };
        self.found.push((weight, Feed { place: self.past.place(node), cause }));
    }

    pub(super) fn add_entry(
        &mut self,
        table: Node<'_>,
        entry: Node<'_>,
        weight: f64,
        cause: Cause,
    ) {
        let weight = match is_balanced(table) {
            Some(true) if !self.doubts_tables => weight * TABLE * MIRRORED,
            Some(_) => weight * TABLE + ODD,
            None => weight * TABLE,
        };
        self.add(entry, weight, cause);
    }

    /// Whether `place` has not yet been followed with this much weight. It then counts as followed.
    pub(super) fn is_new(&mut self, place: Place, weight: f64) -> bool {
        let followed = self.followed.entry(place).or_insert(LEAST);
        weight > std::mem::replace(followed, followed.max(weight))
    }

    /// Follows what the statement of `origin` used at `time`.
    pub(super) fn statement(&mut self, origin: Origin, time: usize, weights: Weights) {
        let (node, site) = (self.past.node(origin), self.past.log.site(origin));
        let is_value = |it: &Node<'_>| matches!(it.role(), Some(Part::Value | Part::Argument));
        for value in node.children().filter(is_value) {
            self.expression(value, time, weights.value);
        }
        for &span in &site.indexes {
            self.expression(node.source().node_at(span), time, weights.place);
        }
        if site.role == Role::Update {
            self.expression(node.part(Part::Target).unwrap_or(node), time, weights.value);
        }
        let mut weight = weights.guards;
        for origin in [origin].into_iter().chain(self.past.log.callers(origin)) {
            self.guards(self.past.node(origin), 0..time, weight);
            weight *= CALLER;
        }
    }

    /// Follows the conditions around `node` that were tested during `times`, and its odd loops.
    pub(super) fn guards(&mut self, node: Node<'a>, times: Range<usize>, mut weight: f64) {
        self.odd_loops(node, weight);
        for (condition, _) in guards(node) {
            self.guard(condition, times.clone(), weight);
            weight *= DECAY;
        }
    }

    pub(super) fn guard(&mut self, condition: Node<'a>, times: Range<usize>, weight: f64) {
        let Some((time, holds)) = self.past.tests(condition, times).next_back() else { return };
        // The last operand tested is the one that stopped it.
        let last = self.past.node(self.past.log.events[time].origin);
        let weight = if is_counting(condition) { weight * LOOP } else { weight };
        self.test(if holds { condition } else { last }, time, weight);
        self.expression(condition, time, weight * START);
    }

    /// Follows a condition whose test ended at `time`.
    pub(super) fn test(&mut self, condition: Node<'a>, time: usize, weight: f64) {
        let What::Test { holds } = self.past.log.events[time].what else { return };
        if weight >= LEAST {
            let values = self.past.values(condition, time);
            let is_bare = is_plain(condition) && condition.kind() != Kind::Subscript
                || condition.text().contains("mpty()");
            let likelihood = if is_bare { PLAIN } else { CONDITION };
            self.add(condition, weight * likelihood, Cause::Condition { holds, values });
            self.expression(condition, time, weight * if is_bare { HANDED_ON } else { DECAY });
        }
    }

    pub(super) fn expression(&mut self, node: Node<'a>, time: usize, weight: f64) {
        if !self.is_new(self.past.place(node), weight) {
            return;
        }
        for operand in operands(node) {
            match Chain::of(operand) {
                Some(chain) => self.subscript(operand, &chain, time, weight),
                None if is_path(operand) => self.variable(operand, time, weight),
                None => self.result(operand, time, weight),
            }
        }
    }

    fn subscript(&mut self, node: Node<'a>, chain: &Chain<'a>, time: usize, weight: f64) {
        let log = self.past.log;
        let is_here = |it: &&Outside| log.site(it.origin).place == self.past.place(node);
        if let Some(outside) = log.outside.iter().filter(is_here).find(|it| it.time <= time) {
            return self.bad_index(outside, weight * HANDED_ON);
        }
        let Some(time) = self.past.last_run(node, time) else { return };
        let What::Read { array, row, column, .. } = log.events[time].what else { return };
        let indexes: Vec<_> = chain.indexes.iter().map(|&it| node.source().node_at(it)).collect();
        let table = self.table(chain.root);
        for &index in &indexes {
            self.expression(index, time, if table.is_some() { weight * DECAY } else { weight });
        }
        if let Some(table) = table {
            let values = indexes.iter().flat_map(|&it| self.past.values(it, time)).collect();
            let cause = Cause::Entry { read: node.text().into(), values };
            return self.add_entry(table, entry(table, &log.events[time].indexes), weight, cause);
        }
        let writer = log.events[..time].iter().rposition(|event| match event.what {
            What::Write { array: it, row: r, column: c, .. } => {
                (it, r as i64) == (array, row) && column.is_none_or(|it| it == c as i64)
            }
            _ => false,
        });
        // The grid is right until the wrong write, and flags and lists need not be.
        let is_grid = self.grids.contains(&array);
        if let Some(writer) = writer {
            self.change(writer, if is_grid { weight * PLAIN } else { weight });
        }
        if !is_grid {
            self.variable(chain.root, time, weight * if writer.is_some() { START } else { DECAY });
        }
    }

    /// What `path` starts as, if that is written out and never changes.
    pub(super) fn table(&self, path: Node<'a>) -> Option<Node<'a>> {
        let variable = self.past.variable(path.text(), self.past.place(path))?;
        let changes = self.past.log.sites.iter().filter(|site| {
            let is_declaration = site.place.span.contains(variable.name.span());
            site.name == path.text()
                && !is_declaration
                && matches!(site.role, Role::Target | Role::Assign | Role::Update | Role::Pass)
        });
        table(variable.value.filter(|_| changes.count() == 0)?)
    }

    fn variable(&mut self, path: Node<'a>, time: usize, weight: f64) {
        let changes = self.past.changes(path, time);
        let variable = self.past.variable(path.text(), self.past.place(path));
        if variable.is_some_and(|it| self.past.is_size(it)) {
            return;
        }
        if let Some(value) = variable.and_then(|it| it.value).filter(|_| changes.is_empty()) {
            self.add(value, weight * START, Cause::Makes(path.text().into()));
        }
        for (age, &change) in changes.iter().enumerate() {
            self.change(change, weight * DECAY.powi(age as i32));
        }
        let since = changes.last().copied().unwrap_or(0);
        self.unmade_changes(path.text(), self.past.place(path), since..time, weight * 0.95);
        if let Some(object) = path.object().filter(|_| changes.is_empty()) {
            self.variable(object, time, weight);
        }
    }

    /// Follows the call of a learner's function to what it returned.
    fn result(&mut self, call: Node<'a>, time: usize, weight: f64) {
        let Some(end) = self.past.last_run(call, time) else { return };
        let Some(function) = call.name().and_then(|it| call.source().function(it.text())) else {
            return;
        };
        let returns = function.descendants().filter(|it| it.kind() == Kind::Return);
        let values: Vec<_> = returns.filter_map(|it| it.part(Part::Value)).collect();
        if let [value] = values[..]
            && self.past.tests(value, 0..end).next().is_some()
        {
            self.guard(value, 0..end, weight);
        } else if let [value] = values[..] {
            let likelihood = if is_plain(value) { PLAIN } else { FORMULA };
            self.add(value, weight * likelihood, Cause::Makes(call.text().into()));
            self.expression(value, end, weight * DECAY);
        } else if let Some((time, _)) = self.past.tests(function, 0..end).next_back() {
            self.test(self.past.node(self.past.log.events[time].origin), time, weight);
        }
    }
}

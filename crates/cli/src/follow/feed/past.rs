//! Questions about what a run had done by some time.

use std::ops::Range;
use std::ptr;

use super::Values;
use super::shape::{is_counting, operands};
use crate::follow::record::expression::{is_address, is_path, is_scanned, targets};
use crate::follow::record::{Log, Origin, Role, Site, What, function_name};
use crate::source::{Kind, Node, Part, Place, Syntax, Variable};

const MOST_VALUES: usize = 3;
/// How far back from a test the cell that it was about is looked for, in events.
const NEARBY: usize = 10;

pub struct Past<'a> {
    pub log: &'a Log,
    /// By file.
    variables: Vec<Vec<Variable<'a>>>,
}

impl<'a> Past<'a> {
    pub fn new(log: &'a Log) -> Self {
        Self { log, variables: log.sources.iter().map(|source| source.variables()).collect() }
    }

    pub fn node(&self, origin: Origin) -> Node<'a> {
        self.node_at(self.log.site(origin).place)
    }

    pub fn node_at(&self, place: Place) -> Node<'a> {
        self.log.sources[place.file].node_at(place.span)
    }

    pub fn place(&self, node: Node<'_>) -> Place {
        let file = self.log.sources.iter().position(|source| ptr::eq(source, node.source()));
        Place { file: file.unwrap_or_default(), span: node.span() }
    }

    /// The variable that `name` means at `place`. For a field, it is found by the field's name.
    pub fn variable(&self, name: &str, place: Place) -> Option<Variable<'a>> {
        let field = name.rsplit(['.', '>']).next().filter(|&last| last != name);
        let is_meant = |it: &&Variable<'_>| match field {
            Some(field) => it.name.text() == field && it.scope.enclosing(Kind::Function).is_none(),
            None => it.name.text() == name && it.scope.span().contains(place.span),
        };
        let meant = self.variables[place.file].iter().filter(is_meant);
        meant.min_by_key(|it| it.scope.span().range().len()).copied()
    }

    /// The times of the events in `node` during `times`.
    pub fn within(
        &self,
        node: Node<'_>,
        times: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let (log, place) = (self.log, self.place(node));
        (times.start..times.end.min(log.events.len())).filter(move |&time| {
            let site = log.site(log.events[time].origin).place;
            site.file == place.file && place.span.contains(site.span)
        })
    }

    pub fn tests(
        &self,
        node: Node<'_>,
        times: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, bool)> + use<'a> {
        let log = self.log;
        self.within(node, times).filter_map(move |time| match log.events[time].what {
            What::Test { holds } => Some((time, holds)),
            _ => None,
        })
    }

    /// The last time before `time` that the subscript or call `node` was worked out.
    pub fn last_run(&self, node: Node<'_>, time: usize) -> Option<usize> {
        // A read out of range is no event, so an earlier one would be taken for it.
        let mut earlier = self.log.outside.iter().filter(|it| it.time <= time);
        if earlier.any(|it| self.log.site(it.origin).place == self.place(node)) {
            return None;
        }
        self.within(node, 0..time).rfind(|&time| {
            let event = &self.log.events[time];
            matches!(event.what, What::Read { .. } | What::Return)
                && self.log.site(event.origin).place.span == node.span()
        })
    }

    /// When `path` was changed before `time`, back to when it was last given a new value: the last
    /// time of each site, the latest first.
    pub fn changes(&self, path: Node<'_>, time: usize) -> Vec<usize> {
        let variable = self.variable(path.text(), self.place(path));
        let owner = variable.and_then(|it| it.name.enclosing(Kind::Function));
        let mut changes: Vec<usize> = Vec::new();
        let mut depth = 0_usize;
        for (time, event) in self.log.events[..time].iter().enumerate().rev() {
            let site = self.log.site(event.origin);
            match event.what {
                What::Return => depth += 1,
                What::Call => depth = depth.saturating_sub(1),
                What::Read { .. } | What::Contents { is_write: false, .. } => {}
                _ if site.name != path.text()
                    || self.variable(&site.name, site.place) != variable => {}
                // A call that has ended had variables of its own.
                _ if depth > 0
                    && owner.is_some()
                    && self.node(event.origin).enclosing(Kind::Function) == owner => {}
                _ => {
                    if changes.iter().all(|&it| self.log.site(self.log.events[it].origin) != site) {
                        changes.push(time);
                    }
                    if matches!(site.role, Role::Assign | Role::Loop | Role::Parameter) {
                        break;
                    }
                }
            }
        }
        changes
    }

    /// The variable of the loop `repeat`, and the least and the most that it is in the whole run.
    pub fn rounds(&self, repeat: Node<'_>) -> Option<(&'a str, f64, f64)> {
        let body = repeat.part(Part::Body)?.span();
        let taken = Vec::from_iter(self.within(repeat, 0..usize::MAX).filter_map(|time| {
            let event = &self.log.events[time];
            let site = self.log.site(event.origin);
            let What::Value { value, .. } = event.what else { return None };
            let is_own = site.role == Role::Loop && !body.contains(site.place.span);
            (is_own && !value.is_nan()).then_some((site.name.as_str(), value))
        }));
        let &(name, first) = taken.first().filter(|_| !self.log.is_cut)?;
        let values = || taken.iter().filter(|it| it.0 == name).map(|it| it.1);
        Some((name, values().fold(first, f64::min), values().fold(first, f64::max)))
    }

    /// The argument that the parameter logged at `time` was given, and the time of that call.
    pub fn argument(&self, time: usize) -> Option<(Node<'a>, usize)> {
        let log = self.log;
        let name = self.node(log.events[time].origin);
        let function = name.enclosing(Kind::Function)?;
        let call = log.callers(log.events[time].origin).next()?;
        // A library may have made the call.
        function_name(function).filter(|&it| it == log.site(call).name)?;
        // Counted from the end, which leaves out Python's `self`.
        let later = function.parameters().filter(|it| it.span().start > name.span().end).count();
        let arguments: Vec<_> = self.node(call).parts(Part::Argument).collect();
        let called =
            (0..time).rfind(|&it| log.site(log.events[it].origin).role != Role::Parameter)?;
        Some((*arguments.iter().rev().nth(later)?, called + 1))
    }

    /// Where the array that `path` stands for at `time` was made, or else declared.
    pub fn maker(&self, path: Node<'a>, time: usize) -> Option<Node<'a>> {
        let origin = |time: usize| self.log.events[time].origin;
        let role = |time: usize| self.log.site(origin(time)).role;
        let gives_anew = |&it: &usize| matches!(role(it), Role::Assign | Role::Parameter);
        let Some(given) = self.changes(path, time).into_iter().find(gives_anew) else {
            return Some(self.variable(path.text(), self.place(path))?.name);
        };
        let node = self.node(origin(given));
        let (value, time) = match role(given) {
            Role::Parameter => self.argument(given)?,
            _ => (node.part(Part::Value).unwrap_or(node), given),
        };
        if is_path(value) && value != node { self.maker(value, time) } else { Some(node) }
    }

    /// Whether several loops run up to it. A size that was wrong would have shown before now.
    pub fn is_size(&self, variable: Variable<'_>) -> bool {
        let is_bound = |name: &Node<'_>| {
            let is_header = |it: Node<'_>| it.is_named("range") || is_counting(it);
            name.text() == variable.name.text()
                && name.role() != Some(Part::Left)
                && name.parent().is_some_and(is_header)
        };
        let bounds = variable.name.source().all(Kind::Name).filter(is_bound);
        let is_changed = |it: &Site| it.name == variable.name.text() && it.role == Role::Update;
        bounds.count() >= 4
            && variable.name.ancestors().all(|it| !it.kind().is_loop())
            && !self.log.sites.iter().any(is_changed)
    }

    /// Whether the run was working on the cell with these indexes: the last two that it used
    /// together, or else the last two numbers that it worked out.
    pub fn is_at_cell(&self, time: usize, (row, column): (i64, i64)) -> bool {
        let recent = self.log.events[time.saturating_sub(NEARBY)..time].iter().rev();
        let mut numbers = Vec::new();
        for event in recent {
            match event.what {
                What::Read { .. } if event.indexes.len() == 2 && numbers.is_empty() => {
                    return event.indexes == [row, column];
                }
                What::Value { value, old: None } => numbers.push(value as i64),
                _ => {}
            }
        }
        numbers.windows(2).any(|pair| pair == [column, row] || pair == [row, column])
    }

    /// The numbers that `expression` was made of at `time`, as far as they are sure.
    pub fn values(&self, expression: Node<'_>, time: usize) -> Values {
        let mut values = Values::new();
        for operand in operands(expression) {
            let event = match operand.kind() {
                Kind::Name if self.is_always_logged(operand) => {
                    self.changes(operand, time).first().copied()
                }
                Kind::Subscript if is_always_run(operand, expression) => {
                    self.last_run(operand, time)
                }
                _ => None,
            };
            if let Some(What::Value { value, .. } | What::Read { value, .. }) =
                event.map(|it| &self.log.events[it].what)
                && !value.is_nan()
                && values.iter().all(|(name, _)| name != operand.text())
            {
                values.push((operand.text().into(), *value));
            }
        }
        values.truncate(MOST_VALUES);
        values
    }

    /// Whether every change to the variable that `name` means has been logged, where it stands.
    fn is_always_logged(&self, name: Node<'_>) -> bool {
        let Some(variable) = self.variable(name.text(), self.place(name)) else { return false };
        let takes_reference = |it: Node<'_>| {
            it.grammar_name() == "reference_declarator"
                && it
                    .ancestors()
                    .take(2)
                    .any(|it| it.part(Part::Type).is_some_and(|it| it.text() == "int"))
        };
        let has_references =
            name.source().syntax == Syntax::Cpp && name.source().nodes().any(takes_reference);
        variable.scope.descendants().all(|node| {
            let is_it = |it: Node<'_>| it.text() == name.text();
            if targets(node).into_iter().any(is_it) {
                let around = node.ancestors().find(|it| it.kind() == Kind::For);
                let body = around.and_then(|it| it.part(Part::Body));
                let is_in_header = body.is_some_and(|body| node.span().end <= body.span().start);
                // `while (q--)` is logged only as a test.
                let logs_it = |it: &Site| it.place.span == node.span() && it.role != Role::Test;
                let is_site = self.log.sites.iter().any(logs_it);
                return is_site
                    || is_in_header && body.is_some_and(|it| it.span().contains(name.span()));
            }
            let is_lent = node.parent().is_some_and(|it| is_address(it) && !is_scanned(it))
                || has_references && node.role() == Some(Part::Argument);
            !(is_lent && is_it(node))
        })
    }
}

/// Whether `operand` is worked out each time that `expression` is, and only once.
fn is_always_run(operand: Node<'_>, expression: Node<'_>) -> bool {
    let mut between = operand.ancestors().take_while(|it| expression.span().contains(it.span()));
    !between.any(|it| {
        matches!(it.kind(), Kind::Conditional | Kind::Comprehension)
            || it.text().contains("||")
            || it.text().contains(" or ")
    })
}

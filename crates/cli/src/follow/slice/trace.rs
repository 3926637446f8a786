//! A log beside its source: which event gave a variable its value, or evaluated an expression.
//!
//! A query at a `time` sees the events before it.

use std::ops::Range;
use std::ptr;

use crate::follow::record::{ArrayId, Log, Role, Site, What};
use crate::source::{Kind, Node, Part, Place, Variable};

pub struct Slicer<'a> {
    pub log: &'a Log,
    /// The arrays that hold the grid.
    pub grids: Vec<ArrayId>,
    /// By file.
    variables: Vec<Vec<Variable<'a>>>,
}

impl<'a> Slicer<'a> {
    pub fn new(log: &'a Log, grids: &[ArrayId]) -> Self {
        let variables = log.sources.iter().map(|source| source.variables()).collect();
        Self { log, grids: grids.to_vec(), variables }
    }

    pub fn within_log(&self, times: Range<usize>) -> Range<usize> {
        times.start..times.end.min(self.log.events.len())
    }

    pub fn what(&self, time: usize) -> &'a What {
        &self.log.events[time].what
    }

    pub fn site(&self, time: usize) -> &'a Site {
        self.log.site(self.log.events[time].origin)
    }

    /// The code of the event at `time`.
    pub fn node(&self, time: usize) -> Node<'a> {
        self.log.node(self.site(time).place)
    }

    pub fn place(&self, node: Node<'_>) -> Place {
        let file = self.log.sources.iter().position(|source| ptr::eq(source, node.source()));
        Place { file: file.unwrap_or_default(), span: node.span() }
    }

    /// The file and the number of the line that `place` starts on.
    pub fn line(&self, place: Place) -> (usize, usize) {
        (place.file, self.log.sources[place.file].lines().number(place.span.start))
    }

    /// The index expressions of `site`.
    pub fn indexes(&self, site: &Site) -> Vec<Node<'a>> {
        site.indexes.iter().map(|&span| self.log.node(Place { span, ..site.place })).collect()
    }

    /// The variable that `name` means at `place`. A field is found by its last name.
    pub fn variable_at(&self, name: &str, place: Place) -> Option<Variable<'a>> {
        let is_meant = |it: &&Variable<'_>| match name.rsplit_once(['.', '>']) {
            Some((_, field)) => {
                it.name.text() == field && it.scope.enclosing(Kind::Function).is_none()
            }
            None => it.name.text() == name && it.scope.span().contains(place.span),
        };
        let meant = self.variables[place.file].iter().filter(is_meant);
        meant.min_by_key(|it| it.scope.span().range().len()).copied()
    }

    pub fn variable(&self, path: Node<'_>) -> Option<Variable<'a>> {
        self.variable_at(path.text(), self.place(path))
    }

    /// The times at which the variable or array `path` was changed, the latest first.
    pub fn definitions(&self, path: Node<'a>, time: usize) -> impl Iterator<Item = usize> {
        self.definitions_at(path.text(), self.place(path), time)
    }

    /// The same for what `name` means at `place`.
    pub fn definitions_at(
        &self,
        name: &'a str,
        place: Place,
        time: usize,
    ) -> impl Iterator<Item = usize> {
        let variable = self.variable_at(name, place);
        let function = variable.and_then(|it| it.name.enclosing(Kind::Function));
        let mut depth = 0_usize;
        (0..time).rev().filter(move |&time| {
            match self.what(time) {
                What::Return => depth += 1,
                What::Call => depth = depth.saturating_sub(1),
                What::Read { .. } | What::Contents { is_write: false, .. } => {}
                _ if self.site(time).name == name => {
                    // A recursive call that has ended had variables of its own.
                    let is_inner_call = depth > 0
                        && function.is_some()
                        && self.node(time).enclosing(Kind::Function) == function;
                    return !is_inner_call
                        && self.variable_at(name, self.site(time).place) == variable;
                }
                _ => {}
            }
            false
        })
    }

    /// The code that the event at `time` took its value from, and when that was evaluated: the
    /// right side of an assignment, an argument, or what a loop goes through.
    pub fn assigned(&self, time: usize) -> Option<(Node<'a>, usize)> {
        let (node, site) = (self.node(time), self.site(time));
        // `a, b = b, a` has an event for each, and both values come before either.
        let is_earlier = |&it: &usize| match site.role {
            Role::Loop => true,
            Role::Parameter => self.site(it).role != Role::Parameter,
            _ => self.site(it).place != site.place || matches!(self.what(it), What::Read { .. }),
        };
        let start = (0..time).rfind(is_earlier).map_or(0, |it| it + 1);
        let value = match site.role {
            Role::Parameter => self.argument(time)?,
            Role::Loop => node.loops().next()?.part(Part::Value)?,
            _ => {
                let value = node.part(Part::Value)?;
                node.part(Part::Target)?.unpack(&site.name, value).unwrap_or(value)
            }
        };
        Some((value, start))
    }

    fn argument(&self, time: usize) -> Option<Node<'a>> {
        let parameter = self.node(time);
        let function = parameter.enclosing(Kind::Function)?;
        let call = self.log.site(self.log.callers(self.log.events[time].origin).next()?);
        let arguments: Vec<_> = self.log.node(call.place).parts(Part::Argument).collect();
        let parameters = function.parameters().filter(|it| !it.is_named("self"));
        let parameters: Vec<_> = parameters.collect();
        // A library may have made the call, and default values shift the places.
        if function.function_name() != Some(&call.name) || parameters.len() != arguments.len() {
            return None;
        }
        let position = parameters.iter().position(|it| it.span().contains(parameter.span()))?;
        Some(arguments[position]).filter(|it| it.kind() != Kind::Pair)
    }

    /// The event of the last evaluation of the subscript `node`.
    pub fn last_evaluation(&self, node: Node<'_>, time: usize) -> Option<usize> {
        let place = self.place(node);
        // A read out of range is no event, so an earlier one would be taken for it.
        let mut outside = self.log.outside.iter().filter(|it| it.time <= time);
        if outside.any(|it| self.log.site(it.origin).place == place) {
            return None;
        }
        (0..time)
            .rfind(|&it| self.site(it).place == place && matches!(self.what(it), What::Read { .. }))
    }

    /// The number that a literal or a variable stood for, if the log leaves no doubt of it.
    pub fn value(&self, node: Node<'a>, time: usize) -> Option<f64> {
        match node.kind() {
            _ if node.is_literal() => node.text().parse().ok(),
            Kind::Name if self.is_always_logged(node) => {
                self.number(self.definitions(node, time).next()?)
            }
            _ => None,
        }
    }

    /// The number that the event at `time` read or assigned.
    pub fn number(&self, time: usize) -> Option<f64> {
        match *self.what(time) {
            What::Value { value } | What::Read { value, .. } if !value.is_nan() => Some(value),
            _ => None,
        }
    }

    /// Whether every change to the variable that `name` means is logged by the time that it is read.
    fn is_always_logged(&self, name: Node<'_>) -> bool {
        let Some(variable) = self.variable(name) else { return false };
        let is_it = |node: Node<'_>| node.text() == name.text();
        let is_logged = |write: Node<'_>| {
            // A loop's counter is logged at the start of its body, and `while (q--)` not at all.
            let body = write.enclosing(Kind::For).and_then(|it| it.part(Part::Body));
            if let Some(body) = body.filter(|body| write.span().end <= body.span().start) {
                return body.span().contains(name.span());
            }
            self.log.sites.iter().any(|it| it.place.span == write.span() && it.role != Role::Test)
        };
        variable.scope.descendants().all(|node| {
            if node.targets().into_iter().any(is_it) {
                is_logged(node)
            } else {
                !(is_it(node) && is_lent(node))
            }
        })
    }
}

/// Whether C or C++ takes a pointer or a reference to the variable here.
fn is_lent(name: Node<'_>) -> bool {
    let Some(outer) = name.parent() else { return false };
    let receiver = match name.role() {
        Some(Part::Argument) => name.parameter(),
        Some(Part::Value) if outer.kind() == Kind::Declarator => Some(outer),
        _ => None,
    };
    let is_by_reference = receiver.and_then(Node::name).is_some_and(Node::is_reference);
    is_by_reference || outer.is_address() && !outer.is_scanned()
}

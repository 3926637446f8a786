//! One name for another: `dx` for `dy`, or `nx, ny` for `x, y`.

use std::collections::BTreeSet;

use crate::fix::candidate::{Candidate, Change};
use crate::fix::variables::{self, Variable, Variables, whole_target};
use crate::source::{Kind, Node, Part, Syntax};

/// How many lines away a variable is still on the writer's mind.
const NEAR: usize = 4;
const PAIRS: usize = 5;

pub fn variable<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let Some(own) = variables.get(node).filter(|_| node.kind() == Kind::Name) else {
        return Vec::new();
    };
    let target = whole_target(node);
    let is_set = target.role() == Some(Part::Target);
    let is_assigned =
        target.parent().is_some_and(|it| matches!(it.kind(), Kind::Assignment | Kind::Update));
    if (is_set || own.name == node) && !is_assigned {
        return Vec::new();
    }
    let is_changed = own.depth > 0
        && variables::element(node).role() == Some(Part::Target)
        && node.source().syntax.is_c();
    let is_python_target = is_set && node.source().syntax == Syntax::Python;
    let others = variables
        .all
        .iter()
        .filter(|it| it.is_visible(node) || is_python_target && it.scope == own.scope);
    let others = others.filter(|it| {
        it.is_like(own) && (!is_set || it.is_assignable(node)) && !(is_changed && it.is_constant)
    });
    others
        .map(|other| Candidate::replace(node, other.text()).costing(distance(own, other, node)))
        .collect()
}

/// How hard it is to type `own` for `other` at `place`.
fn distance(own: &Variable, other: &Variable, place: Node) -> u32 {
    let is_near = |it: &Node| it.line().abs_diff(place.line()) <= NEAR;
    let is_at_hand = other.uses.iter().chain([&other.name]).any(is_near);
    let is_alike = own.depth == other.depth && own.holds == other.holds;
    let is_twin = own.text().len().abs_diff(other.text().len()) <= 1;
    2 * u32::from(!is_at_hand && other.depth == 0) + 2 * u32::from(!is_alike) + u32::from(!is_twin)
}

/// Another field of the same object, or another function with as many parameters.
pub fn member<'a>(_: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let source = node.source();
    let Some(name) = node.name() else { return Vec::new() };
    let others: BTreeSet<&str> = match node.kind() {
        Kind::Field if node.role() != Some(Part::Callee) => {
            let object = |field: Node<'a>| field.object().map(Node::text);
            let fields = source.all(Kind::Field).filter(|it| it.role() != Some(Part::Callee));
            let pair = ["first", "second"]
                .into_iter()
                .filter(|_| ["first", "second"].contains(&name.text()));
            let same = fields.filter(|&it| {
                object(it) == object(node)
                    && !it.text().contains("::")
                    && !it.text().starts_with("System.")
            });
            same.filter_map(Node::name).map(Node::text).chain(pair).collect()
        }
        Kind::Call => {
            let form =
                |it: Node<'a>| (it.parameters().count(), it.part(Part::Type).map(Node::text));
            let called = source.function(name.text()).map(form);
            let others = source.all(Kind::Function).filter(|&it| Some(form(it)) == called);
            others.filter_map(Node::name).map(Node::text).filter(|&it| it != "main").collect()
        }
        _ => BTreeSet::new(),
    };
    others.into_iter().map(|other| Candidate::replace(name, other)).collect()
}

/// Another row and column, or the two swapped, all through a condition, a statement or a cell.
pub fn pair<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let is_whole = node.role() == Some(Part::Condition)
        || matches!(node.kind(), Kind::Statement | Kind::Subscript | Kind::Call | Kind::Tuple);
    if !is_whole || whole_target(node).role() == Some(Part::Target) && node.kind() == Kind::Tuple {
        return Vec::new();
    }
    let pairs = variables.pairs(node, PAIRS);
    let mut candidates = Vec::new();
    for &from in &pairs {
        for &to in pairs.iter().chain([&[from[1], from[0]]]).filter(|&&to| to != from) {
            candidates.extend(renamed(variables, node, from, to).map(Candidate::of));
        }
    }
    candidates
}

/// Puts `to` for `from` wherever `node` reads them, if it reads both.
pub fn renamed<'a>(
    variables: &Variables<'a>,
    node: Node<'a>,
    from: [&str; 2],
    to: [&str; 2],
) -> Option<Vec<Change<'a>>> {
    let reads =
        || node.descendants().filter(|&it| super::terms::is_read(it) && variables.is_number(it));
    let mut changes = Vec::new();
    for (from, to) in from.into_iter().zip(to) {
        let found = Vec::from_iter(reads().filter(|it| it.text() == from));
        if found.is_empty() {
            return None;
        }
        changes.extend(found.into_iter().map(|it| Change::Replace(it, to.into())));
    }
    Some(changes)
}

//! One name for another: `dx` for `dy`, or `nx, ny` for `x, y`.

use super::{Done, Proposals};
use crate::fix::candidate::Change;
use crate::fix::shapes::*;
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

/// How many lines away a variable is still on the writer's mind.
const NEAR: usize = 4;
const PAIRS: usize = 5;

pub fn variable<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let own = variables.get(node).filter(|_| node.kind() == Kind::Name)?;
    let is_set = !is_read(node);
    let is_declared = own.name == node || whole_target(node).role() == Some(Part::Target);
    if is_declared && !is_in(whole_target(node), &[Kind::Assignment, Kind::Update]) {
        return None;
    }
    let may_be_new = is_set && node.source().syntax == Syntax::Python;
    for other in variables.all.iter().filter(|other| other.is_like(own)) {
        let is_known = other.is_visible(node) || may_be_new && other.scope == own.scope;
        let refuses =
            is_set && !other.is_assignable(node) || !is_read(element(node)) && other.is_frozen();
        if is_known && !refuses {
            let is_far = other.depth == 0 && !other.is_named_near(node, NEAR);
            let differs = (own.depth, own.holds) != (other.depth, other.holds);
            let looks_unlike = own.text().len().abs_diff(other.text().len()) > 1;
            let cost = 2 * u32::from(is_far) + 2 * u32::from(differs) + u32::from(looks_unlike);
            out.replace(node, other.text(), cost);
        }
    }
    None
}

/// Another number for one that a loop reads several times, such as `side` for `n` in both its ranges.
pub fn throughout<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let node = Some(node).filter(|it| it.kind().is_loop())?;
    let numbers = || variables.visible(node).filter(|it| it.is_number());
    for own in numbers() {
        let uses = Vec::from_iter(own.uses.iter().filter(|it| node.span().contains(it.span())));
        if uses.len() > 1 && uses.iter().all(|&&it| is_read(it)) {
            for other in numbers().filter(|other| other.is_like(own)) {
                out.add(uses.iter().map(|&&it| Change::Replace(it, other.text().into())), 0);
            }
        }
    }
    None
}

/// Another field of the same object.
pub fn field<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let is_field = |it: &Node| it.kind() == Kind::Field && variables.is_number(*it);
    let name = Some(node).filter(is_field)?.name()?;
    let object = variables.get(node.object()?)?;
    let fields = object.uses.iter().filter_map(|&it| element(it).parent()).filter(is_field);
    let halves = ["first", "second"];
    let halves = halves.into_iter().filter(|_| halves.contains(&name.text()));
    for other in fields.filter_map(Node::name).map(Node::text).chain(halves) {
        out.replace(name, other, 0);
    }
    None
}

/// Another row and column, or the two swapped, all through a condition, a statement or a cell.
pub fn row_and_column<'a>(
    variables: &Variables<'a>,
    node: Node<'a>,
    out: &mut Proposals<'a>,
) -> Done {
    let is_whole =
        matches!(node.kind(), Kind::Statement | Kind::Subscript | Kind::Call | Kind::Tuple);
    if !is_whole && node.role() != Some(Part::Condition) {
        return None;
    }
    let pairs = variables.pairs(node, PAIRS);
    for &from in &pairs {
        for &to in pairs.iter().chain([&[from[1], from[0]]]).filter(|&&to| to != from) {
            renamed(node, from, to).and_then(|changes| out.add(changes, 0));
        }
    }
    None
}

/// Puts `to` for `from` wherever `node` reads them, if it reads both.
pub fn renamed<'a>(node: Node<'a>, from: [&str; 2], to: [&str; 2]) -> Option<Vec<Change<'a>>> {
    let mut changes = Vec::new();
    for (from, to) in from.into_iter().zip(to) {
        let reads = || node.descendants().filter(|&it| it.text() == from && is_read(it));
        reads().next()?;
        changes.extend(reads().map(|it| Change::Replace(it, to.into())));
    }
    Some(changes)
}

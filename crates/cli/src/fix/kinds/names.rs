//! One name for another: `dx` for `dy`, or `nx, ny` for `x, y`.

use super::proposals::Proposals;
use crate::fix::candidate::Change;
use crate::source::{Kind, Node, Part, Symbols, Syntax};

/// How many lines away a variable is still on the writer's mind.
const NEAR: usize = 4;
const PAIRS: usize = 5;

pub fn variable<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let (Kind::Name, Some(own)) = (node.kind(), symbols.get(node)) else { return };
    let is_set = !node.is_read();
    let is_declared = own.name == node || node.whole_target().role() == Some(Part::Target);
    if is_declared && !node.whole_target().is_in(&[Kind::Assignment, Kind::Update]) {
        return;
    }
    let may_be_new = is_set && node.source().syntax == Syntax::Python;
    for other in symbols.all.iter().filter(|other| other.is_like(own)) {
        let is_known = other.is_visible(node) || may_be_new && other.scope == own.scope;
        let refuses =
            is_set && !other.is_assignable(node) || !node.element().is_read() && other.is_frozen();
        if is_known && !refuses {
            let is_far = other.depth == 0 && !other.is_named_near(node, NEAR);
            let differs = (own.depth, own.holds) != (other.depth, other.holds);
            let looks_unlike = own.text().len().abs_diff(other.text().len()) > 1;
            let cost = 2 * u32::from(is_far) + 2 * u32::from(differs) + u32::from(looks_unlike);
            out.replace(node, other.text(), cost);
        }
    }
}

/// Another number for one that a loop reads several times, such as `side` for `n` in both its ranges.
pub fn throughout<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if !node.kind().is_loop() {
        return;
    }
    let numbers = || symbols.visible(node).filter(|it| it.is_number());
    for own in numbers() {
        let uses = Vec::from_iter(own.uses.iter().filter(|it| node.span().contains(it.span())));
        if uses.len() > 1 && uses.iter().all(|&&it| it.is_read()) {
            for other in numbers().filter(|other| other.is_like(own)) {
                out.add(uses.iter().map(|&&it| Change::Replace(it, other.text().into())), 0);
            }
        }
    }
}

/// Another row and column, or the two swapped, all through a condition, a statement or a cell.
pub fn row_and_column<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let is_whole =
        matches!(node.kind(), Kind::Statement | Kind::Subscript | Kind::Call | Kind::Tuple);
    if !is_whole && node.role() != Some(Part::Condition) {
        return;
    }
    let pairs = symbols.pairs(node, PAIRS);
    for &from in &pairs {
        for &to in pairs.iter().chain([&[from[1], from[0]]]).filter(|&&to| to != from) {
            if let Some(changes) = renamed(node, from, to) {
                out.add(changes, 0);
            }
        }
    }
}

/// Puts `to` for `from` wherever `node` reads them, if it reads both.
pub fn renamed<'a>(node: Node<'a>, from: [&str; 2], to: [&str; 2]) -> Option<Vec<Change<'a>>> {
    let mut changes = Vec::new();
    for (from, to) in from.into_iter().zip(to) {
        let reads = || node.descendants().filter(|&it| it.text() == from && it.is_read());
        reads().next()?;
        changes.extend(reads().map(|it| Change::Replace(it, to.into())));
    }
    Some(changes)
}

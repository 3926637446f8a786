//! A statement deleted or moved.

use std::iter::successors;

use super::gaps;
use super::proposals::Proposals;
use crate::fix::candidate::{Change, Gap, dedented};
use crate::source::{Kind, Node, Part, Symbols, Syntax};

/// What it costs to move past one statement, two and so on, and out of one block, two and three.
const PAST: [u32; 4] = [0, 1, 2, 2];
const OUT: [u32; 3] = [0, 2, 2];

pub fn deleted<'a>(_: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if can_be_removed(node) {
        out.add([Change::Delete(node)], 0);
    }
}

/// Within its block, out of it, or into a block of the statement beside it.
pub fn moved<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if !can_be_removed(node) {
        return;
    }
    let mut places = Vec::new();
    for (is_after, step) in [(false, Node::previous as fn(_) -> _), (true, Node::next)] {
        let gap = |beside| Gap { beside, is_after };
        places.extend(successors(step(node), |&it| step(it)).map(gap).zip(PAST));
        let outer = node.ancestors().take_while(|it| it.kind() != Kind::Function);
        places.extend(outer.filter(|it| it.is_statement() && !it.is_bare_body()).map(gap).zip(OUT));
        let Some(neighbour) = step(node).filter(|&it| gaps::is_code(it)) else { continue };
        for gap in neighbour.descendants().skip(1).flat_map(gaps::at) {
            let is_at_edge = gap.is_after || gap.beside.previous().is_none();
            let between = gap.beside.ancestors().take_while(|&it| it != neighbour);
            let depth = between.filter(|it| it.is_statement()).count() as u32;
            let cost = depth + 2 * u32::from(!is_at_edge);
            if node.kind() == Kind::Statement || cost == 0 {
                places.push((gap, cost));
            }
        }
    }
    let is_python = node.source().syntax == Syntax::Python;
    let needs_loop = !node.kind().is_loop()
        && node.descendants().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue));
    for (gap @ Gap { beside, is_after }, cost) in places {
        let place = if is_after { beside.next().unwrap_or(beside) } else { beside };
        let is_reached = gaps::is_code(beside) && !(is_after && beside.is_dead_end());
        if is_reached
            && (is_python || symbols.can_move(node, place))
            && (!needs_loop || beside.is_in_loop())
        {
            out.add([Change::Delete(node), Change::Insert(gap, dedented(node, node.text()))], cost);
        }
    }
}

/// Whether the program still builds without this statement.
fn can_be_removed(node: Node) -> bool {
    let gives_result = |it: Node| it.kind() == Kind::Return && it.part(Part::Value).is_some();
    let is_needed = || match node.source().syntax {
        _ if node.next().is_some() => false,
        Syntax::Python => node.previous().is_none(),
        _ => node.descendants().any(gives_result),
    };
    gaps::is_code(node) && node.kind() != Kind::Declaration && !node.is_bare_body() && !is_needed()
}

//! A statement deleted or moved, a jump added, and the places where one can stand.

use super::{Done, Proposals};
use crate::fix::candidate::{Change, Gap, dedented};
use crate::fix::shapes::*;
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

/// What it costs to move past one statement, two and so on, and out of one block, two and three.
const PAST: [u32; 4] = [0, 1, 2, 2];
const OUT: [u32; 3] = [0, 2, 2];

pub fn deleted<'a>(_: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    can_leave(node).then(|| out.add([Change::Delete(node)], 0))?
}

/// Within its block, out of it, or into a block of the statement beside it.
pub fn moved<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let block = node.parent().filter(|_| can_leave(node))?;
    let mut places = Vec::new();
    for (is_after, step) in [(false, Node::previous as fn(_) -> _), (true, Node::next)] {
        let gap = |beside| Gap { beside, is_after };
        places.extend(std::iter::successors(step(node), |&it| step(it)).map(gap).zip(PAST));
        let outer = node.ancestors().take_while(|it| it.kind() != Kind::Function);
        places.extend(outer.filter(|&it| it.is_statement() && !is_bare_body(it)).map(gap).zip(OUT));
        let inside = step(node)
            .filter(|&it| is_open(it))
            .into_iter()
            .flat_map(|it| it.descendants().skip(1));
        for gap in inside.flat_map(gaps_at) {
            let is_at_edge = gap.is_after || gap.beside.previous().is_none();
            let outer = gap.beside.ancestors().take_while(|&it| it != block);
            let depth = outer.filter(|it| it.is_statement()).skip(1).count() as u32;
            let cost = depth + 2 * u32::from(!is_at_edge);
            places
                .extend(Some((gap, cost)).filter(|_| node.kind() == Kind::Statement || cost == 0));
        }
    }
    let is_python = node.source().syntax == Syntax::Python;
    let needs_loop = !node.kind().is_loop()
        && node.descendants().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue));
    for (gap @ Gap { beside, is_after }, cost) in places {
        let place = beside.next().filter(|_| is_after).unwrap_or(beside);
        let is_reached = is_open(beside) && !(is_after && is_dead_end(beside));
        if is_reached
            && (is_python || variables.can_move(node, place))
            && (!needs_loop || is_in_loop(beside))
        {
            out.add([Change::Delete(node), Change::Insert(gap, dedented(node, node.text()))], cost);
        }
    }
    None
}

/// Leaves a loop, or its turn, from the end of an `if`.
pub fn jump<'a>(_: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let gap = gaps_at(node).into_iter().find(|it| it.is_after && is_in_loop(node))?;
    node.ancestors().find(|it| it.kind() != Kind::Block).filter(|it| it.kind() == Kind::If)?;
    ["break", "continue"].iter().find_map(|&jump| out.insert(gap, jump.into(), 0))
}

/// Whether the program still builds without this statement.
fn can_leave(node: Node) -> bool {
    let gives_result = |it: Node| it.kind() == Kind::Return && it.part(Part::Value).is_some();
    let is_needed = match node.source().syntax {
        _ if node.next().is_some() => false,
        Syntax::Python => node.previous().is_none(),
        _ => node.descendants().any(gives_result),
    };
    is_open(node) && node.kind() != Kind::Declaration && !is_bare_body(node) && !is_needed
}

/// The gap before a statement, and after it if it is the last of its block.
pub fn gaps_at(node: Node) -> Vec<Gap> {
    let gap = |is_after| Gap { beside: node, is_after };
    if !is_open(node) || node.kind() == Kind::If && is_bare_body(node) {
        Vec::new()
    } else if is_dead_end(node) || node.next().is_some() && !is_bare_body(node) {
        vec![gap(false)]
    } else {
        vec![gap(false), gap(true)]
    }
}

/// The statements on both sides of a gap.
pub fn sides(gap: Gap) -> impl Iterator<Item = Node> {
    gap.beside.previous().filter(|_| !gap.is_after).into_iter().chain([gap.beside])
}

/// Whether it is a statement that code can stand beside.
fn is_open(node: Node) -> bool {
    let is_code = matches!(node.kind(), Kind::Statement | Kind::Declaration | Kind::If)
        || node.kind().is_loop()
        || is_jump(node);
    if !is_code || !node.is_statement() || node.has_error() {
        return false;
    }
    let is_script = matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript);
    let owner = node.ancestors().find(|it| matches!(it.kind(), Kind::Function | Kind::Class));
    let is_labelled = node.parent().is_some_and(|it| it.grammar_name() == "labeled_statement");
    !is_labelled && owner.map_or(is_script, |it| it.kind() == Kind::Function)
}

//! A statement deleted or moved, and the places where one can stand.

use crate::fix::candidate::{Candidate, Change, Gap, dedented, is_bare_body, neighbours};
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

/// How many statements one may be moved past.
const FARTHEST: usize = 4;

pub fn deleted<'a>(_: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    Vec::from_iter(can_leave(node).then(|| Candidate::of([Change::Delete(node)])))
}

/// Within its block, out of it, or into a block of the statement beside it.
pub fn moved<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let Some(block) = node.parent().filter(|_| can_leave(node)) else { return Vec::new() };
    let siblings = Vec::from_iter(block.children());
    let (before, after) =
        siblings.split_at(siblings.iter().position(|&it| it == node).unwrap_or(0));
    let mut places = Vec::new();
    for (is_after, passed) in
        [(false, Vec::from_iter(before.iter().rev())), (true, Vec::from_iter(after.iter().skip(1)))]
    {
        let gaps = passed.iter().take(FARTHEST).map(|&&beside| Gap { beside, is_after });
        places.extend(gaps.zip([0, 1, 2, 2]));
        let outer = node.ancestors().take_while(|it| it.kind() != Kind::Function);
        let outer = outer.filter(|&it| it.is_statement() && !is_bare_body(it));
        places.extend(outer.map(|beside| Gap { beside, is_after }).zip([0, 2, 2]));
        let neighbour =
            passed.first().filter(|it| !matches!(it.kind(), Kind::Function | Kind::Class));
        for gap in neighbour.into_iter().flat_map(|it| it.descendants().skip(1)).flat_map(gaps_at) {
            let is_at_edge = gap.is_after || neighbours(gap.beside).0.is_none();
            let depth = gap
                .beside
                .ancestors()
                .take_while(|&it| it != block)
                .filter(|it| it.is_statement())
                .count();
            let cost = depth as u32 - 1 + 2 * u32::from(!is_at_edge);
            places
                .extend(Some((gap, cost)).filter(|_| node.kind() == Kind::Statement || cost == 0));
        }
    }
    let jumps = node.descendants().any(|it| {
        matches!(it.kind(), Kind::Break | Kind::Continue)
            && it
                .ancestors()
                .find(|it| it.kind().is_loop())
                .is_none_or(|it| !node.span().contains(it.span()))
    });
    let has_label = node
        .descendants()
        .any(|it| is_jump(it) && it.kind() != Kind::Return && it.children().next().is_some());
    places.retain(|&(Gap { beside, is_after }, _)| {
        let place = if is_after { neighbours(beside).1.unwrap_or(beside) } else { beside };
        let is_python = node.source().syntax == Syntax::Python;
        let is_reached = !is_after || !is_jump(beside);
        !has_label
            && is_open(beside)
            && is_reached
            && (is_python || variables.can_move(node, place))
            && (!jumps || is_in_loop(beside))
    });
    let to = |gap| [Change::Delete(node), Change::Insert(gap, dedented(node, node.text()))];
    places.into_iter().map(|(gap, cost)| Candidate::of(to(gap)).costing(cost)).collect()
}

/// Whether the program is still one without this statement.
fn can_leave(node: Node) -> bool {
    let does_something = matches!(
        node.kind(),
        Kind::Statement | Kind::If | Kind::Break | Kind::Continue | Kind::Return
    ) || node.kind().is_loop();
    if !does_something || is_bare_body(node) || !is_open(node) {
        return false;
    }
    let gives_result =
        node.descendants().any(|it| it.kind() == Kind::Return && it.part(Part::Value).is_some());
    let is_python = node.source().syntax == Syntax::Python;
    match neighbours(node) {
        (None, None) if is_python => false,
        (_, None) => !gives_result || is_python,
        _ => true,
    }
}

/// The gap before a statement, and after it if it is the last of its block.
pub fn gaps_at(node: Node) -> Vec<Gap> {
    if !is_open(node) || node.kind() == Kind::If && node.role() == Some(Part::Else) {
        return Vec::new();
    }
    let is_last = !is_jump(node) && (is_bare_body(node) || neighbours(node).1.is_none());
    let sides = [false, true].into_iter().filter(|&is_after| is_last || !is_after);
    sides.map(|is_after| Gap { beside: node, is_after }).collect()
}

fn is_jump(node: Node) -> bool {
    matches!(node.kind(), Kind::Break | Kind::Continue | Kind::Return)
}

/// Whether code can stand beside this statement.
fn is_open(statement: Node) -> bool {
    let is_script = matches!(statement.source().syntax, Syntax::Python | Syntax::JavaScript);
    let owner = statement.ancestors().find(|it| matches!(it.kind(), Kind::Function | Kind::Class));
    let is_code = !matches!(
        statement.kind(),
        Kind::Other | Kind::Import | Kind::Function | Kind::Class | Kind::Directive | Kind::Macro
    );
    let is_labelled = statement.parent().is_some_and(|it| it.grammar_name() == "labeled_statement");
    is_code
        && statement.is_statement()
        && !is_labelled
        && !statement.has_error()
        && owner.map_or(is_script, |it| it.kind() == Kind::Function)
}

pub fn is_in_loop(node: Node) -> bool {
    let mut around = node.ancestors().take_while(|it| it.kind() != Kind::Function);
    around.any(|it| {
        it.kind().is_loop()
            && it.part(Part::Body).is_some_and(|body| body.span().contains(node.span()))
    })
}

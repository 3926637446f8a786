//! An amount that is handed out, but not counted: as lost, or as taken from the pile.

use super::gaps;
use super::proposals::Proposals;
use crate::fix::candidate::Gap;
use crate::source::{Kind, Node, Part, Symbol, Symbols, Syntax};

/// The target and the amount of a statement `target += amount` or `target -= amount`.
fn transfer(statement: Node) -> Option<(Node, Node)> {
    let update = statement.part(Part::Value).filter(|it| it.has_operator(&["+=", "-="]))?;
    let amount = update.part(Part::Value).filter(|it| !it.is_literal())?;
    Some((update.part(Part::Target)?, amount))
}

/// The numbers that `place` can change and that add amounts up, or that nothing changes yet.
fn counters<'a, 'b>(symbols: &'b Symbols<'a>, place: Node<'a>) -> Vec<&'b Symbol<'a>> {
    let adds_up =
        |it: &Symbol| it.changes().filter_map(Node::parent).any(|it| transfer(it).is_some());
    let numbers = symbols.visible(place).filter(|it| it.is_number() && it.is_assignable(place));
    let no_positions = numbers.filter(|it| it.name.twin().is_none());
    no_positions.filter(|it| it.is_never_updated() || adds_up(it)).collect()
}

/// Beside `a[r][c] += share` or `lost += share`, also takes the share off a rest, or adds it to a sum.
pub fn tally<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let Some((target, amount)) = transfer(node) else { return };
    if !gaps::is_code(node) || target.twin().is_some() {
        return;
    }
    for counter in counters(symbols, node).into_iter().map(Symbol::text) {
        if counter != target.text() && counter != amount.text() {
            for sign in ["+=", "-="] {
                let statement = format!("{counter} {sign} {}", amount.text());
                out.insert(Gap { beside: node, is_after: true }, statement, 1);
            }
        }
    }
}

/// Counts an amount that is added to a cell only if that is on the grid: in a new `else`, or before
/// the `continue` that skips it. The tallies that were skipped with it may be kept there too.
pub fn lost<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if node.kind() != Kind::If || !gaps::is_code(node) || node.part(Part::Else).is_some() {
        return;
    }
    let skips = node.exit_condition(&[Kind::Continue, Kind::Return]).is_some();
    let later = std::iter::successors(node.next(), |it| it.next());
    let skipped = if skips { later.collect() } else { node.body() };
    let transfers = Vec::from_iter(skipped.iter().copied().filter_map(transfer));
    let Some(&(_, amount)) = transfers.iter().find(|it| it.0.subscripts() > 0) else { return };
    // If the amount is only worked out among the skipped statements, it is worked out here again.
    let is_skipped = |value: &Node| skipped.iter().any(|it| value.statement() == Some(*it));
    let value = symbols.get(amount).and_then(|it| it.assigned().find(is_skipped)).unwrap_or(amount);
    if !symbols.can_move(value, node) {
        return;
    }
    let value = if value == amount { value.text().into() } else { symbols.as_integer(value) };
    let tallies =
        transfers.iter().filter(|it| it.0.kind() == Kind::Name && it.1.text() == amount.text());
    let tallies = Vec::from_iter(tallies.filter_map(|(target, _)| {
        Some(format!("{} {} {value}", target.text(), target.parent()?.operator_text()))
    }));
    for counter in counters(symbols, node).into_iter().filter(|it| it.text() != amount.text()) {
        let counted = vec![format!("{} += {value}", counter.text())];
        for statements in [counted.clone(), [counted, tallies.clone()].concat()] {
            match node.body().last() {
                Some(&beside) if skips => {
                    let is_inline = beside.is_bare_body() || !beside.starts_its_line();
                    let end = if node.source().syntax == Syntax::Python { "\n" } else { ";\n" };
                    let text = statements.join(if is_inline { "; " } else { end });
                    out.insert(Gap { beside, is_after: false }, text, 1);
                }
                _ => out.replace(node, with_else(node, &statements), 1),
            }
        }
    }
}

/// The `if` with an `else`, laid out as its body is.
fn with_else(node: Node, statements: &[String]) -> String {
    let (text, indent) = (node.text(), node.indent());
    let first = node.body().first().copied().filter(|it| it.starts_its_line());
    let space = first.map_or(" ".into(), |it| format!("\n{}", it.indent()));
    if node.source().syntax == Syntax::Python {
        let body = statements.join(if first.is_some() { &space } else { "; " });
        return format!("{text}\n{indent}else:{space}{body}");
    }
    let body = String::from_iter(statements.iter().map(|it| format!("{space}{it};")));
    match first {
        Some(_) if text.ends_with('}') => format!("{text} else {{{body}\n{indent}}}"),
        _ if statements.len() > 1 => format!("{text}\n{indent}else {{{body} }}"),
        _ => format!("{text}\n{indent}else{body}"),
    }
}

//! What the source alone says of a statement: its conditions, its operands, its tables.

use crate::follow::record::expression::{Chain, is_path};
use crate::source::{Kind, Node, Part};

/// The conditions that decide whether `node` runs in its function, from the nearest outwards, each
/// with the outcome that lets it.
pub fn guards(node: Node<'_>) -> Vec<(Node<'_>, bool)> {
    let mut guards = Vec::new();
    for inner in [node].into_iter().chain(node.ancestors()) {
        let Some(outer) = inner.parent().filter(|it| it.kind() != Kind::Function) else { break };
        if let Some(role @ (Part::Body | Part::Else)) = inner.role() {
            guards.extend(outer.part(Part::Condition).map(|it| (it, role == Part::Body)));
        }
        let earlier: Vec<_> = outer.children().take_while(|&it| it != inner).collect();
        let skips = earlier
            .iter()
            .rev()
            .filter_map(|&it| exit(it, &[Kind::Break, Kind::Continue, Kind::Return]));
        // A later one ends the rounds that are still to come.
        let later = outer
            .children()
            .skip(earlier.len() + 1)
            .filter(|_| outer.ancestors().any(|it| it.kind().is_loop()));
        let stops = later.filter_map(|it| exit(it, &[Kind::Break, Kind::Return]));
        guards.extend(skips.chain(stops).map(|condition| (condition, false)));
    }
    guards
}

/// The condition of an `if` that ends in a statement of one of these `kinds`.
fn exit<'a>(statement: Node<'a>, kinds: &[Kind]) -> Option<Node<'a>> {
    let body = statement.part(Part::Body).filter(|_| statement.kind() == Kind::If)?;
    let last = body.children().last().filter(|_| body.kind() == Kind::Block).unwrap_or(body);
    statement.part(Part::Condition).filter(|_| kinds.contains(&last.kind()))
}

/// Whether it is the condition of a `for`, or of a `while` that counts down.
pub fn is_counting(condition: Node<'_>) -> bool {
    let counts = || condition.descendants().any(|it| it.kind() == Kind::Update);
    condition.parent().is_some_and(|it| it.kind() == Kind::For || it.kind().is_loop() && counts())
}

/// The loops around `node` in its function, from the nearest outwards.
pub fn loops(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.ancestors().take_while(|it| it.kind() != Kind::Function).filter(|it| it.kind().is_loop())
}

/// The variables, subscripts and calls that an expression is made of, but not their indexes.
pub fn operands(node: Node<'_>) -> Vec<Node<'_>> {
    if is_path(node) || Chain::of(node).is_some() {
        return vec![node];
    }
    let inside = node.children().filter(|it| !matches!(it.role(), Some(Part::Name | Part::Type)));
    let call = (node.kind() == Kind::Call).then_some(node);
    call.into_iter().chain(inside.flat_map(operands)).collect()
}

/// Whether an expression only hands a value on, or reads the input.
pub fn is_plain(node: Node<'_>) -> bool {
    let computes = match node.kind() {
        Kind::Binary | Kind::Conditional | Kind::Slice | Kind::Update => true,
        Kind::Unary | Kind::Number | Kind::Boolean => true,
        Kind::Call => ["max", "min", "zip", "reversed"].iter().any(|name| node.is_named(name)),
        _ => false,
    };
    let is_position = |it: &Node<'_>| it.role() == Some(Part::Index) && it.kind() != Kind::Slice;
    !computes && node.children().filter(|it| !is_position(it)).all(is_plain)
}

/// Whether it makes a new grid, row by row.
pub fn is_blank_or_copy(value: Node<'_>) -> bool {
    let row = value.part(Part::Body).filter(|_| value.kind() == Kind::Comprehension);
    value.kind() == Kind::New && value.part(Part::Value).is_none()
        || row.is_some_and(|row| {
            row.descendants().any(|it| matches!(it.kind(), Kind::Slice | Kind::List))
        })
}

/// The table that `value` writes out, if it does.
pub fn table(value: Node<'_>) -> Option<Node<'_>> {
    let value = value.part(Part::Value).filter(|_| value.kind() == Kind::New).unwrap_or(value);
    let is_listed = matches!(value.kind(), Kind::List | Kind::Tuple | Kind::Dictionary);
    (is_listed && value.children().count() > 1).then_some(value)
}

/// The entry of `table` at `indexes`, as far as the source writes it out.
pub fn entry<'a>(table: Node<'a>, indexes: &[i64]) -> Node<'a> {
    let Some((&index, rest)) = indexes.split_first() else { return table };
    let mut entries = table.children();
    let found = match table.kind() {
        Kind::Dictionary => {
            let has_key = |pair: &Node<'_>| {
                pair.part(Part::Name).is_some_and(|key| key.text() == index.to_string())
            };
            entries.find(has_key).and_then(|pair| pair.part(Part::Value))
        }
        Kind::List | Kind::Tuple => {
            let from_start =
                if index < 0 { index + table.children().count() as i64 } else { index };
            usize::try_from(from_start).ok().and_then(|index| entries.nth(index))
        }
        _ => None,
    };
    found.map_or(table, |found| entry(found, rest))
}

/// The numbers that an entry lists, if it is nothing else.
pub fn numbers(entry: Node<'_>) -> Option<Vec<f64>> {
    entry.children().map(|number| number.text().parse().ok()).collect()
}

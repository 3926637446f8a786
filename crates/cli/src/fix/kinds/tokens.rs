//! Edits of one token: an operator, a keyword, a number or a sign.

use super::proposals::Proposals;
use crate::fix::candidate::Change;
use crate::source::{Kind, Node, Part, Symbols, Syntax};

/// Words, those that they are often typed for, and those that they seldom are.
const WORDS: &[(&str, &str, &str)] = &[
    ("< <= > >=", "< <= > >=", "== !="),
    ("== !=", "== !=", "< <= > >="),
    ("=== !==", "=== !==", "< <= > >="),
    ("&& ||", "&& ||", ""),
    ("and or", "and or", ""),
    ("+ -", "+ -", "*"),
    ("* / // %", "* / // %", "+ - **"),
    ("** ^ << >>", "** << >>", "*"),
    ("= += -= *=", "= += -=", "*="),
    ("++ --", "++ --", ""),
    ("break continue", "break continue", ""),
    ("true false", "true false", ""),
    ("True False", "True False", ""),
    ("max min", "max min", ""),
];

/// The numbers that the three problems and their tables are made of.
const WHOLE_NUMBERS: [i64; 12] = [0, 1, 2, -1, -2, 3, 4, 5, 7, 8, 10, 100];
const SHARES: [&str; 5] = ["0.01", "0.02", "0.05", "0.07", "0.1"];

pub fn word<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let syntax = node.source().syntax;
    let is_statement = node.is_in(&[Kind::Statement]);
    let is_numeric = symbols.is_number(node.children().next().unwrap_or(node));
    let beside = [node.parent(), node.part(Part::Value)];
    let is_chained = beside.iter().flatten().any(|it| it.kind() == Kind::Assignment);
    let operator = node.operator().unwrap_or(node);
    let words = match (node.kind(), operator.text()) {
        (Kind::Binary, "==") if is_statement => return out.replace(operator, "=", 0),
        (Kind::Binary, "in") => return out.replace(operator, "not in", 0),
        (Kind::Binary, "not in") => return out.replace(operator, "in", 0),
        (Kind::Binary, _) if is_statement || node.is_text() => return,
        (Kind::Assignment, "=") if node.is_test() => return out.replace(operator, "==", 0),
        (Kind::Assignment, _) if !is_numeric || node.part(Part::Type).is_some() => return,
        (Kind::Assignment, _) if is_chained => return,
        (Kind::Boolean, _) if node.role() == Some(Part::Condition) => return,
        (Kind::Break, _) if !node.is_in_loop() => return,
        (Kind::Binary | Kind::Assignment | Kind::Update | Kind::Break | Kind::Continue, _) => {
            node.tokens().collect()
        }
        (Kind::Call, _) => Vec::from_iter(node.name()),
        (Kind::Boolean, _) => vec![node],
        _ => return,
    };
    let builds = |other: &&str| match *other {
        "//" | "**" => syntax == Syntax::Python,
        "%" | "<<" | ">>" => !symbols.has_fraction(node),
        "<" | ">" | "<=" | ">=" => is_numeric || syntax != Syntax::Java,
        _ => true,
    };
    for word in words {
        let rows = WORDS.iter().filter(|row| row.0.split(' ').any(|it| it == word.text()));
        for (others, cost) in rows.flat_map(|row| [(row.1, 0), (row.2, 2)]) {
            for other in others.split_whitespace().filter(builds) {
                out.replace(word, other, cost);
            }
        }
    }
}

pub fn number<'a>(_: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let Some(parent) = node.parent().filter(|parent| node.is_literal() && !parent.is_literal())
    else {
        return;
    };
    let Ok(own) = node.text().parse::<i32>().map(i64::from) else {
        return SHARES.into_iter().for_each(|share| out.replace(node, share, 0));
    };
    // Nobody writes `a + -1` or `a - 0`.
    let is_term = node.role() == Some(Part::Right) && parent.has_operator(&["+", "-"]);
    let must_be_positive = is_term || parent.has_operator(&["**"]);
    let near = [own + 1, own - 1, -own].map(|number| (number, 0));
    let is_small = |it: Node| it.text().parse::<i8>().is_ok_and(|it| (-3..=3).contains(&it));
    let is_offset = parent.is_table_of_numbers() && parent.children().all(is_small);
    let far = WHOLE_NUMBERS.into_iter().filter(|&it| it <= 3 || !is_offset);
    let far_cost = if parent.is_table_of_numbers() { 4 } else { 6 };
    for (number, cost) in near.into_iter().chain(far.map(|number| (number, far_cost))) {
        if number > 0 || !must_be_positive {
            out.replace(node, number.to_string(), cost);
        }
    }
}

/// Drops or adds a minus or a `not`, or moves a minus to a value beside it.
pub fn sign<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let minus = |node: Node<'a>| Change::Replace(node, format!("-{}", node.text()));
    let is_operand = |it: Node| {
        matches!(
            it.kind(),
            Kind::Name | Kind::Subscript | Kind::Field | Kind::Call | Kind::Parentheses
        )
    };
    let takes_minus = |&it: &Node| {
        let starts_value = it.is_in(&[Kind::Assignment, Kind::Declarator, Kind::Tuple, Kind::List]);
        is_operand(it) && starts_value && it.is_read() && symbols.is_number(it)
    };
    if is_operand(node) && node.is_test() {
        return out.replace(node, [node.source().syntax.words().not, node.text()].concat(), 0);
    }
    if takes_minus(&node) {
        return out.add([minus(node)], 2);
    }
    let is_signed = node.kind() == Kind::Unary && matches!(node.operator_text(), "-" | "!" | "not");
    let Some(value) = node.part(Part::Value) else { return };
    if !is_signed || node.is_literal() {
        return;
    }
    let dropped = Change::Replace(node, value.text().into());
    out.add([dropped.clone()], 0);
    let ("-", Some(statement)) = (node.operator_text(), node.statement()) else { return };
    let near = statement.previous().into_iter().chain([statement]).chain(statement.next());
    for other in near.flat_map(Node::descendants).filter(takes_minus).take(12) {
        out.add([dropped.clone(), minus(other)], 1);
    }
}

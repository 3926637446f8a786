//! Edits of one token: an operator, a keyword, a number or a sign.

use super::{Done, Proposals};
use crate::fix::candidate::Change;
use crate::fix::shapes::*;
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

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

pub fn word<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let syntax = node.source().syntax;
    let is_statement = is_in(node, &[Kind::Statement]);
    let is_numeric = variables.is_number(node.children().next().unwrap_or(node));
    let beside = [node.parent(), node.part(Part::Value)];
    let is_chained = beside.iter().flatten().any(|it| it.kind() == Kind::Assignment);
    let words = match (node.kind(), operator(node)) {
        (Kind::Binary, "==") if is_statement => return out.replace(node.operator()?, "=", 0),
        (Kind::Binary, "in") => return out.replace(node.operator()?, "not in", 0),
        (Kind::Binary, "not in") => return out.replace(node.operator()?, "in", 0),
        (Kind::Binary, _) if is_statement || is_text(node) => return None,
        (Kind::Assignment, "=") if is_test(node) => return out.replace(node.operator()?, "==", 0),
        (Kind::Assignment, _) if !is_numeric || node.part(Part::Type).is_some() => return None,
        (Kind::Assignment, _) if is_chained => return None,
        (Kind::Boolean, _) if node.role() == Some(Part::Condition) => return None,
        (Kind::Break, _) if !is_in_loop(node) => return None,
        (Kind::Binary | Kind::Assignment | Kind::Update | Kind::Break | Kind::Continue, _) => {
            node.tokens().collect()
        }
        (Kind::Call, _) => vec![node.name()?],
        (Kind::Boolean, _) => vec![node],
        _ => return None,
    };
    let builds = |other: &&str| match *other {
        "//" | "**" => syntax == Syntax::Python,
        "%" | "<<" | ">>" => !variables.has_fraction(node),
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
    None
}

pub fn number<'a>(_: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let parent = node.parent().filter(|&parent| is_literal(node) && !is_literal(parent))?;
    let Ok(own) = node.text().parse::<i32>().map(i64::from) else {
        return SHARES.iter().find_map(|&share| out.replace(node, share, 0));
    };
    let takes_no_sign = node.role() == Some(Part::Right) && matches!(operator(parent), "+" | "-")
        || operator(parent) == "**";
    let near = [own + 1, own - 1, -own].map(|number| (number, 0));
    for (number, cost) in near.into_iter().chain(WHOLE_NUMBERS.map(|number| (number, 4))) {
        if number >= 0 || !takes_no_sign {
            out.replace(node, number.to_string(), cost);
        }
    }
    None
}

/// Drops or adds a minus or a `not`, or moves a minus to a value beside it.
pub fn sign<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let minus = |node: Node<'a>| Change::Replace(node, format!("-{}", node.text()));
    let is_operand = |it: Node| {
        matches!(
            it.kind(),
            Kind::Name | Kind::Subscript | Kind::Field | Kind::Call | Kind::Parentheses
        )
    };
    let takes_minus = |&it: &Node| {
        let starts_value =
            is_in(it, &[Kind::Assignment, Kind::Declarator, Kind::Tuple, Kind::List]);
        is_operand(it) && starts_value && is_read(it) && variables.is_number(it)
    };
    if is_operand(node) && is_test(node) {
        return out.replace(node, [node.source().syntax.words().not, node.text()].concat(), 0);
    }
    if takes_minus(&node) {
        return out.add([minus(node)], 2);
    }
    let is_signed = node.kind() == Kind::Unary && matches!(operator(node), "-" | "!" | "not");
    let value = node.part(Part::Value).filter(|_| is_signed && !is_literal(node))?;
    let dropped = Change::Replace(node, value.text().into());
    out.add([dropped.clone()], 0);
    let statement = node.statement().filter(|_| operator(node) == "-")?;
    let near = statement.previous().into_iter().chain([statement]).chain(statement.next());
    for other in near.flat_map(Node::descendants).filter(takes_minus).take(12) {
        out.add([dropped.clone(), minus(other)], 1);
    }
    None
}

//! Edits of one token: an operator, a keyword, a number or a sign.

use crate::fix::candidate::{Candidate, Change, neighbours};
use crate::fix::variables::{Variables, is_text};
use crate::source::{Kind, Node, Part, Syntax};

/// A word, those that it is often typed for, and those that it seldom is.
const WORDS: &[(&str, &str, &str)] = &[
    ("<", "<= >", ">= == !="),
    ("<=", "< >=", "> == !="),
    (">", ">= <", "<= == !="),
    (">=", "> <=", "< == !="),
    ("==", "!=", "> < >= <="),
    ("!=", "==", "> < >= <="),
    ("===", "!==", "> < >= <="),
    ("!==", "===", "> < >= <="),
    ("&&", "||", ""),
    ("||", "&&", ""),
    ("and", "or", ""),
    ("or", "and", ""),
    ("+", "-", "*"),
    ("-", "+", "*"),
    ("*", "+", "/ // ** % -"),
    ("/", "// % *", "-"),
    ("//", "% *", "/ -"),
    ("%", "/ //", "* +"),
    ("**", "*", "<<"),
    ("^", "**", "<<"),
    ("<<", ">>", "*"),
    (">>", "<<", ""),
    ("=", "+= -=", ""),
    ("+=", "= -=", "*="),
    ("-=", "+= =", ""),
    ("*=", "+=", "="),
    ("++", "--", ""),
    ("--", "++", ""),
    ("break", "continue", ""),
    ("continue", "break", ""),
    ("true", "false", ""),
    ("false", "true", ""),
    ("True", "False", ""),
    ("False", "True", ""),
    ("max", "min", ""),
    ("min", "max", ""),
];

/// The numbers that the three problems and their tables are made of.
const WHOLE_NUMBERS: &str = "0 1 2 -1 -2 3 4 5 7 8 10 100";
const SHARES: &str = "0.01 0.02 0.05 0.07 0.1";

pub fn word<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let syntax = node.source().syntax;
    let is_numeric = node.children().any(|child| variables.is_number(child));
    let is_whole_statement = node.parent().is_some_and(|it| it.kind() == Kind::Statement);
    let words = match node.kind() {
        Kind::Boolean => vec![node],
        Kind::Call => node.name().into_iter().collect(),
        Kind::Break | Kind::Continue if node.ancestors().any(|it| it.kind().is_loop()) => {
            node.tokens().collect()
        }
        Kind::Assignment
            if !node.children().all(|it| variables.is_number(it) || it.kind() == Kind::Call) =>
        {
            Vec::new()
        }
        Kind::Binary if is_whole_statement || is_text(node) => Vec::new(),
        Kind::Binary | Kind::Assignment | Kind::Update => node.tokens().collect(),
        _ => Vec::new(),
    };
    let is_known = |other: &&str| match *other {
        "//" | "**" => syntax == Syntax::Python,
        "%" => !variables.has_fraction(node),
        "<" | ">" | "<=" | ">=" => is_numeric || syntax != Syntax::Java,
        _ => true,
    };
    let mut candidates = Vec::new();
    for word in words {
        for &(_, often, seldom) in WORDS.iter().filter(|row| row.0 == word.text()) {
            for (others, cost) in [(often, 0), (seldom, 2)] {
                let others = others.split_whitespace().filter(is_known);
                candidates
                    .extend(others.map(|other| Candidate::replace(word, other).costing(cost)));
            }
        }
    }
    let other = match (node.kind(), node.operator().map(Node::text)) {
        (Kind::Binary, Some("==")) if is_whole_statement => "=",
        (Kind::Assignment, Some("=")) if node.role() == Some(Part::Condition) => "==",
        (Kind::Binary, Some("in")) => "not in",
        (Kind::Binary, Some("not in")) => "in",
        _ => return candidates,
    };
    candidates.extend(node.operator().map(|operator| Candidate::replace(operator, other)));
    candidates
}

pub fn number<'a>(_: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let is_inside_one = node.parent().is_some_and(|it| is_literal(it));
    if !is_literal(node) || is_inside_one {
        return Vec::new();
    }
    let (near, usual) = match node.text().parse::<i32>().map(i64::from) {
        Ok(number) => (vec![number + 1, number - 1, -number], WHOLE_NUMBERS),
        Err(_) => (Vec::new(), SHARES),
    };
    let may_be_negative = node.role() != Some(Part::Right)
        || node.parent().and_then(Node::operator).is_some_and(|it| !matches!(it.text(), "+" | "-"));
    let near = near.into_iter().map(|number| (number.to_string(), 0));
    let cost = if usual == SHARES { 0 } else { 4 };
    let all = near.chain(usual.split(' ').map(|number| (number.into(), cost)));
    let fitting = all.filter(|(text, _)| may_be_negative || !text.starts_with('-'));
    fitting.map(|(text, cost)| Candidate::replace(node, text).costing(cost)).collect()
}

/// Whether it is a number, with its sign.
pub fn is_literal(node: Node) -> bool {
    matches!(node.kind(), Kind::Number | Kind::Unary) && node.text().parse::<f64>().is_ok()
}

/// Drops or adds a minus or a `not`, or moves a minus to the value beside it.
pub fn sign<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let not = node.source().syntax.words().not;
    let operator = node.operator().map_or("", Node::text);
    let minus = |node: Node<'a>| Change::Replace(node, format!("-{}", node.text()));
    match (node.kind(), node.part(Part::Value)) {
        (Kind::Unary, Some(value))
            if matches!(operator, "-" | "!" | "not") && !is_literal(node) =>
        {
            let dropped = Change::Replace(node, value.text().into());
            let (before, after) = neighbours(node.statement().unwrap_or(node));
            let near =
                before.into_iter().chain(node.statement()).chain(after).flat_map(Node::descendants);
            let others = near.filter(|&it| {
                operator == "-" && !node.span().contains(it.span()) && takes_minus(variables, it)
            });
            let moved =
                others.take(12).map(|it| Candidate::of([dropped.clone(), minus(it)]).costing(1));
            moved.chain([Candidate::of([dropped.clone()])]).collect()
        }
        _ if takes_minus(variables, node) => vec![Candidate::of([minus(node)]).costing(2)],
        (Kind::Name | Kind::Subscript | Kind::Call | Kind::Parentheses, _)
            if super::guards::is_test(node) =>
        {
            vec![Candidate::replace(node, format!("{not}{}", node.text()))]
        }
        _ => Vec::new(),
    }
}

fn takes_minus(variables: &Variables, node: Node) -> bool {
    let is_operand = matches!(node.kind(), Kind::Name | Kind::Subscript | Kind::Field);
    let is_entry = node.parent().is_some_and(|it| matches!(it.kind(), Kind::Tuple | Kind::List));
    let is_first = is_entry || matches!(node.role(), Some(Part::Value | Part::Argument));
    let is_signed = node.parent().is_some_and(|it| it.kind() == Kind::Unary);
    is_operand && is_first && !is_signed && super::terms::is_read(node) && variables.is_number(node)
}

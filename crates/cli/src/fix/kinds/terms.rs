//! Edits of an expression's parts: its terms, and the entries of a table.

use std::iter::once;

use super::tokens::is_literal;
use crate::fix::candidate::{Candidate, Change, leaves, neighbours};
use crate::fix::variables::{self, Variables, is_text, whole_target};
use crate::source::{Kind, Node, Part, Syntax};

/// How many entries apart two may be that are swapped.
const FARTHEST: usize = 8;

/// Whether `node` is no variable that is being set, and no name of a field.
pub fn is_read(node: Node) -> bool {
    !matches!(whole_target(node).role(), Some(Part::Target | Part::Name | Part::Parameter))
}

pub fn is_table(node: Node) -> bool {
    matches!(node.kind(), Kind::List | Kind::Tuple) && leaves(node).into_iter().all(is_literal)
}

/// Two indexes, arguments, operands or entries, or two whole tables.
pub fn swapped<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let mut pairs = Vec::from_iter(
        variables::pair(node)
            .filter(|pair| pair.iter().all(|&it| variables.is_number(it)))
            .map(|pair| (pair, 0)),
    );
    if node.kind() == Kind::Binary
        && node.operator().is_some_and(|it| matches!(it.text(), "-" | "/" | "//" | "<<" | "**"))
    {
        let operands = node.part(Part::Left).zip(node.part(Part::Right));
        pairs.extend(
            operands.filter(|it| variables.is_number(it.0)).map(|(left, right)| ([left, right], 0)),
        );
    }
    if let Some(table) = node.parent().filter(|&it| is_table(it)) {
        let later = table.children().skip_while(|&it| it != node).skip(1).take(FARTHEST);
        pairs.extend(later.zip(0..).map(|(other, gap)| ([node, other], gap.min(3))));
    }
    let is_whole = |it: &Node| is_table(*it) && it.role() == Some(Part::Value);
    if is_whole(&node) {
        let later = node.source().nodes().filter(|it| it.span().start > node.span().start);
        pairs.extend(later.filter(is_whole).take(1).map(|other| ([node, other], 1)));
    }
    let swap = |([one, other], cost): ([Node<'a>; 2], u32)| {
        let (one, other) = (leaves(one), leaves(other));
        let differing = one.iter().zip(&other).filter(|(a, b)| a.text() != b.text());
        let changes = differing.flat_map(|(&a, &b)| {
            [Change::Replace(a, b.text().into()), Change::Replace(b, a.text().into())]
        });
        (one.len() == other.len()).then(|| Candidate::of(changes).costing(cost))
    };
    pairs.into_iter().filter_map(swap).collect()
}

pub fn dropped_entry<'a>(_: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let Some(table) = node.parent().filter(|&it| is_table(it) && it.children().count() > 4) else {
        return Vec::new();
    };
    let mut candidates = vec![Candidate::of([Change::DropEntry(node)])];
    // Where a list is a value like any other, its length may count.
    if matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript) {
        let text = crate::fix::candidate::edited(table, candidates[0].edits());
        candidates = vec![Candidate::replace(table, text)];
    }
    candidates
}

pub fn dropped<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let operands = Vec::from_iter(node.children());
    let text = |first: Node<'a>, last: Node<'a>| {
        &node.source().text()[first.span().to(last.span()).range()]
    };
    let kept = match operands[..] {
        _ if node.kind() != Kind::Binary => Vec::new(),
        [first, middle, last] => vec![text(first, middle), text(middle, last)],
        [left, right] if crate::fix::switch::is_logical(node) || variables.is_number(node) => {
            vec![left.text(), right.text()]
        }
        _ => Vec::new(),
    };
    kept.into_iter().map(|text| Candidate::replace(node, text)).collect()
}

/// `- 1`, `+ n`, `% n` and the like, and the parentheses of `(a + b) % n`.
pub fn added<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let Some(parent) = node.parent().filter(|_| is_read(node) && !is_literal(node)) else {
        return Vec::new();
    };
    let is_sum = |it: Node| {
        it.kind() == Kind::Binary && it.operator().is_some_and(|it| matches!(it.text(), "+" | "-"))
    };
    let is_operand = variables.is_number(parent)
        && parent.kind() != Kind::Parentheses
        && node.role() != Some(Part::Index);
    let is_number = variables.is_number(node)
        || node.kind() == Kind::Call && ["len", "int", "size"].iter().any(|it| node.is_named(it));
    let is_input = parent.kind() == Kind::Binary && is_text(parent) && parent.text().contains(">>")
        || parent.text().starts_with('&');
    if !is_number
        || node.role() == Some(Part::Object)
        || is_input
        || is_sum(parent)
        || super::guards::is_test(node)
    {
        return Vec::new();
    }
    let text = node.text();
    let grouped = if is_sum(node) { format!("({text})") } else { text.into() };
    let mut sums = vec![(format!("{text} - 1"), 0), (format!("{text} + 1"), 0)];
    let mut others = Vec::new();
    for other in variables.visible(node).filter(|it| it.is_single() && variables.is_number(it.name))
    {
        let is_near =
            once(&other.name).chain(&other.uses).any(|it| it.line().abs_diff(node.line()) <= 2);
        let cost = if other.uses.is_empty() { 0 } else { 5 - u32::from(is_near) };
        let name = other.text();
        sums.extend([format!("{text} + {name}"), format!("{text} - {name}")].map(|it| (it, cost)));
        others.push((format!("{grouped} * {name}"), cost + 1));
        if !variables.has_fraction(node) && !variables.has_fraction(other.name) {
            others.push((format!("{grouped} % {name}"), cost + 1));
        }
    }
    if let (true, Some(left), Some(right)) =
        (is_sum(node), node.part(Part::Left), node.part(Part::Right))
        && let Some(factor) = right.part(Part::Left)
    {
        let (first, rest) = text.split_at(factor.span().end - left.span().start);
        others.push((format!("({first}){rest}"), 0));
    }
    let sums = sums
        .into_iter()
        .map(|(sum, cost)| if is_operand { (format!("({sum})"), cost + 1) } else { (sum, cost) });
    sums.chain(others).map(|(text, cost)| Candidate::replace(node, text).costing(cost)).collect()
}

/// `best = max(best, size)` for `best = size`, and `max(0, ice - 1)` for `ice - 1`.
pub fn maximum<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let Some(assignment) = node
        .parent()
        .filter(|it| it.kind() == Kind::Assignment && node.role() == Some(Part::Value))
    else {
        return Vec::new();
    };
    let Some(target) = neighbours(node).0.filter(|&it| {
        variables.is_number(it) && !is_literal(node) && node.kind() != Kind::Assignment
    }) else {
        return Vec::new();
    };
    let (target, value) = (target.text(), node.text());
    let source = node.source();
    let has_max = source.text().contains("using namespace std")
        && !source.text().contains("long")
        && !variables.has_fraction(assignment)
        && variables.all.iter().all(|it| it.text() != "max");
    let larger = |one: &str| match source.syntax {
        Syntax::Python => format!("max({one}, {value})"),
        Syntax::Cpp if has_max => format!("max({one}, {value})"),
        Syntax::C | Syntax::Cpp => format!("{one} > {value} ? {one} : {value}"),
        Syntax::Java | Syntax::JavaScript => format!("Math.max({one}, {value})"),
    };
    let assigned = |one| Candidate::replace(assignment, format!("{target} = {}", larger(one)));
    let is_plain = assignment.operator().is_some_and(|it| it.text() == "=");
    once(assigned(target)).chain(is_plain.then(|| assigned("0").costing(3))).collect()
}

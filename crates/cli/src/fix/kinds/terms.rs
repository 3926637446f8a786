//! Edits of an expression's parts: its terms, and the entries of a table.

use super::{Done, Proposals};
use crate::fix::candidate::{Change, edited};
use crate::fix::shapes::*;
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

/// How many entries apart two may be that are swapped.
const FARTHEST: usize = 8;
/// How many lines away a term may be that another is modelled on.
const NEAR: usize = 2;
/// What is often left off the end of an expression, and its cost.
const ENDINGS: [(&str, u32); 8] = [
    ("- 1", 0),
    ("+ 1", 0),
    ("- 2", 3),
    ("+ 2", 4),
    ("* 2", 4),
    ("/ 2", 4),
    ("% 4", 4),
    ("/ 100", 5),
];

/// Two indexes, arguments, operands or entries.
pub fn swapped<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let mut swap = |one, other, cost| {
        let (one, other) = (leaves(one), leaves(other));
        let put = |(&at, from): (&Node<'a>, &Node)| Change::Replace(at, from.text().into());
        let changes = one.iter().zip(&other).chain(other.iter().zip(&one));
        let changes = changes.filter(|(at, from)| at.text() != from.text()).map(put);
        if one.len() == other.len() {
            out.add(changes, cost);
        }
    };
    if let Some(table) = node.parent().filter(|&it| is_table(it)) {
        let later = table.children().skip_while(|&it| it != node).skip(1).take(FARTHEST);
        later.zip(0..).for_each(|(other, between)| swap(node, other, between.min(3)));
    }
    if matches!(operator(node), "-" | "/" | "//" | "<<" | "**")
        && variables.is_number(node)
        && node.kind() == Kind::Binary
    {
        swap(node.part(Part::Left)?, node.part(Part::Right)?, 0);
    }
    if let Some([first, second]) =
        pair(node).filter(|it| it.map(|it| variables.is_number(it)) == [true; 2])
    {
        swap(first, second, 0);
    }
    None
}

pub fn dropped_entry<'a>(_: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let table = node.parent().filter(|&it| is_table(it) && it.children().count() > 4)?;
    let change = Change::DropEntry(node);
    match node.source().syntax {
        // A list is a value like any other there, and its length may count.
        Syntax::Python | Syntax::JavaScript => {
            out.replace(table, edited(table, [change.edit()]), 0)
        }
        _ => out.add([change], 0),
    }
}

pub fn dropped<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let operands = Vec::from_iter(node.children().map(Node::span));
    let kept = match operands[..] {
        _ if node.kind() != Kind::Binary => return None,
        [first, middle, last] => [first.to(middle), middle.to(last)],
        [left, right] if node.is_logical() || variables.is_number(node) => [left, right],
        _ => return None,
    };
    kept.iter().find_map(|span| out.replace(node, &node.source().text()[span.range()], 0))
}

/// `- 1`, `+ n`, `% n` and the like, or a term like one that stands near.
pub fn added<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let parent = node.parent().filter(|&it| operator(it) != "+" || !is_text(it))?;
    if !variables.is_number(node) || !is_read(node) || is_literal(node) || is_test(node) {
        return None;
    }
    let mut endings = Vec::from(ENDINGS.map(|(ending, cost)| (ending.to_owned(), cost)));
    for other in variables.visible(node).filter(|it| it.is_number()) {
        let cost =
            if other.uses.is_empty() { 0 } else { 5 - u32::from(other.is_named_near(node, NEAR)) };
        endings.extend(["+", "-", "*", "%"].map(|sign| (format!("{sign} {}", other.text()), cost)));
    }
    let is_term = |&it: &Node| it.role() == Some(Part::Right) && lines_apart(it, node) <= NEAR;
    for term in function_of(node).descendants().filter(is_term) {
        let Some(model) = term.parent().filter(|&it| variables.is_number(it)) else { continue };
        if variables.can_move(term, node) && !variables.has_fraction(term) {
            let texts = variables.twins(term, node).into_iter().chain([term.text().into()]);
            endings.extend(texts.map(|text| (format!("{} {text}", operator(model)), 2)));
        }
    }

    let is_sum = |it: Node| it.kind() == Kind::Binary && matches!(operator(it), "+" | "-");
    let is_operand =
        matches!(parent.kind(), Kind::Binary | Kind::Unary) && variables.is_number(parent);
    let (text, has_fraction) = (node.text(), variables.has_fraction(node));
    for (mut ending, cost) in endings {
        if node.source().syntax == Syntax::Python && ending.starts_with("/ ") {
            ending.insert(0, '/');
        }
        match (&ending[..1], is_operand) {
            ("+" | "-", true) if is_sum(parent) => None,
            ("+" | "-", true) => out.replace(node, format!("({text} {ending})"), cost + 1),
            ("+" | "-", false) => out.replace(node, format!("{text} {ending}"), cost),
            ("%" | "<", _) if has_fraction || variables.has_fraction(parent) => None,
            _ if is_sum(node) => out.replace(node, format!("({text}) {ending}"), cost + 1),
            _ => out.replace(node, format!("{text} {ending}"), cost + 1),
        };
    }
    // `(a + b) % n` for `a + b % n`.
    let factor = node.part(Part::Right).filter(|_| is_sum(node))?.part(Part::Left)?;
    let (sum, rest) = text.split_at(factor.span().end - node.span().start);
    out.replace(node, format!("({sum}){rest}"), 0)
}

/// `best = max(best, size)` for `best = size`.
pub fn maximum<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let target = node.part(Part::Target).filter(|_| node.kind() == Kind::Assignment)?;
    let value = node.part(Part::Value).filter(|it| !is_literal(*it) && it.kind() != node.kind())?;
    let (best, value) = (Some(target).filter(|&it| variables.is_number(it))?.text(), value.text());
    let source = node.source();
    // C++'s takes two of one type.
    let has_max = source.text().contains("using namespace std")
        && variables.all.iter().all(|it| it.text() != "max" && !it.declared_type.contains("long"))
        && !variables.has_fraction(node);
    let larger = match source.syntax {
        Syntax::C | Syntax::Cpp if !has_max => format!("{best} > {value} ? {best} : {value}"),
        Syntax::Java | Syntax::JavaScript => format!("Math.max({best}, {value})"),
        _ => format!("max({best}, {value})"),
    };
    out.replace(node, format!("{best} = {larger}"), 0)
}

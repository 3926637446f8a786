//! Edits of an expression's parts: its terms, and the entries of a table.

use super::proposals::Proposals;
use crate::fix::candidate::Change;
use crate::source::{Kind, Node, Part, Symbols, Syntax};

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
pub fn swapped<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let mut swap = |one: Node<'a>, other: Node<'a>, cost| {
        let (one, other) = (one.entries(), other.entries());
        let put = |(&at, from): (&Node<'a>, &Node)| Change::Replace(at, from.text().into());
        let changes = one.iter().zip(&other).chain(other.iter().zip(&one));
        let changes = changes.filter(|(at, from)| at.text() != from.text()).map(put);
        if one.len() == other.len() {
            out.add(changes, cost);
        }
    };
    if node.parent().is_some_and(Node::is_table_of_numbers) {
        let later = std::iter::successors(node.next(), |it| it.next()).take(FARTHEST);
        later.zip(0..).for_each(|(other, between)| swap(node, other, between.min(3)));
    }
    if matches!(node.operator_text(), "-" | "/" | "//" | "<<" | "**")
        && symbols.is_number(node)
        && let (Some(left), Some(right)) = (node.part(Part::Left), node.part(Part::Right))
    {
        swap(left, right, 0);
    }
    if let Some([first, second]) =
        node.pair().filter(|it| it.map(|it| symbols.is_number(it)) == [true; 2])
    {
        swap(first, second, 0);
    }
}

pub fn dropped<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let operands = Vec::from_iter(node.children().map(Node::span));
    let kept = match operands[..] {
        _ if node.kind() != Kind::Binary => return,
        [first, middle, last] => [first.to(middle), middle.to(last)],
        [left, right] if node.is_logical() || symbols.is_number(node) => [left, right],
        _ => return,
    };
    for span in kept {
        let text = &node.source().text()[span.range()];
        // `n` for `(n - 1)`.
        let brackets = node.parent().filter(|it| it.kind() == Kind::Parentheses);
        let is_word = text.chars().all(char::is_alphanumeric);
        let is_off_by_one =
            [" + 1", " - 1"].iter().any(|it| node.text().strip_suffix(it) == Some(text));
        out.replace(
            if is_word { brackets.unwrap_or(node) } else { node },
            text,
            u32::from(!is_off_by_one),
        );
    }
}

/// `- 1`, `+ n`, `% n` and the like, or a term like one that stands near.
pub fn added<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let Some(parent) = node.parent().filter(|it| it.operator_text() != "+" || !it.is_text()) else {
        return;
    };
    if !symbols.is_number(node) || !node.is_read() || node.is_literal() || node.is_test() {
        return;
    }
    let mut endings = Vec::from(ENDINGS.map(|(ending, cost)| (ending.to_owned(), cost)));
    for other in symbols.visible(node).filter(|it| it.is_number()) {
        let cost =
            if other.uses.is_empty() { 0 } else { 5 - u32::from(other.is_named_near(node, NEAR)) };
        endings.extend(["+", "-", "*", "%"].map(|sign| (format!("{sign} {}", other.text()), cost)));
    }
    let is_term = |&it: &Node| it.role() == Some(Part::Right) && it.lines_from(node) <= NEAR;
    for term in node.function_or_file().descendants().filter(is_term) {
        let Some(model) = term.parent().filter(|&it| symbols.is_number(it)) else { continue };
        if symbols.can_move(term, node) && !symbols.has_fraction(term) {
            let texts = symbols.twins(term, node).into_iter().chain([term.text().into()]);
            endings.extend(texts.map(|text| (format!("{} {text}", model.operator_text()), 2)));
        }
    }

    let is_sum = |it: Node| it.kind() == Kind::Binary && matches!(it.operator_text(), "+" | "-");
    let is_operand =
        matches!(parent.kind(), Kind::Binary | Kind::Unary) && symbols.is_number(parent);
    let (text, has_fraction) = (node.text(), symbols.has_fraction(node));
    for (mut ending, cost) in endings {
        if node.source().syntax == Syntax::Python && ending.starts_with("/ ") {
            ending.insert(0, '/');
        }
        match (&ending[..1], is_operand) {
            ("+" | "-", true) if is_sum(parent) => {}
            ("+" | "-", true) => out.replace(node, format!("({text} {ending})"), cost + 1),
            ("+" | "-", false) => out.replace(node, format!("{text} {ending}"), cost),
            ("%" | "<", _) if has_fraction || symbols.has_fraction(parent) => {}
            _ if is_sum(node) => out.replace(node, format!("({text}) {ending}"), cost + 1),
            _ => out.replace(node, format!("{text} {ending}"), cost + 1),
        }
    }
    // `(a + b) % n` for `a + b % n`.
    if is_sum(node)
        && let Some(factor) = node.part(Part::Right).and_then(|it| it.part(Part::Left))
    {
        let (sum, rest) = text.split_at(factor.span().end - node.span().start);
        out.replace(node, format!("({sum}){rest}"), 0);
    }
}

/// `best = max(best, size)` for `best = size`.
pub fn maximum<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let (Some(best), Some(value)) = (node.part(Part::Target), node.part(Part::Value)) else {
        return;
    };
    let is_computed = !value.is_literal() && value.kind() != Kind::Assignment;
    if node.kind() != Kind::Assignment || !is_computed || !symbols.is_number(best) {
        return;
    }
    let (best, value, source) = (best.text(), value.text(), node.source());
    // C++'s `max` takes two values of one type.
    let has_max = source.text().contains("using namespace std")
        && symbols.all.iter().all(|it| it.text() != "max" && !it.declared_type.contains("long"))
        && !symbols.has_fraction(node);
    let larger = match source.syntax {
        Syntax::C | Syntax::Cpp if !has_max => format!("{best} > {value} ? {best} : {value}"),
        Syntax::Java | Syntax::JavaScript => format!("Math.max({best}, {value})"),
        _ => format!("max({best}, {value})"),
    };
    out.replace(node, format!("{best} = {larger}"), 0);
}

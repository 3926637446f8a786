//! From a candidate's changes to the code that a mutant schema chooses between.

use std::cmp::Reverse;
use std::iter::once;

use super::candidate::{Candidate, Change, Gap, dedented};
use crate::source::{Edit, Kind, Node, Part, Syntax};

/// About the length of the test that puts a choice in force.
const TEST_BYTES: usize = 14;

/// A part of a candidate, in a form that can be chosen while the program runs.
pub enum Choice<'a> {
    Expression(Node<'a>, String),
    Skip(Node<'a>),
    Statement(Gap<'a>, String),
}

impl<'a> Choice<'a> {
    pub fn node(&self) -> Node<'a> {
        match *self {
            Self::Expression(node, _) | Self::Skip(node) => node,
            Self::Statement(gap, _) => gap.beside,
        }
    }

    /// About how many bytes it adds to the source.
    pub fn size(&self) -> usize {
        match self {
            Self::Expression(_, text) | Self::Statement(_, text) => TEST_BYTES + text.len(),
            Self::Skip(_) => TEST_BYTES,
        }
    }
}

/// Where a schema has its choices.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Everywhere,
    /// For a program that does not build or behave with that: only where a choice can change
    /// neither the flow of control that the compiler sees nor a constant.
    PlainExpressions,
}

impl Reach {
    pub fn includes(self, choice: &Choice) -> bool {
        match (self, choice) {
            (Self::Everywhere, _) => true,
            (Self::PlainExpressions, Choice::Expression(node, _)) => !is_constant(*node),
            (Self::PlainExpressions, _) => false,
        }
    }
}

/// Whether the compiler may need the value of `node`.
pub fn is_constant(node: Node) -> bool {
    let has_word = |owner: Node, words: &[&str]| {
        let modifiers = owner.children().filter(|it| it.role().is_none());
        modifiers.flat_map(Node::words).any(|word| words.contains(&word.text()))
    };
    let is_c = node.source().syntax == Syntax::C;
    if is_c && node.enclosing(Kind::Function).is_none() && node.kind() != Kind::Function {
        return true;
    }
    once(node).chain(node.ancestors()).any(|owner| match owner.kind() {
        Kind::Function => has_word(owner, &["constexpr", "consteval"]),
        Kind::Declaration if is_c => has_word(owner, &["static"]),
        Kind::Declaration => has_word(owner, &["constexpr", "const", "final"]),
        _ => owner.grammar_name() == "template_argument_list",
    })
}

/// `None` if it changes something that must be known when the program is built.
pub fn choices<'a>(candidate: &Candidate<'a>) -> Option<Vec<Choice<'a>>> {
    let mut choices = Vec::new();
    let mut replaced = Vec::new();
    for change in &candidate.changes {
        match *change {
            Change::Replace(node, ref text) => {
                replaced.push((unit(node)?, Edit::replace(node.span(), text)))
            }
            Change::Delete(node) => choices.push(Choice::Skip(node)),
            Change::Insert(gap, ref text) => choices.push(Choice::Statement(gap, text.clone())),
            Change::Rebuild(..) => return None,
        }
    }
    replaced.sort_by_key(|(unit, _)| Reverse(unit.text().len()));
    while let Some(&(unit, _)) = replaced.first() {
        let inside = replaced.extract_if(.., |(_, edit)| unit.span().contains(edit.span));
        let text = unit.edited(inside.map(|(_, edit)| edit));
        if unit.is_statement() {
            let gap = Gap { beside: unit, is_after: false };
            choices.extend([Choice::Statement(gap, dedented(unit, &text)), Choice::Skip(unit)]);
        } else {
            choices.push(Choice::Expression(unit, text));
        }
    }
    Some(choices)
}

/// The smallest expression or statement around `node` that a choice can stand in for.
fn unit(node: Node) -> Option<Node> {
    let unit =
        once(node).chain(node.ancestors()).find(|&it| it.is_statement() || stands_alone(it))?;
    let is_fixed = matches!(
        unit.kind(),
        Kind::Declaration
            | Kind::Function
            | Kind::Class
            | Kind::Macro
            | Kind::Import
            | Kind::Directive
            | Kind::Other
    );
    if is_fixed || sets_a_size(unit) { None } else { Some(unit) }
}

/// Whether `node` is the value of a constant of C or C++ that a type or an array's size names.
fn sets_a_size(node: Node) -> bool {
    let Some(name) = node.enclosing(Kind::Declarator).and_then(Node::name) else { return false };
    if !node.source().syntax.is_c() || node.enclosing(Kind::List).is_some() || !is_constant(node) {
        return false;
    }
    let is_in_type = |it: Node| matches!(it.role(), Some(Part::Type | Part::Size));
    let mut uses = node.source().root().words().filter(|it| it.text() == name.text());
    uses.any(|it| once(it).chain(it.ancestors()).any(is_in_type))
}

/// Whether `node` is a value that could be put in parentheses, whatever an edit makes of it.
fn stands_alone(node: Node) -> bool {
    use Kind::*;
    let Some(parent) = node.parent() else { return false };
    let is_value = match node.kind() {
        Name | Number | Boolean | Binary | Unary | Conditional | Call | New | Subscript | Field
        | Cast | Parentheses | Comprehension => true,
        List | Tuple => matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript),
        Assignment | Update => matches!(node.role(), Some(Part::Step | Part::Condition)),
        _ => false,
    };
    is_value
        && match (parent.kind(), node.role()) {
            (Directive, _) => false,
            (_, Some(Part::Condition | Part::Index | Part::Argument | Part::Step)) => true,
            (Statement | Unary | Cast, _) => false,
            (_, Some(Part::Value))
            | (New, Some(Part::Size))
            | (Comprehension, Some(Part::Body)) => true,
            (List | Tuple, _) => node.is_read(),
            (Binary, _) => parent.is_logical() && !node.is_logical(),
            _ if parent.grammar_name() == "enum_constant" => node.previous().is_some(),
            _ => parent.grammar_name() == "argument_list",
        }
}

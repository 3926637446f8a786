//! A parsed source: the one place that reads, outlines and edits a program.
//!
//! [`Source::parse`] gives a tree of [`Node`]s. Their [`Kind`]s and [`Part`]s are the same in every
//! language: `grammar.rs` says how each language's parser names them. What cannot be parsed becomes
//! a node of kind `Error`, and the rest of the tree stands.

mod grammar;
mod kind;
mod library;
mod node;
mod parse;
mod stand_ins;
#[cfg(test)]
mod tests;
mod text;
mod twins;
mod variables;

use std::collections::HashSet;

pub use grammar::Syntax;
pub use kind::{Kind, Part};
pub use node::Node;
pub use text::{Edit, Lines, Place, Span, apply};
pub use variables::Variable;

pub struct Source {
    pub syntax: Syntax,
    text: String,
    lines: Lines,
    /// Each node comes before those inside it. The first is the whole file.
    nodes: Vec<parse::Entry>,
    /// The text of every name.
    names: HashSet<String>,
}

impl Source {
    /// Never fails. A source too large or too tangled to parse quickly has no nodes but its root.
    pub fn parse(text: &str, syntax: Syntax) -> Self {
        let source = Self::with_stand_ins(text, syntax, &[]);
        let stand_ins = stand_ins::stand_ins(&source);
        if stand_ins.is_empty() { source } else { Self::with_stand_ins(text, syntax, &stand_ins) }
    }

    fn with_stand_ins(text: &str, syntax: Syntax, stand_ins: &[Edit]) -> Self {
        let nodes = parse::entries(text, syntax, stand_ins);
        let names = nodes.iter().filter(|it| it.kind == Kind::Name);
        let names = names.map(|it| text[it.span.range()].into()).collect();
        Self { syntax, text: text.into(), lines: Lines::of(text), nodes, names }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// Every node but the tokens, in the order in which they start, the outer first.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.kind() == kind)
    }

    /// The innermost node that holds all of `span`.
    pub fn node_at(&self, span: Span) -> Node<'_> {
        let mut node = self.root();
        while let Some(child) = node.children().find(|child| child.span().contains(span)) {
            node = child;
        }
        node
    }

    /// The function of this name that has a body.
    pub fn function(&self, name: &str) -> Option<Node<'_>> {
        self.all(Kind::Function).find(|it| it.is_named(name) && it.part(Part::Body).is_some())
    }
}

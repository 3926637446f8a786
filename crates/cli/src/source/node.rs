//! A node of a parsed source, and the ways from it to others.

use std::{fmt, iter, ptr};

use super::tree::Entry;
use super::{Edit, Kind, Part, Source, Span, apply};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    source: &'a Source,
    index: usize,
}

impl Source {
    pub fn root(&self) -> Node<'_> {
        Node { source: self, index: 0 }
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

impl<'a> Node<'a> {
    fn stored(self) -> &'a Entry {
        &self.source.nodes[self.index]
    }

    pub fn source(self) -> &'a Source {
        self.source
    }

    pub fn kind(self) -> Kind {
        self.stored().kind
    }

    /// What the language's own parser calls it, for what has no kind of ours.
    pub fn grammar_name(self) -> &'a str {
        &self.stored().grammar_name
    }

    /// Which part of its parent it is.
    pub fn role(self) -> Option<Part> {
        self.stored().part
    }

    pub fn span(self) -> Span {
        self.stored().span
    }

    pub fn text(self) -> &'a str {
        &self.source.text[self.span().range()]
    }

    /// The line that it starts on, from 1.
    pub fn line(self) -> usize {
        self.source.lines.number(self.span().start)
    }

    pub fn lines_from(self, other: Self) -> usize {
        self.line().abs_diff(other.line())
    }

    /// Its text with `edits` made, whose spans are in the whole source.
    pub fn edited(self, edits: impl IntoIterator<Item = Edit>) -> String {
        let start = self.span().start;
        let moved = |edit: Edit| {
            Edit::replace(Span::new(edit.span.start - start, edit.span.end - start), edit.text)
        };
        apply(self.text(), &Vec::from_iter(edits.into_iter().map(moved)))
    }

    /// Whether anything in it could not be parsed, or is missing.
    pub fn has_error(self) -> bool {
        self.stored().has_error
    }

    pub fn parent(self) -> Option<Self> {
        self.stored().parent.map(|index| Self { index, ..self })
    }

    /// Its parent, and so on outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// Whether its parent is of one of these kinds.
    pub fn is_in(self, kinds: &[Kind]) -> bool {
        self.parent().is_some_and(|parent| kinds.contains(&parent.kind()))
    }

    /// The nearest ancestor of this kind.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.kind() == kind)
    }

    /// Its children and tokens, from the one at `start` on.
    fn children_from(self, start: usize) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.stored().end).then_some(Self { index, ..self });
        iter::successors(inside(start), move |child| inside(child.stored().end))
    }

    /// The nodes directly in it, but for tokens. Comments are not in the tree at all.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.children_from(self.index + 1).filter(|child| child.kind() != Kind::Token)
    }

    /// The keywords, operators and punctuation directly in it.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.children_from(self.index + 1).filter(|child| child.kind() == Kind::Token)
    }

    /// Itself and every node in it, but for tokens, in the order in which they start.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let all = (self.index..self.stored().end).map(move |index| Self { index, ..self });
        all.filter(|node| node.kind() != Kind::Token)
    }

    /// Its names, numbers and tokens, in order.
    pub fn words(self) -> impl Iterator<Item = Self> {
        let all = (self.index..self.stored().end).map(move |index| Self { index, ..self });
        all.filter(|node| node.stored().end == node.index + 1)
    }

    /// The node before it in its parent.
    pub fn previous(self) -> Option<Self> {
        let parent = self.parent()?;
        let is_sibling = |it: &Self| it.parent() == Some(parent) && it.kind() != Kind::Token;
        (parent.index + 1..self.index).rev().map(|index| Self { index, ..self }).find(is_sibling)
    }

    pub fn next(self) -> Option<Self> {
        self.parent()?.children_from(self.stored().end).find(|it| it.kind() != Kind::Token)
    }

    /// The node that stands to `copy` as this one does to `original`, if the two are built alike.
    pub fn counterpart(self, original: Self, copy: Self) -> Option<Self> {
        let index = (self.index + copy.index).checked_sub(original.index)?;
        let entry = self.source.nodes.get(index)?;
        let is_alike =
            entry.kind == self.kind() && entry.end - index == self.stored().end - self.index;
        is_alike.then_some(Self { index, ..self })
    }

    pub fn parts(self, part: Part) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.role() == Some(part))
    }

    pub fn part(self, part: Part) -> Option<Self> {
        self.parts(part).next()
    }

    /// The name that it declares, calls or selects: `f` for `int f(int n) {}` and for `a.f(1)`.
    pub fn name(self) -> Option<Self> {
        if self.kind() == Kind::Name {
            return Some(self);
        }
        [Part::Name, Part::Callee, Part::Target].into_iter().find_map(|it| self.part(it))?.name()
    }

    pub fn is_named(self, name: &str) -> bool {
        self.name().is_some_and(|it| it.text() == name)
    }

    /// The `a` of `a.f(1)`, `a.b` and `a[i]`.
    pub fn object(self) -> Option<Self> {
        let callee = self.part(Part::Callee).filter(|callee| callee.kind() == Kind::Field);
        callee.unwrap_or(self).part(Part::Object)
    }

    /// A function's parameters, each of which has a `name`.
    pub fn parameters(self) -> impl Iterator<Item = Self> {
        self.declarators().flat_map(|node| node.parts(Part::Parameter))
    }

    /// The sizes that a declarator or a `new` gives its array, from left to right.
    pub fn sizes(self) -> Vec<Self> {
        let sizes = self.declarators().flat_map(|node| node.parts(Part::Size));
        let mut sizes: Vec<Self> =
            sizes.filter(|size| size.grammar_name() != "dimensions").collect();
        sizes.sort_by_key(|size| size.span());
        sizes
    }

    /// C wraps a name in one declarator for each thing that it says of it.
    fn declarators(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.part(Part::Target))
    }

    /// What stands inside any parentheses around it.
    pub fn unparenthesized(self) -> Self {
        match self.part(Part::Value) {
            Some(inside) if self.kind() == Kind::Parentheses => inside.unparenthesized(),
            _ => self,
        }
    }

    pub fn starts_its_line(self) -> bool {
        let before = self.source.text[..self.span().start].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    /// The spaces and tabs that its line starts with.
    pub fn indent(self) -> &'a str {
        let line =
            &self.source.text[self.source.lines.span(self.line()).unwrap_or_default().range()];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Where the text between a string's quotes is.
    pub fn contents(self) -> Option<Span> {
        let is_quote = |letter| matches!(letter, '"' | '\'' | '`' | '<' | '>');
        if self.kind() != Kind::String {
            return None;
        }
        let text = self.text();
        let quoted = &text[text.find(is_quote)?..];
        let quotes = if quoted.starts_with("\"\"\"") || quoted.starts_with("'''") { 3 } else { 1 };
        let Span { end, .. } = self.span();
        let inside = Span::new(end - quoted.len() + quotes, end.checked_sub(quotes)?);
        self.source.text.get(inside.range()).map(|_| inside)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.source, other.source) && self.index == other.index
    }
}

/// Writes the tree under it, as in `Subscript(Object: a, Index: i)`.
impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind() == Kind::String || self.children().next().is_none() {
            return out.write_str(self.text());
        }
        let labelled = |child: Self| match child.role() {
            Some(part) => format!("{part:?}: {child:?}"),
            None => format!("{child:?}"),
        };
        let children = self.children().map(labelled).collect::<Vec<_>>().join(", ");
        match self.kind() {
            Kind::Other => write!(out, "{}({children})", self.grammar_name()),
            kind => write!(out, "{kind:?}({children})"),
        }
    }
}

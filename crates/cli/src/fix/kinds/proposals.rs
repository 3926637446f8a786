//! The candidates that one kind of edit has proposed.

use crate::fix::candidate::{Candidate, Change, Gap};
use crate::source::{Node, Syntax};

/// A `cost` here is 0 for the likeliest edits of the kind.
#[derive(Default)]
pub struct Proposals<'a> {
    pub candidates: Vec<Candidate<'a>>,
}

impl<'a> Proposals<'a> {
    pub fn add(&mut self, changes: impl IntoIterator<Item = Change<'a>>, cost: u32) {
        self.candidates.push(Candidate { cost, changes: changes.into_iter().collect() });
    }

    pub fn replace(&mut self, node: Node<'a>, text: impl Into<String>, cost: u32) {
        let text = text.into();
        if text != node.text() {
            self.add([Change::Replace(node, text)], cost);
        }
    }

    pub fn insert(&mut self, gap: Gap<'a>, statement: String, cost: u32) {
        self.add([insertion(gap, &statement)], cost);
    }

    /// The same, under a `test` unless that is empty.
    pub fn insert_if(&mut self, gap: Gap<'a>, test: &str, statement: String, cost: u32) {
        match gap.beside.source().syntax {
            _ if test.is_empty() => self.insert(gap, statement, cost),
            Syntax::Python => self.insert(gap, format!("if {test}: {statement}"), cost),
            _ => self.insert(gap, format!("if ({test}) {statement}"), cost),
        }
    }
}

/// The `statement` gets a semicolon where the language wants one.
pub fn insertion<'a>(gap: Gap<'a>, statement: &str) -> Change<'a> {
    let end = if gap.beside.source().syntax == Syntax::Python { "" } else { ";" };
    Change::Insert(gap, [statement.trim_end_matches(';'), end].concat())
}

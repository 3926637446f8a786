//! The kinds of edit, and the order in which their candidates are tried.

mod calls;
mod declarations;
mod echoes;
mod guards;
mod names;
pub mod room;
mod starts;
mod statements;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;
mod updates;

use std::convert::Infallible;

use super::candidate::{Candidate, Change, Gap};
use super::suspects::Suspects;
use super::variables::Variables;
use crate::source::{self, Node, Source, Syntax};

/// About a thousand lines. Proposing edits takes time that grows as the square of this.
const MOST_NODES: usize = 10_000;

struct Kind {
    /// It is read only by the tests.
    #[cfg_attr(not(test), expect(dead_code))]
    name: &'static str,
    /// What each of its candidates costs at least.
    cost: u32,
    /// Its candidates at one node of the source.
    at: Proposer,
}

type Proposer = for<'a> fn(&Variables<'a>, Node<'a>, &mut Proposals<'a>) -> Done;

/// Always `None`. It lets a kind leave with `?` at a node that it has nothing for.
type Done = Option<Infallible>;

const fn kind(name: &'static str, cost: u32, at: Proposer) -> Kind {
    Kind { name, cost, at }
}

const KINDS: &[Kind] = &[
    kind("operator or keyword", 1, tokens::word),
    kind("number", 1, tokens::number),
    kind("sign", 2, tokens::sign),
    kind("name", 2, names::variable),
    kind("name throughout", 4, names::throughout),
    kind("field", 2, names::field),
    kind("row and column", 3, names::row_and_column),
    kind("two swapped", 3, terms::swapped),
    kind("entry too many", 4, terms::dropped_entry),
    kind("term dropped", 2, terms::dropped),
    kind("term added", 3, terms::added),
    kind("maximum", 2, terms::maximum),
    kind("shared rows", 1, declarations::shared_rows),
    kind("copy or alias", 3, declarations::copy),
    kind("reference", 2, declarations::reference),
    kind("hidden global", 3, declarations::hidden_global),
    kind("statement deleted", 4, statements::deleted),
    kind("statement moved", 3, statements::moved),
    kind("bound", 1, guards::bound),
    kind("guard", 4, guards::joined),
    kind("skip", 3, guards::skip),
    kind("jump", 5, statements::jump),
    kind("reset", 4, starts::reset),
    kind("allocation", 2, starts::allocation),
    kind("twin", 2, echoes::twin),
    kind("series", 3, echoes::series),
    kind("for another cell", 4, echoes::for_cell),
    kind("update", 1, updates::update),
    kind("hand over", 1, updates::hand_over),
    kind("call", 1, calls::function),
    kind("list", 2, calls::list),
];

#[derive(Default)]
struct Proposals<'a> {
    candidates: Vec<Candidate<'a>>,
    /// That of the kind which is proposing.
    cost: u32,
}

impl<'a> Proposals<'a> {
    fn add(&mut self, changes: impl IntoIterator<Item = Change<'a>>, cost: u32) -> Done {
        let changes = changes.into_iter().collect();
        self.candidates.push(Candidate { cost: self.cost + cost, changes });
        None
    }

    fn replace(&mut self, node: Node<'a>, text: impl Into<String>, cost: u32) -> Done {
        self.add([Change::Replace(node, text.into())], cost)
    }

    /// The `statement` gets a semicolon where the language wants one.
    fn insert(&mut self, gap: Gap<'a>, statement: String, cost: u32) -> Done {
        let end = if gap.beside.source().syntax == Syntax::Python { "" } else { ";" };
        self.add([Change::Insert(gap, [statement.trim_end_matches(';'), end].concat())], cost)
    }

    /// The same, under a `test` unless that is empty.
    fn insert_if(&mut self, gap: Gap<'a>, test: &str, statement: String, cost: u32) -> Done {
        match gap.beside.source().syntax {
            _ if test.is_empty() => self.insert(gap, statement, cost),
            Syntax::Python => self.insert(gap, format!("if {test}: {statement}"), cost),
            _ => self.insert(gap, format!("if ({test}) {statement}"), cost),
        }
    }
}

/// Every candidate for `source`, the likeliest first.
pub fn candidates<'a>(source: &'a Source, suspects: &Suspects) -> Vec<Candidate<'a>> {
    let variables = Variables::of(source);
    let editable = Vec::from_iter(source.nodes().filter(|&node| is_editable(node)));
    if editable.len() > MOST_NODES {
        return Vec::new();
    }
    let mut proposals = Proposals::default();
    for kind in KINDS {
        proposals.cost = kind.cost;
        for &node in &editable {
            (kind.at)(&variables, node, &mut proposals);
        }
    }
    let mut all = proposals.candidates;
    for candidate in &mut all {
        let places = candidate.changes.iter().flat_map(|change| match *change {
            Change::Insert(gap, _) => statements::sides(gap).collect(),
            _ => vec![change.node()],
        });
        candidate.cost += places.map(|it| suspects.cost(it.line())).min().unwrap_or(0);
    }
    all.sort_by_key(|candidate| candidate.cost);
    all
}

/// Whether it is code that was parsed, and no type, text or name of a module.
fn is_editable(node: Node) -> bool {
    use source::Kind::{Error, Import, Macro, Package, String};
    let is_closed = |it: Node| {
        matches!(it.kind(), Error | String | Import | Package | Macro)
            || it.role() == Some(source::Part::Type)
    };
    !node.has_error() && !is_closed(node) && !node.ancestors().any(is_closed)
}

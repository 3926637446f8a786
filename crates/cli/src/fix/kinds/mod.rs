//! The kinds of edit, and the order in which their candidates are tried.

mod declarations;
mod guards;
mod missing;
mod names;
mod statements;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::candidate::Candidate;
use super::variables::Variables;
use crate::follow::finding::Finding;
use crate::source::{self, Lines, Node, Place, Source, apply};

pub use self::declarations::limits;

/// How many lines from a write of the wrong phase an edit is still suspected.
const NEAR: usize = 6;

struct Kind {
    /// It is read only by the tests.
    #[cfg_attr(not(test), expect(dead_code))]
    name: &'static str,
    /// What each of its candidates costs at least.
    cost: u32,
    /// Its candidates at one node of the source.
    at: Proposer,
}

type Proposer = for<'a> fn(&Variables<'a>, Node<'a>) -> Vec<Candidate<'a>>;

const fn kind(name: &'static str, cost: u32, at: Proposer) -> Kind {
    Kind { name, cost, at }
}

const KINDS: &[Kind] = &[
    kind("operator or keyword", 1, tokens::word),
    kind("number", 1, tokens::number),
    kind("sign", 2, tokens::sign),
    kind("name", 2, names::variable),
    kind("field or function", 2, names::member),
    kind("pair of names", 3, names::pair),
    kind("two swapped", 3, terms::swapped),
    kind("entry too many", 4, terms::dropped_entry),
    kind("term dropped", 2, terms::dropped),
    kind("term added", 3, terms::added),
    kind("maximum", 2, terms::maximum),
    kind("copy or alias", 2, declarations::copy),
    kind("hidden global", 3, declarations::hidden_global),
    kind("statement deleted", 4, statements::deleted),
    kind("statement moved", 3, statements::moved),
    kind("guard", 4, guards::added),
    kind("reset", 4, missing::reset),
    kind("mark", 5, missing::mark),
    kind("update", 4, missing::update),
    kind("call or jump", 4, missing::call_or_jump),
];

/// Every candidate for `source` that gives a text of its own, the likeliest first.
pub fn candidates<'a>(source: &'a Source, suspects: &Suspects) -> Vec<Candidate<'a>> {
    let variables = Variables::of(source);
    let mut all = Vec::new();
    for node in source.nodes().filter(|&node| is_editable(node)) {
        for kind in KINDS {
            all.extend((kind.at)(&variables, node).into_iter().map(|it| it.costing(kind.cost)));
        }
    }
    for candidate in &mut all {
        candidate.cost +=
            candidate.changes.iter().map(|it| suspects.cost(it.node().line())).min().unwrap_or(0);
    }
    all.sort_by_key(|candidate| candidate.cost);
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(source.text())]);
    all.retain(|candidate| seen.insert(hasher.hash_one(apply(source.text(), &candidate.edits()))));
    all
}

/// The lines of the main file that following points to.
pub struct Suspects {
    /// Those that fed the wrong cell.
    shown: BTreeSet<usize>,
    /// Those that wrote in its phase, or called what did.
    writing: BTreeSet<usize>,
}

impl Suspects {
    pub fn of(finding: &Finding, text: &str) -> Self {
        let lines = Lines::of(text);
        let line = |place: Place| (place.file == 0).then(|| lines.number(place.span.start));
        let held = finding.wrong_frame().and_then(|frame| finding.history.frames.get(frame));
        let writes = held.into_iter().flat_map(|held| &held.writes);
        let places = writes.flat_map(|write| write.callers.iter().copied().chain([write.place]));
        Self {
            shown: finding.lines.iter().map(|it| it.place).filter_map(line).collect(),
            writing: places.filter_map(line).collect(),
        }
    }

    /// What it costs more to edit `line` than a suspect.
    fn cost(&self, line: usize) -> u32 {
        let is_near = self.shown.iter().chain(&self.writing).any(|it| it.abs_diff(line) <= NEAR);
        u32::from(!self.shown.contains(&line)) + u32::from(!is_near)
    }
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

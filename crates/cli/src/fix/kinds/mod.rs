//! The kinds of edit, and the order in which their candidates are tried.

mod amounts;
mod arithmetic;
mod calls;
mod copies;
mod declarations;
mod gaps;
mod guards;
mod names;
mod proposals;
mod resets;
mod rest;
pub mod sizes;
mod statements;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;
mod twin_lines;
mod updates;

use self::Proposer::{AtGap, AtNode, WithTwins};
use self::proposals::Proposals;
use self::twin_lines::TwinLines;
use super::candidate::{Candidate, Change, Gap};
use super::suspects::Suspects;
use crate::source::{Kind, Node, Part, Source, Symbols};

/// About a thousand lines. Proposing edits takes time that grows as the square of this.
const MOST_NODES: usize = 10_000;
/// A longer list was not typed by hand, and is left alone.
const MOST_ENTRIES: usize = 200;

enum Proposer {
    /// Is asked at each node of the source.
    AtNode(for<'a> fn(&Symbols<'a>, Node<'a>, &mut Proposals<'a>)),
    /// The same, and its likeliest edits are also made on twin lines at once.
    WithTwins(for<'a> fn(&Symbols<'a>, Node<'a>, &mut Proposals<'a>)),
    /// Is asked at each place where a statement could be missing.
    AtGap(for<'a> fn(&Symbols<'a>, Gap<'a>, &mut Proposals<'a>)),
}

/// Each kind's name, the least that its candidates cost, and what proposes them.
const KINDS: &[(&str, u32, Proposer)] = &[
    ("the rest of the pile", 0, AtNode(rest::of_pile)),
    ("counted as lost", 0, AtNode(amounts::lost)),
    ("tally", 1, AtNode(amounts::tally)),
    ("multiply first", 0, AtNode(arithmetic::multiply_first)),
    ("wrap around", 1, WithTwins(arithmetic::wrap_around)),
    ("term dropped", 1, WithTwins(terms::dropped)),
    ("operator or keyword", 1, WithTwins(tokens::word)),
    ("number", 1, WithTwins(tokens::number)),
    ("sign", 2, WithTwins(tokens::sign)),
    ("name", 2, AtNode(names::variable)),
    ("name throughout", 4, AtNode(names::throughout)),
    ("row and column", 3, AtNode(names::row_and_column)),
    ("two swapped", 3, AtNode(terms::swapped)),
    ("term added", 3, WithTwins(terms::added)),
    ("maximum", 2, AtNode(terms::maximum)),
    ("shared rows", 1, AtNode(declarations::shared_rows)),
    ("copy or alias", 3, AtNode(declarations::copy)),
    ("reference", 2, AtNode(declarations::reference)),
    ("statement deleted", 2, AtNode(statements::deleted)),
    ("statement moved", 3, WithTwins(statements::moved)),
    ("bound", 1, AtNode(guards::bound)),
    ("guard", 3, AtNode(guards::joined)),
    ("skip", 3, AtGap(guards::skip)),
    ("reset", 4, AtGap(resets::reset)),
    ("first value", 1, AtGap(resets::first_value)),
    ("allocation", 2, AtGap(resets::allocation)),
    ("twin", 2, AtGap(copies::twin)),
    ("series", 3, AtGap(copies::series)),
    ("for another cell", 2, AtGap(copies::for_cell)),
    ("update", 1, AtGap(updates::update)),
    ("hand over", 1, AtGap(updates::hand_over)),
    ("call", 1, AtNode(calls::function)),
    ("list", 2, AtGap(calls::list)),
];

/// Every candidate for `source`, the likeliest first.
pub fn candidates<'a>(source: &'a Source, suspects: &Suspects) -> Vec<Candidate<'a>> {
    let nodes = editable(source.root());
    if nodes.len() > MOST_NODES {
        return Vec::new();
    }
    let symbols = Symbols::of(source);
    let mut all = Vec::new();
    for (_, least_cost, proposer) in KINDS {
        for mut candidate in proposed(proposer, &symbols, &nodes) {
            let places = candidate.changes.iter().flat_map(|change| match *change {
                Change::Insert(gap, _) => gaps::sides(gap),
                _ => vec![change.node()],
            });
            candidate.cost +=
                least_cost + places.map(|it| suspects.cost(it.line())).min().unwrap_or(0);
            all.push(candidate);
        }
    }
    all.sort_by_key(|candidate| candidate.cost);
    all
}

fn proposed<'a>(
    proposer: &Proposer,
    symbols: &Symbols<'a>,
    nodes: &[Node<'a>],
) -> Vec<Candidate<'a>> {
    let mut out = Proposals::default();
    for &node in nodes {
        match proposer {
            AtNode(propose) | WithTwins(propose) => propose(symbols, node, &mut out),
            AtGap(propose) => {
                gaps::at(node).into_iter().for_each(|gap| propose(symbols, gap, &mut out))
            }
        }
    }
    match proposer {
        WithTwins(_) => TwinLines::of(symbols, nodes).extend(symbols, out.candidates),
        _ => out.candidates,
    }
}

/// The nodes in `node` that were parsed, and are in no type, text, import or long list.
fn editable(node: Node) -> Vec<Node> {
    use Kind::{Error, Import, List, Macro, Package, String, Tuple};
    let is_long = matches!(node.kind(), List | Tuple) && node.entries().len() > MOST_ENTRIES;
    let is_code = !matches!(node.kind(), Error | String | Import | Package | Macro);
    if is_long || !is_code || node.role() == Some(Part::Type) {
        return Vec::new();
    }
    let own = (!node.has_error()).then_some(node);
    own.into_iter().chain(node.children().flat_map(editable)).collect()
}

//! A missing statement that should be a copy of one that the program has.

use super::gaps;
use super::names::renamed;
use super::proposals::Proposals;
use crate::fix::candidate::{Change, Gap, dedented};
use crate::source::{Edit, Kind, Node, Part, Symbols};

/// Does for a column what is done beside it for a row, in the order that the two are declared in.
pub fn twin<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    let rank = |name| symbols.all.iter().position(|it| it.text() == name);
    let comes_first = |name: Node<'a>| Some(rank(name.text())? < rank(name.twin()?)?);
    for side in gaps::sides(gap).into_iter().filter(|it| it.kind() == Kind::Statement) {
        let is_first = gap.is_after || side != node;
        let cost = u32::from(side.descendants().find_map(comes_first) != Some(is_first));
        for twin in symbols.twins(side, node) {
            out.insert(gap, dedented(side, &twin), cost);
        }
    }
}

/// Completes a series of statements, such as one for each diagonal. In a copy of the statement beside
/// the gap, a word is exchanged for one that stands in its place elsewhere in the series.
pub fn series<'a>(_: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    if node.text().contains('\n') {
        return;
    }
    let siblings = node.parent().into_iter().flat_map(Node::children);
    let series = Vec::from_iter(siblings.filter(|it| it.is_statement()));
    for (from, to) in series.windows(2).flat_map(|both| exchanges(both[0], both[1])) {
        for (from, to) in [(from, to), (to, from)] {
            let words = node.words().filter(|word| word.text() == from);
            let edits = Vec::from_iter(words.map(|word| Edit::replace(word.span(), to)));
            for edits in edits.chunks(1).chain([&edits[..]]) {
                let text = node.edited(edits.to_vec());
                if series.iter().all(|it| it.text() != text) {
                    out.insert(gap, text, 0);
                }
            }
        }
    }
}

/// The words in which two statements differ, if they do the same to one variable.
fn exchanges<'a>(one: Node<'a>, other: Node<'a>) -> Vec<(&'a str, &'a str)> {
    let words = |it: Node<'a>| Vec::from_iter(it.words().map(Node::text));
    let (one, other) = (words(one), words(other));
    let is_alike = one.len() == other.len() && one.get(..3) == other.get(..3);
    let mut differing = Vec::from_iter(one.into_iter().zip(other).filter(|(a, b)| a != b));
    differing.dedup();
    if is_alike && differing.len() <= 2 { differing } else { Vec::new() }
}

/// Does for a row and column that are at hand what a short statement does for others.
pub fn for_cell<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    let cells = symbols.pairs(node, 2);
    let is_short =
        |it: &Node| it.kind() == Kind::Statement && it.text().matches(['[', '(']).count() <= 2;
    for model in node.source().nodes().filter(is_short) {
        let Some(own) = model.descendants().filter_map(Node::pair).last() else { continue };
        let mut names = model.descendants().filter(|it| it.kind() == Kind::Name);
        let can_stand = |it: Node| {
            own.iter().any(|own| own.span().contains(it.span()))
                || symbols.can_move(it, node) && (it.is_read() || symbols.is_number(it))
                || it.role() == Some(Part::Name)
        };
        if !own.iter().all(|&it| symbols.is_number(it)) || !names.all(can_stand) {
            continue;
        }
        // A search does to its first cell, just before its loop, what the loop does to the others.
        let is_start =
            !gap.is_after && node.kind() == Kind::While && node.span().contains(model.span());
        let is_elsewhere = model.function_or_file() != node.function_or_file();
        let distance = 2 * u32::from(!is_start) + 2 * u32::from(is_elsewhere);
        for (&cell, rank) in cells.iter().zip(0..) {
            let Some(changes) = renamed(model, own.map(Node::text), cell) else { continue };
            let text = dedented(model, &model.edited(changes.iter().map(Change::edit)));
            out.insert(gap, text, distance + rank + gap.cost());
        }
    }
}

//! A missing statement that is modelled on one that the program has.

use super::names::renamed;
use super::statements::{gaps_at, sides};
use super::{Done, Proposals};
use crate::fix::candidate::{Change, dedented, edited};
use crate::fix::shapes::*;
use crate::fix::variables::Variables;
use crate::source::{Edit, Kind, Node, Part};

/// Does for a column what is done beside it for a row, in the order that the two are declared in.
pub fn twin<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let rank = |name| variables.all.iter().position(|it| it.text() == name);
    let comes_first = |name: Node<'a>| Some(rank(name.text())? < rank(name.twin()?)?);
    for gap in gaps_at(node) {
        for side in sides(gap).filter(|it| it.kind() == Kind::Statement) {
            let is_first = gap.is_after || side != node;
            let cost = u32::from(side.descendants().find_map(comes_first) != Some(is_first));
            for twin in variables.twins(side, node) {
                out.insert(gap, dedented(side, &twin), cost);
            }
        }
    }
    None
}

/// Completes a series of statements, such as one for each diagonal. A word of `node` is exchanged for
/// one that it takes turns with in the series: there alone, or all through.
pub fn series<'a>(_: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let gap = *gaps_at(node).first().filter(|_| !node.text().contains('\n'))?;
    let series = Vec::from_iter(node.parent()?.children().filter(|it| it.is_statement()));
    for (from, to) in series.windows(2).flat_map(|both| exchanges(both[0], both[1])) {
        for (from, to) in [(from, to), (to, from)] {
            let words = node.words().filter(|word| word.text() == from);
            let edits = Vec::from_iter(words.map(|word| Edit::replace(word.span(), to)));
            for edits in edits.chunks(1).chain([&edits[..]]) {
                let text = edited(node, edits.to_vec());
                if series.iter().all(|it| it.text() != text) {
                    out.insert(gap, text, 0);
                }
            }
        }
    }
    None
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
pub fn for_cell<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let gaps = Some(gaps_at(node)).filter(|it| !it.is_empty())?;
    let cells = variables.pairs(node, 2);
    let is_short =
        |it: &Node| it.kind() == Kind::Statement && it.text().matches(['[', '(']).count() <= 2;
    for model in node.source().nodes().filter(is_short) {
        let Some(own) = model.descendants().filter_map(pair).last() else { continue };
        let mut names = model.descendants().filter(|it| it.kind() == Kind::Name);
        let can_stand = |it: Node| {
            own.iter().any(|own| own.span().contains(it.span()))
                || variables.can_move(it, node) && (is_read(it) || variables.is_number(it))
                || it.role() == Some(Part::Name)
        };
        if !own.iter().all(|&it| variables.is_number(it)) || !names.all(can_stand) {
            continue;
        }
        let distance = 2 * u32::from(function_of(model) != function_of(node));
        for (&cell, rank) in cells.iter().zip(0..) {
            let Some(changes) = renamed(model, own.map(Node::text), cell) else { continue };
            let text = dedented(model, &edited(model, changes.iter().map(Change::edit)));
            for &gap in &gaps {
                out.insert(gap, text.clone(), distance + rank + gap.cost());
            }
        }
    }
    None
}

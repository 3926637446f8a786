//! A statement that is missing, made from the program's own names and statements.

use super::names::renamed;
use super::statements::gaps_at;
use super::{Done, Proposals};
use crate::fix::candidate::{Change, Gap, dedented, edited};
use crate::fix::shapes::*;
use crate::fix::variable::{Holds, Variable};
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

/// The methods that make a list or a set grow.
const GROWING: [&str; 6] = ["append", "add", "push_back", "emplace_back", "insert", "offer"];
const MEMSET_HEADERS: [&str; 4] = ["string.h", "cstring", "stdc++.h", "memory.h"];
/// How many lines away a statement may be that another is modelled on.
const NEAR: usize = 12;

/// The statements on both sides of a gap.
fn sides(gap: Gap) -> impl Iterator<Item = Node> {
    previous(gap.beside).filter(|_| !gap.is_after).into_iter().chain([gap.beside])
}

/// Gives a variable that changes its first value again, or empties it.
pub fn reset<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    for gap in gaps_at(node) {
        let is_at_edge = gap.is_after || previous(node).is_none();
        for variable in variables.visible(node).filter(|it| it.is_changed()) {
            let is_repeated =
                is_in_loop(node) || variable.is_global() && function_of(node).parent().is_some();
            let cost = match (is_repeated, sides(gap).any(|side| variable.is_named_in(side))) {
                (true, true) => u32::from(gap.is_after || !variable.is_named_in(node)),
                (true, false) => 2 + u32::from(!is_at_edge),
                (false, true) => 3,
                (false, false) => continue,
            };
            for statement in resets(variables, variable, node) {
                out.insert(gap, statement, cost);
            }
        }
    }
    None
}

fn resets<'a>(variables: &Variables<'a>, variable: &Variable<'a>, place: Node<'a>) -> Vec<String> {
    let (name, source) = (variable.text(), place.source());
    let is_fresh = |&value: &Node<'a>| match value.kind() {
        _ if variable.is_single() => is_literal(value) || value.kind() == Kind::Boolean,
        Kind::List if source.syntax == Syntax::Java => false,
        Kind::List | Kind::New | Kind::Call | Kind::Comprehension | Kind::Binary => {
            let is_plain = !["\n", "input", "read"].iter().any(|it| value.text().contains(it));
            is_plain && variables.can_move(value, place)
        }
        _ => false,
    };
    let assigned = variable
        .uses
        .iter()
        .filter(|&&it| !is_read(it))
        .filter_map(|it| it.parent()?.part(Part::Value));
    let values = variable.value.into_iter().chain(assigned).filter(is_fresh).map(Node::text);
    let values =
        values.chain(variable.is_number().then_some("0")).filter(|_| variable.is_assignable(place));
    let mut statements = Vec::from_iter(values.map(|value| format!("{name} = {value}")));
    if variable.changes().any(|call| GROWING.iter().any(|it| call.is_named(it))) {
        statements.push(format!("{name}.clear()"));
    }
    if variable.is_c_array() && MEMSET_HEADERS.iter().any(|it| source.text().contains(it)) {
        statements.push(format!("memset({name}, 0, sizeof({name}))"));
    }
    statements
}

/// Sets a cell at a row and column that are at hand, or does for them what is done for others.
pub fn mark<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let words = node.source().syntax.words();
    let is_grid =
        |it: &&Variable| it.depth == 2 && !it.is_frozen() && !it.value.is_some_and(is_table);
    for gap in gaps_at(node) {
        // One of a block's many places will do, unless the order matters.
        let is_among_others =
            !gap.is_after && previous(node).is_some() && node.kind() == Kind::Statement;
        for (cell @ [row, column], rank) in variables.pairs(node, 2).into_iter().zip(0..) {
            let cost = rank + 2 * u32::from(is_among_others);
            for grid in variables.visible(node).filter(is_grid) {
                let endings = match grid.holds {
                    Holds::Flags => &[("=", words.yes), ("=", words.no)][..],
                    Holds::Numbers => &[("=", "0"), ("=", "1"), ("+=", "1"), ("-=", "1")],
                    Holds::Objects => &[],
                };
                let cost = cost + 1 + u32::from(!grid.is_named_in(function_of(node)));
                for (sign, value) in endings {
                    out.insert(
                        gap,
                        format!("{}[{row}][{column}] {sign} {value}", grid.text()),
                        cost,
                    );
                }
            }
            for model in function_of(node).descendants().filter(|&it| lines_apart(it, node) <= NEAR)
            {
                for_cell(variables, model, cell, node).and_then(|text| out.insert(gap, text, cost));
            }
        }
    }
    None
}

/// What a short statement does for another cell, done for `cell` at `place`.
fn for_cell(variables: &Variables, model: Node, cell: [&str; 2], place: Node) -> Option<String> {
    let is_short = model.kind() == Kind::Statement && model.text().matches(['[', '(']).count() <= 2;
    let own = is_short.then(|| model.descendants().filter_map(pair).last())??;
    let mut rest = model.descendants().filter(|it| it.kind() == Kind::Name && !own.contains(it));
    if !own.iter().all(|&it| variables.is_number(it))
        || !rest
            .all(|it| variables.can_move(it, place) && is_read(it) || it.role() == Some(Part::Name))
    {
        return None;
    }
    let changes = renamed(model, own.map(Node::text), cell)?;
    Some(dedented(model, &edited(model, changes.iter().map(Change::edit))))
}

/// Counts, adds to or sets a variable, or does for a column what is done beside it for a row.
pub fn update<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let step = if node.source().syntax == Syntax::Python { " += 1" } else { "++" };
    for gap in gaps_at(node) {
        for side in sides(gap).filter(|it| it.kind() == Kind::Statement) {
            variables
                .twins(side, node)
                .iter()
                .find_map(|twin| out.insert(gap, dedented(side, twin), 1));
        }
        let at_hand = Vec::from_iter(
            variables.visible(node).filter(|it| sides(gap).any(|side| it.is_named_in(side))),
        );
        for target in variables.visible(node).filter(|it| it.is_assignable(node)) {
            let name = target.text();
            let is_busy = target.is_changed() && target.is_named_in(function_of(node));
            let cost =
                u32::from(!gap.is_after) + if is_idle(target) { 0 } else { 4 - u32::from(is_busy) };
            if target.is_number() && cost <= 4 {
                out.insert(gap, format!("{name}{step}"), cost);
            }
            for other in at_hand.iter().filter(|it| it.is_like(target) && it.name != target.name) {
                let is_meant =
                    other.uses.is_empty() || other.depth > 0 && other.depth == target.depth;
                let signs = if other.is_number() && target.is_number() {
                    &["=", "+=", "-="][..]
                } else {
                    &["="]
                };
                for sign in signs {
                    out.insert(
                        gap,
                        format!("{name} {sign} {}", other.text()),
                        if is_meant { 1 } else { cost + 1 },
                    );
                }
            }
        }
    }
    None
}

/// Whether it is only ever given a plain value, so that something may be meant to change it.
fn is_idle(variable: &Variable) -> bool {
    let is_reset = |it: Node| operator(it) == "=" && it.part(Part::Value).is_some_and(is_literal);
    let is_plain = |value: Node| is_literal(value) || value.kind() == Kind::Name;
    let has_plain_start = variable.value.map_or(variable.is_global(), is_plain);
    has_plain_start
        && variable.changes().all(is_reset)
        && variable.uses.iter().all(|&it| is_read(it) || variable.is_changed())
}

/// Calls a function that nothing calls, or leaves a loop from the end of an `if`.
pub fn call_or_jump<'a>(
    variables: &Variables<'a>,
    node: Node<'a>,
    out: &mut Proposals<'a>,
) -> Done {
    let source = node.source();
    let is_known = |name: &&str| variables.visible(node).any(|it| it.text() == *name);
    for gap in gaps_at(node) {
        for function in source
            .all(Kind::Function)
            .filter(|it| it.part(Part::Type).is_some() || source.syntax != Syntax::Java)
        {
            let name = function.name().map_or("main", Node::text);
            let names =
                Vec::from_iter(function.parameters().filter_map(Node::name).map(Node::text));
            let is_idle = name != "main" && source.text().matches(&format!("{name}(")).count() == 1;
            if is_idle && function != function_of(node) && names.iter().all(is_known) {
                out.insert(gap, format!("{name}({})", names.join(", ")), 0);
            }
        }
        let owner = node.ancestors().find(|it| it.kind() != Kind::Block)?;
        if gap.is_after && is_in_loop(node) && owner.kind() == Kind::If {
            ["break", "continue"].iter().find_map(|&jump| out.insert(gap, jump.into(), 1));
        }
    }
    None
}

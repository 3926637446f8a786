//! A statement that is missing, made from the program's own names and statements.

use super::names::renamed;
use super::statements::{gaps_at, sides};
use super::{Done, Proposals};
use crate::fix::candidate::{Change, dedented, edited};
use crate::fix::shapes::*;
use crate::fix::variable::{Holds, Variable};
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

const MEMSET_HEADERS: [&str; 4] = ["string.h", "cstring", "stdc++.h", "memory.h"];
/// How many lines away a statement may be that another is modelled on.
const NEAR: usize = 12;

/// Gives a variable that changes its first value again, or empties it.
pub fn reset<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    for gap in gaps_at(node) {
        let is_at_edge = gap.is_after || node.previous().is_none();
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
            !value.text().contains('\n') && variables.can_move(value, place)
        }
        _ => false,
    };

    let values = variable.assigned().filter(is_fresh).map(Node::text);
    let values =
        values.chain(variable.is_number().then_some("0")).filter(|_| variable.is_assignable(place));
    let mut statements = Vec::from_iter(values.map(|value| format!("{name} = {value}")));
    if variable.grows() && !variable.calls(&["push"]) {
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
        let is_unread = |it: &&Variable| {
            it.is_number() && it.is_changed() && !it.uses.iter().any(|&it| is_read(it))
        };
        let unread = Vec::from_iter(variables.visible(node).filter(is_unread));
        // One of a block's many places will do, unless the order matters.
        let is_among_others =
            !gap.is_after && node.previous().is_some() && node.kind() == Kind::Statement;
        for (cell @ [row, column], rank) in variables.pairs(node, 2).into_iter().zip(0..) {
            let cost = rank + 2 * u32::from(is_among_others);
            for grid in variables.visible(node).filter(is_grid) {
                let endings = match grid.holds {
                    Holds::Flags => &[("=", words.yes), ("=", words.no)][..],
                    Holds::Numbers => {
                        &[("=", "0"), ("=", "1"), ("+=", "1"), ("-=", "1"), ("-=", "2")]
                    }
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
            for (grid, amount) in variables
                .visible(node)
                .filter(is_grid)
                .flat_map(|grid| unread.iter().map(move |it| (grid, it)))
            {
                out.insert(
                    gap,
                    format!("{}[{row}][{column}] += {}", grid.text(), amount.text()),
                    rank,
                );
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

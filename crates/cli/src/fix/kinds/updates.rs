//! A missing statement that would put a variable or a function to use.

use super::statements::{gaps_at, sides};
use super::{Done, Proposals};
use crate::fix::candidate::{Gap, dedented};
use crate::fix::shapes::*;
use crate::fix::variable::{Holds, Variable};
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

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
            if target.is_number() && is_idle(target) {
                out.insert(gap, format!("{name} = ({name} + 1) % 4"), cost + 1);
                for [row, column] in variables.pairs(node, 1) {
                    for grid in variables
                        .visible(node)
                        .filter(|it| it.depth == 2 && it.holds == Holds::Numbers)
                    {
                        out.insert(
                            gap,
                            format!("{name} += {}[{row}][{column}]", grid.text()),
                            cost + 1,
                        );
                    }
                }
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
    let is_idle = |function: &Node| {
        let name = function.name().map_or("main", Node::text);
        let is_constructor = source.syntax == Syntax::Java && function.part(Part::Type).is_none();
        name != "main" && !is_constructor && source.text().matches(&format!("{name}(")).count() == 1
    };
    for gap in gaps_at(node) {
        for function in source.all(Kind::Function).filter(is_idle) {
            let mut returns = function.descendants().filter(|it| it.kind() == Kind::Return);
            let gives = returns.any(|it| it.part(Part::Value).is_some());
            let takes_it = |it: &&Variable| {
                gives
                    && (it.depth == 2 || it.declared_type.is_empty() && !it.is_single())
                    && it.is_assignable(node)
            };
            for call in calls(variables, function, gap) {
                for target in variables.visible(node).filter(takes_it) {
                    out.insert(gap, format!("{} = {call}", target.text()), 0);
                }
                out.insert(gap, call, 0);
            }
        }
        let owner = node.ancestors().find(|it| it.kind() != Kind::Block)?;
        if gap.is_after && is_in_loop(node) && owner.kind() == Kind::If {
            ["break", "continue"].iter().find_map(|&jump| out.insert(gap, jump.into(), 1));
        }
    }
    None
}

/// The calls of `function` at `gap`, with the names of its parameters or the arguments of a call
/// beside it.
fn calls<'a>(variables: &Variables<'a>, function: Node<'a>, gap: Gap<'a>) -> Vec<String> {
    let own = Vec::from_iter(function.parameters().filter_map(Node::name).map(Node::text));
    let beside = sides(gap).flat_map(Node::descendants).filter(|it| it.kind() == Kind::Call);
    let beside = beside.map(|call| Vec::from_iter(call.parts(Part::Argument).map(Node::text)));
    let is_known = |name: &&str| variables.visible(gap.beside).any(|it| it.text() == *name);
    let is_checked = !matches!(function.source().syntax, Syntax::Python | Syntax::JavaScript);
    // Where types are checked, another function's arguments would mostly cost a build.
    let lists = beside.filter(|list| !is_checked && list.len() == own.len()).chain([own.clone()]);
    let name = function.name().filter(|_| function != function_of(gap.beside));
    let fitting = lists.filter(|list| list.iter().all(is_known));
    fitting.filter_map(|list| Some(format!("{}({})", name?.text(), list.join(", ")))).collect()
}

/// Puts a cell into a list that nothing fills, or takes one from a queue that nothing empties.
pub fn list<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    for gap in gaps_at(node) {
        for list in variables.visible(node).filter(|it| !it.is_single()) {
            let (name, kind) = (list.text(), list.declared_type);
            if list.calls(&["front", "top"]) && !list.calls(&["pop"]) {
                out.insert(gap, format!("{name}.pop()"), 0);
            }
            let is_empty = |value: Node| ["[]", "()"].iter().any(|it| value.text().ends_with(it));
            let is_emptied = list.calls(&["clear"]) || list.assigned().any(is_empty);
            for [row, column] in
                variables.pairs(node, if is_emptied && !list.grows() { 2 } else { 0 })
            {
                let call = match node.source().syntax {
                    Syntax::Python if list.assigned().any(|it| it.is_named("set")) => {
                        format!("add(({row}, {column}))")
                    }
                    Syntax::Python => format!("append(({row}, {column}))"),
                    Syntax::JavaScript => format!("push([{row}, {column}])"),
                    Syntax::Java if kind.ends_with("<int[]>") => {
                        format!("add(new int[] {{{row}, {column}}})")
                    }
                    Syntax::Cpp if kind.contains("pair") => {
                        format!("push_back({{{row}, {column}}})")
                    }
                    _ => continue,
                };
                out.insert(gap, format!("{name}.{call}"), 0);
            }
        }
    }
    None
}

//! A variable that is not given its start value, at first or again.

use super::statements::{gaps_at, sides};
use super::{Done, Proposals};
use crate::fix::shapes::*;
use crate::fix::variable::Variable;
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Part, Syntax};

const MEMSET_HEADERS: [&str; 4] = ["string.h", "cstring", "stdc++.h", "memory.h"];

/// Gives a variable that changes its first value again, or empties it.
pub fn reset<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let test = node.enclosing(Kind::If).and_then(|it| it.part(Part::Condition));
    for gap in gaps_at(node) {
        let is_at_edge = gap.is_after || node.previous().is_none();
        for variable in variables.visible(node).filter(|it| it.is_changed()) {
            let is_repeated =
                is_in_loop(node) || variable.is_global() && function_of(node).parent().is_some();
            let is_near = sides(gap).chain(test).any(|side| variable.is_named_in(side));
            let cost = match (is_repeated, is_near) {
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

/// Makes a Java array that was only declared.
pub fn allocation<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let gap = *gaps_at(node).first().filter(|_| node.source().syntax == Syntax::Java)?;
    let is_unmade = |it: &&Variable| it.is_global() && it.depth > 0 && !is_in_loop(node);
    for array in variables.visible(node).filter(is_unmade) {
        if array.assigned().any(|it| it.span().end < node.span().start) {
            continue;
        }
        let kind = array.declared_type.trim_end_matches(['[', ']']);
        let is_size = |it: &&Variable| it.declared_type == "int" && !it.is_idle();
        for size in variables.visible(node).filter(is_size).map(Variable::text) {
            for (size, cost) in [(size.to_owned(), 0), (format!("{size} + 1"), 1)] {
                let sizes = format!("[{size}]").repeat(array.depth);
                let cost = cost + 3 * u32::from(array.assigned().next().is_some());
                out.insert(gap, format!("{} = new {kind}{sizes}", array.text()), cost);
            }
        }
    }
    None
}

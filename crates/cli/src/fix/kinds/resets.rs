//! A variable that is not given its start value, at first or again.

use super::gaps;
use super::proposals::Proposals;
use crate::fix::candidate::Gap;
use crate::source::{Kind, Node, Part, Symbol, Symbols, Syntax};

const MEMSET_HEADERS: [&str; 4] = ["string.h", "cstring", "stdc++.h", "memory.h"];

/// Gives a variable that changes its first value again, or empties it.
pub fn reset<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    let test = node.enclosing(Kind::If).and_then(|it| it.part(Part::Condition));
    let is_at_edge = gap.is_after || node.previous().is_none();
    for variable in symbols.visible(node).filter(|it| it.is_changed()) {
        let is_repeated =
            node.is_in_loop() || variable.is_global() && node.function_or_file().parent().is_some();
        let is_near =
            gaps::sides(gap).into_iter().chain(test).any(|side| variable.is_named_in(side));
        let cost = match (is_repeated, is_near) {
            (true, true) => u32::from(gap.is_after || !variable.is_named_in(node)),
            (true, false) => 2 + u32::from(!is_at_edge),
            (false, true) => 3,
            (false, false) => continue,
        };
        for statement in resets(symbols, variable, node) {
            out.insert(gap, statement, cost);
        }
    }
}

fn resets<'a>(symbols: &Symbols<'a>, variable: &Symbol<'a>, place: Node<'a>) -> Vec<String> {
    let (name, source) = (variable.text(), place.source());
    let is_fresh = |&value: &Node<'a>| match value.kind() {
        _ if variable.is_scalar() => value.is_literal() || value.kind() == Kind::Boolean,
        Kind::List if source.syntax == Syntax::Java => false,
        Kind::List | Kind::New | Kind::Call | Kind::Comprehension | Kind::Binary => {
            !value.text().contains('\n') && symbols.can_move(value, place)
        }
        _ => false,
    };

    let mut statements = Vec::new();
    if variable.is_assignable(place) {
        let values = variable.assigned().filter(is_fresh).map(Node::text);
        let values = values.chain(variable.is_number().then_some("0"));
        statements.extend(values.map(|value| format!("{name} = {value}")));
    }
    if variable.grows() && !variable.calls(&["push"]) {
        statements.push(format!("{name}.clear()"));
    }
    if variable.is_c_array() && MEMSET_HEADERS.iter().any(|it| source.text().contains(it)) {
        statements.push(format!("memset({name}, 0, sizeof({name}))"));
    }
    statements
}

/// Starts a Python counter at 0 before a loop that adds to it, if nothing has given it a value yet.
pub fn first_value<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    if node.source().syntax != Syntax::Python || gap.is_after || !node.kind().is_loop() {
        return;
    }
    for counter in node.descendants().filter(|it| it.is_update()).flat_map(Node::targets) {
        let has_value = |it: &Symbol| it.is_visible(counter);
        if counter.kind() == Kind::Name && !symbols.get(counter).is_some_and(has_value) {
            out.insert(gap, format!("{} = 0", counter.text()), 0);
        }
    }
}

/// Makes a Java array that was only declared.
pub fn allocation<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    if node.source().syntax != Syntax::Java || gap.is_after || node.is_in_loop() {
        return;
    }
    let is_unmade = |it: &&Symbol| it.is_global() && it.depth > 0;
    for array in symbols.visible(node).filter(is_unmade) {
        if array.assigned().any(|it| it.span().end < node.span().start) {
            continue;
        }
        let kind = array.declared_type.trim_end_matches(['[', ']']);
        let is_size = |it: &&Symbol| it.declared_type == "int" && !it.is_never_updated();
        for size in symbols.visible(node).filter(is_size).map(Symbol::text) {
            for (size, cost) in [(size.to_owned(), 0), (format!("{size} + 1"), 1)] {
                let sizes = format!("[{size}]").repeat(array.depth);
                let cost = cost + 3 * u32::from(array.assigned().next().is_some());
                out.insert(gap, format!("{} = new {kind}{sizes}", array.text()), cost);
            }
        }
    }
}

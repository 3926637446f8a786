//! A missing call: of a function of the program's own, or of a list's.

use super::gaps;
use super::proposals::Proposals;
use crate::fix::candidate::Gap;
use crate::source::{Kind, Node, Part, Symbol, Symbols, Syntax};

/// How many variables are tried for a parameter, and how many lists of arguments at one place.
const CHOICES: usize = 2;
const LISTS: usize = 4;

/// Calls a function that nothing else calls, and keeps or adds up what it gives.
pub fn function<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let (Kind::Function, Some(name)) = (node.kind(), node.name().map(Node::text)) else { return };
    let source = node.source();
    let is_constructor = source.syntax == Syntax::Java && node.part(Part::Type).is_none();
    let outside = || source.nodes().filter(|it| !node.span().contains(it.span()));
    let is_call = |it: Node| it.kind() == Kind::Call && it.is_named(name);
    if name == "main" || is_constructor || outside().any(is_call) {
        return;
    }
    let gives =
        node.descendants().any(|it| it.kind() == Kind::Return && it.part(Part::Value).is_some());
    let parameters = node.parameters().filter_map(|it| symbols.get(it.name()?));
    let parameters = Vec::from_iter(parameters);
    let is_known = |it: &Node| !source.syntax.is_c() || node.span().start < it.span().start;
    for gap in outside().filter(is_known).flat_map(gaps::at) {
        let place = gap.beside;
        for (list, rank) in arguments(symbols, &parameters, place).iter().zip(0..) {
            let call = format!("{name}({})", list.join(", "));
            let cost = rank + 3 * u32::from(!place.is_in_loop());
            for target in symbols.visible(place).filter(|it| gives && it.is_assignable(place)) {
                if target.is_number() && target.is_never_updated() {
                    out.insert(gap, format!("{} += {call}", target.text()), cost);
                } else if !target.is_scalar() && !target.is_table {
                    out.insert(gap, format!("{} = {call}", target.text()), cost);
                }
            }
            out.insert(gap, call, cost);
        }
    }
}

/// For each parameter the variable of its name, or else one of the latest that would fit it.
fn arguments<'a>(
    symbols: &Symbols<'a>,
    parameters: &[&Symbol<'a>],
    place: Node<'a>,
) -> Vec<Vec<&'a str>> {
    let mut lists = vec![Vec::new()];
    for parameter in parameters {
        let fits = |it: &&Symbol| it.is_like(parameter) && !it.is_table;
        let mut fitting = Vec::from_iter(symbols.visible(place).filter(fits));
        if fitting.iter().any(|it| it.text() == parameter.text()) {
            fitting.retain(|it| it.text() == parameter.text());
        } else {
            fitting.retain(|it| parameters.iter().all(|other| other.text() != it.text()));
            fitting.sort_by_key(|it| {
                (it.holds == parameter.holds, it.depth == parameter.depth, !it.is_read())
            });
        }
        let latest = &fitting[fitting.len().saturating_sub(CHOICES)..];
        let longer = |list: &Vec<&'a str>| {
            let unused = latest.iter().map(|it| it.text()).filter(|it| !list.contains(it));
            Vec::from_iter(unused.map(|it| [&list[..], &[it]].concat()))
        };
        lists = lists.iter().flat_map(longer).take(LISTS).collect();
    }
    lists
}

/// Puts a cell into a list that nothing fills, or takes one from a queue that nothing empties.
pub fn list<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    for list in symbols.visible(node).filter(|it| !it.is_scalar()) {
        let (name, kind) = (list.text(), list.declared_type);
        if list.calls(&["front", "top"]) && !list.calls(&["pop"]) {
            out.insert(gap, format!("{name}.pop()"), 0);
        }
        let is_empty = |value: Node| ["[]", "()"].iter().any(|it| value.text().ends_with(it));
        let is_emptied =
            list.calls(&["clear", "pop", "popleft", "shift"]) || list.assigned().any(is_empty);
        if !is_emptied || list.grows() {
            continue;
        }
        for [row, column] in symbols.pairs(node, 2) {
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

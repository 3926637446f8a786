//! A statement that is missing, made from the program's own names and statements.

use super::names::renamed;
use super::statements::{gaps_at, is_in_loop};
use super::tokens::is_literal;
use crate::fix::candidate::{Candidate, Gap, dedented, edited, neighbours};
use crate::fix::variables::{Holds, Variable, Variables};
use crate::source::{Edit, Kind, Node, Part, Syntax};

/// Statements without their semicolon, each with its cost.
type Proposed = Vec<(String, u32)>;

fn at_gaps<'a>(node: Node<'a>, propose: impl Fn(Gap<'a>) -> Proposed) -> Vec<Candidate<'a>> {
    let end = if node.source().syntax == Syntax::Python { "" } else { ";" };
    let mut candidates = Vec::new();
    for gap in gaps_at(node) {
        let statement = |text: String| format!("{}{end}", text.trim_end_matches(';'));
        candidates.extend(
            propose(gap)
                .into_iter()
                .map(|(text, cost)| Candidate::insert(gap, statement(text)).costing(cost)),
        );
    }
    candidates
}

/// The statements on both sides of a gap.
fn sides(gap: Gap) -> impl Iterator<Item = Node> {
    neighbours(gap.beside).0.filter(|_| !gap.is_after).into_iter().chain([gap.beside])
}

fn names(node: Node, variable: &Variable) -> bool {
    variable.uses.iter().chain([&variable.name]).any(|it| node.span().contains(it.span()))
}

/// Gives a variable that changes its first value again, or empties it.
pub fn reset<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    at_gaps(node, |gap| {
        let mut proposed = Proposed::new();
        let is_at_edge = gap.is_after || neighbours(node).0.is_none();
        for variable in variables.visible(node).filter(|it| it.changes().next().is_some()) {
            let is_repeated = is_in_loop(node)
                || variable.is_global() && node.enclosing(Kind::Function).is_some();
            let cost = match sides(gap).any(|side| names(side, variable)) {
                true if !is_repeated => 3,
                true => u32::from(gap.is_after || !names(node, variable)),
                false if is_repeated => 2 + u32::from(!is_at_edge),
                false => continue,
            };
            proposed.extend(resets(variables, variable, node).into_iter().map(|text| (text, cost)));
        }
        proposed
    })
}

fn resets<'a>(variables: &Variables<'a>, variable: &Variable<'a>, place: Node<'a>) -> Vec<String> {
    let (name, source) = (variable.text(), place.source());
    let is_fresh = |&value: &Node<'a>| match value.kind() {
        Kind::Boolean => true,
        _ if variable.is_single() => is_literal(value),
        Kind::List if matches!(source.syntax, Syntax::Java | Syntax::C) => false,
        Kind::Name | Kind::Subscript => false,
        _ => {
            !value.text().contains('\n')
                && variables.can_move(value, place)
                && !["input", "read"].iter().any(|it| value.text().contains(it))
                && value.role() == Some(Part::Value)
                && value.grammar_name() != "argument_list"
        }
    };
    let whole = variable.changes().filter(|it| {
        it.operator().is_some_and(|it| it.text() == "=")
            && it.part(Part::Target).is_some_and(|it| it.kind() == Kind::Name)
    });
    let values = variable.value.into_iter().chain(whole.filter_map(|it| it.part(Part::Value)));
    let mut values = Vec::from_iter(values.filter(is_fresh).map(Node::text));
    if variable.is_single() && variable.holds == Holds::Numbers {
        values.push("0");
    }
    values.retain(|_| variable.is_assignable(place));
    let mut texts = Vec::from_iter(values.into_iter().map(|value| format!("{name} = {value}")));
    let grows = variable.changes().any(|it| {
        ["append", "add", "push_back", "emplace_back", "insert", "offer"]
            .iter()
            .any(|&method| it.is_named(method))
    });
    if grows {
        texts.push(format!("{name}.clear()"));
    }
    let is_plain_array =
        source.syntax.is_c() && variable.depth > 0 && !variable.declared_type.contains('<');
    if is_plain_array
        && ["string.h", "cstring", "stdc++.h", "memory.h"]
            .iter()
            .any(|it| source.text().contains(it))
    {
        texts.push(format!("memset({name}, 0, sizeof({name}))"));
    }
    texts
}

/// Sets a cell at a row and column that are at hand, or does for them what is done for others.
pub fn mark<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    at_gaps(node, |gap| {
        let words = node.source().syntax.words();
        let function = node.enclosing(Kind::Function).unwrap_or(node.source().root());
        let pairs = variables.pairs(node, 4);
        let mut proposed = Proposed::new();
        for (&[row, column], rank) in pairs.iter().zip(0..2) {
            // One of a block's many places will do, unless the order matters.
            let cost = rank
                + 2 * u32::from(
                    !gap.is_after && neighbours(node).0.is_some() && node.kind() == Kind::Statement,
                );
            for grid in variables.visible(node).filter(|it| {
                it.depth == 2
                    && !(it.is_constant && node.source().syntax.is_c())
                    && !it.value.is_some_and(super::terms::is_table)
            }) {
                let endings = match grid.holds {
                    Holds::Flags => vec![format!("= {}", words.yes), format!("= {}", words.no)],
                    Holds::Numbers => ["= 0", "= 1", "+= 1", "-= 1"].map(String::from).into(),
                    Holds::Objects => Vec::new(),
                };
                let cost = cost + u32::from(!names(function, grid));
                proposed.extend(
                    endings
                        .iter()
                        .map(|end| (format!("{}[{row}][{column}] {end}", grid.text()), cost)),
                );
            }
            for model in function.descendants().filter(|it| {
                it.kind() == Kind::Statement
                    && it.line().abs_diff(node.line()) <= 12
                    && it.text().matches(['[', '(']).count() <= 2
            }) {
                let mut others =
                    model.descendants().filter(|it| ![row, column].contains(&it.text()));
                let Some([from_row, from_column]) = others.find_map(crate::fix::variables::pair)
                else {
                    continue;
                };
                let is_movable = |it: Node| {
                    it == from_row
                        || it == from_column
                        || it.kind() != Kind::Name
                        || variables.can_move(it, node)
                };
                let changes =
                    renamed(variables, model, [from_row.text(), from_column.text()], [row, column]);
                let copy = changes
                    .filter(|_| model.descendants().all(is_movable))
                    .map(|it| edited(model, Candidate::of(it).edits()));
                proposed.extend(copy.map(|text| (dedented(model, &text), cost.saturating_sub(1))));
            }
        }
        proposed
    })
}

/// Counts, adds to or sets a variable, or does for a column what is done beside it for a row.
pub fn update<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    at_gaps(node, |gap| {
        let mut proposed = Proposed::new();
        let function = node.enclosing(Kind::Function).unwrap_or(node.source().root());
        let is_at_hand = |it: &&Variable| sides(gap).any(|side| names(side, it));
        for target in variables.visible(node).filter(|it| it.is_assignable(node)) {
            // It is given a plain value that nothing changes, so something may be meant to.
            let is_idle =
                target.changes().all(|it| {
                    it.part(Part::Value).is_some_and(is_literal)
                        && it.operator().is_some_and(|it| it.text() == "=")
                }) && target.value.is_some_and(|it| is_literal(it) || it.kind() == Kind::Name);
            let is_busy = target.changes().next().is_some() && names(function, target);
            let cost = if is_idle {
                0
            } else if is_busy || target.is_global() {
                3
            } else {
                4
            } + u32::from(!gap.is_after);
            let name = target.text();
            if variables.is_number(target.name) && (is_idle || is_busy) {
                let step = if node.source().syntax == Syntax::Python { " += 1" } else { "++" };
                proposed.push((format!("{name}{step}"), cost));
            }
            for other in variables
                .visible(node)
                .filter(is_at_hand)
                .filter(|it| it.is_like(target) && it.name != target.name)
            {
                let cost =
                    if other.uses.is_empty() || other.depth > 0 && other.depth == target.depth {
                        1
                    } else {
                        cost + 2
                    };
                let operators =
                    if variables.is_number(other.name) && variables.is_number(target.name) {
                        &["+=", "-=", "="][..]
                    } else {
                        &["="]
                    };
                proposed.extend(
                    operators.iter().map(|it| (format!("{name} {it} {}", other.text()), cost)),
                );
            }
        }
        proposed.extend(
            sides(gap)
                .filter(|it| it.kind() == Kind::Statement)
                .flat_map(|it| twins(variables, it))
                .map(|it| (it, 1)),
        );
        proposed
    })
}

/// `y += dy[d]` for `x += dx[d]`: with the variables that are declared just before or after its own.
fn twins<'a>(variables: &Variables<'a>, statement: Node<'a>) -> Vec<String> {
    let twin = |name: Node<'a>, shift: isize| {
        let own = variables.get(name).filter(|_| name.kind() == Kind::Name)?;
        let index = variables.all.iter().position(|it| it.name == own.name)?;
        let other = variables.all.get(index.checked_add_signed(shift)?)?;
        let differing =
            own.text().chars().zip(other.text().chars()).filter(|(a, b)| a != b).count();
        let is_twin = other.is_like(own)
            && differing == 1
            && own.text().len() == other.text().len()
            && own.name.line().abs_diff(other.name.line()) <= 1;
        (is_twin
            && other.is_visible(statement)
            && (super::terms::is_read(name) || other.is_assignable(statement))
            && name.role() != Some(Part::Index))
        .then(|| Edit::replace(name.span(), other.text()))
    };
    let shifted =
        |shift| edited(statement, statement.descendants().filter_map(|name| twin(name, shift)));
    [1, -1]
        .map(shifted)
        .iter()
        .filter(|it| *it != statement.text())
        .map(|it| dedented(statement, it))
        .collect()
}

/// Calls a function that nothing calls, or leaves a loop from the end of an `if`.
pub fn call_or_jump<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    at_gaps(node, |gap| {
        let source = node.source();
        let mut proposed = Proposed::new();
        for (function, name) in
            source.all(Kind::Function).filter_map(|it| Some((it, it.name()?.text())))
        {
            let is_idle = name != "main" && source.text().matches(&format!("{name}(")).count() == 1;
            let parameters =
                Vec::from_iter(function.parameters().filter_map(Node::name).map(Node::text));
            let is_known = |name: &&str| variables.visible(node).any(|it| it.text() == *name);
            if is_idle
                && parameters.iter().all(is_known)
                && !function.span().contains(node.span())
                && function.grammar_name() != "constructor_declaration"
            {
                proposed.push((format!("{name}({})", parameters.join(", ")), 0));
            }
        }
        let owner = node.ancestors().find(|it| it.kind() != Kind::Block);
        if gap.is_after && is_in_loop(node) && owner.is_some_and(|it| it.kind() == Kind::If) {
            proposed.extend(["break", "continue"].map(|jump| (jump.into(), 1)));
        }
        proposed
    })
}

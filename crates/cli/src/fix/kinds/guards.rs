//! A test that is missing: of a bound, an amount, a mark or a count.

use super::statements::gaps_at;
use super::{Done, Proposals};
use crate::fix::shapes::*;
use crate::fix::variable::Holds;
use crate::fix::variables::Variables;
use crate::source::{Kind, Node, Syntax};

const PAIRS: usize = 2;
const BOUNDS: usize = 3;
/// How many lines away a 2 may be that a cell is tested for.
const NEAR: usize = 2;

/// A test, and its opposite.
type Test = [String; 2];

/// Tests for a column what is tested for a row alone, or the reverse.
pub fn bound<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let is_upper = is_test(node) && operator(node) == "<" && node.children().count() == 2;
    if is_upper && node.source().syntax == Syntax::Python {
        out.replace(node, format!("0 <= {}", node.text()), 0);
    }
    out.replace(node, with_twin(variables, node)?, 1)
}

/// A `test` of a bound, joined with its twin, if that is not among the tests around it.
pub fn with_twin(variables: &Variables, test: Node) -> Option<String> {
    let all = test.ancestors().take_while(|it| it.is_logical()).last()?;
    let is_bound = test.kind() == Kind::Binary && test.has_operator(&["<", "<=", ">", ">="]);
    let twin = is_bound.then(|| variables.twins(test, test).pop())??;
    let is_missing = all.tests().iter().all(|it| it.text() != twin);
    is_missing.then(|| format!("{} {} {twin}", test.text(), operator(all)))
}

/// Joins a test to a condition. A bound goes first, since the rest may read the cell.
pub fn joined<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let (text, syntax) = (node.text(), node.source().syntax);
    let is_condition = is_test(node) && is_in(node, &[Kind::If, Kind::IfClause]);
    if !(is_condition || node.is_logical() && is_in(node, &[Kind::Return])) {
        return None;
    }
    let (and, or) = (syntax.words().and, syntax.words().or);
    let is_either = operator(node) == or;
    for [holds, fails] in bounds(variables, node) {
        out.replace(node, format!("{fails} {or} {text}"), u32::from(!is_either));
        if !is_either {
            out.replace(node, format!("{holds} {and} {text}"), 0);
        }
    }
    for (test, cost) in
        cell_tests(variables, node).into_iter().flat_map(|it| it.into_iter().zip(0..))
    {
        out.replace(node, format!("{text} {or} {test}"), 1 - cost + u32::from(!is_either));
        if !is_either {
            out.replace(node, format!("{text} {and} {test}"), cost);
        }
    }
    None
}

/// Skips the rest of a loop's turn for a cell that is empty, marked or off the grid.
pub fn skip<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let gap = *gaps_at(node).first().filter(|_| is_in_loop(node))?;
    let syntax = node.source().syntax;
    let mut tests = Vec::from_iter(cell_tests(variables, node).into_iter().map(|[_, fails]| fails));
    let outside = Vec::from_iter(bounds(variables, node).into_iter().map(|[_, fails]| fails));
    let either = format!(" {} ", syntax.words().or);
    tests.extend(outside.chunks(4).map(|sides| sides.join(&either)));
    // It usually comes first in its loop, or right after the cell is worked out.
    let [_, column] = *variables.pairs(node, 1).first()?;
    let sets_column = |it: Node| it.descendants().any(|it| it.text() == column && !is_read(it));
    let opens_loop = node.parent()?.parent()?.kind().is_loop();
    let cost = if node.previous().map_or(opens_loop, sets_column) { 0 } else { 3 };
    tests.iter().find_map(|test| out.insert_if(gap, test, "continue".into(), cost))
}

/// Whether a cell near `place` holds anything, holds enough for a cloud, is not yet marked, or has
/// too few neighbours by a count that nothing else looks at.
fn cell_tests<'a>(variables: &Variables<'a>, place: Node<'a>) -> Vec<Test> {
    let syntax = place.source().syntax;
    let is_two = |it: Node| it.text() == "2" && lines_apart(it, place) <= NEAR;
    let has_two = function_of(place).descendants().any(is_two);
    let counts = variables.visible(place).filter(|it| it.is_number() && it.is_wasted());
    let mut tests = Vec::from_iter(
        counts.map(|it| ["< 3", ">= 3"].map(|test| format!("{} {test}", it.text()))),
    );
    for [row, column] in variables.pairs(place, PAIRS) {
        for variable in variables.visible(place) {
            let name = variable.text();
            let cell = format!("{name}[{row}][{column}]");
            let is_set = || {
                variable.changes().any(|it| it.is_named("add"))
                    || variable.value.is_some_and(|it| it.text().starts_with('{'))
            };
            match (variable.depth, variable.holds) {
                _ if syntax == Syntax::Python && is_set() => {
                    tests.push(
                        ["not in", "in"].map(|word| format!("({row}, {column}) {word} {name}")),
                    );
                }
                (2, Holds::Numbers) => {
                    tests.push([format!("{cell} > 0"), format!("{cell} == 0")]);
                    tests.extend(has_two.then(|| [format!("{cell} >= 2"), format!("{cell} < 2")]));
                }
                (2, Holds::Flags) => tests.push([[syntax.words().not, &cell].concat(), cell]),
                _ => {}
            }
        }
    }
    tests
}

/// Whether the cell nearest to `place` is within the grid, four sides at a time: for each limit that
/// the code around it tests anything against.
fn bounds<'a>(variables: &Variables<'a>, place: Node<'a>) -> Vec<Test> {
    let is_limit = |&it: &Node| !is_literal(it) && it.next().is_none() && variables.is_number(it);
    let mut near = Vec::from_iter(place.source().nodes().filter(is_limit));
    near.sort_by_key(|&it| lines_apart(it, place));
    let mut limits = Vec::new();
    for limit in near.into_iter().filter(|&it| variables.can_move(it, place)) {
        let Some(parent) = limit.parent() else { continue };
        let limit = match parent.tokens().last().map(Node::text) {
            _ if parent.is_named("range") => (0, "<", ">=", limit.text()),
            Some("<" | ">=") => (0, "<", ">=", limit.text()),
            Some("<=" | ">") => (1, "<=", ">", limit.text()),
            _ => continue,
        };
        if limits.len() < BOUNDS && !limits.contains(&limit) {
            limits.push(limit);
        }
    }
    let mut tests = Vec::new();
    for (first, within, beyond, limit) in limits {
        for index in variables.pairs(place, 1).concat() {
            tests.push([format!("{index} >= {first}"), format!("{index} < {first}")]);
            tests.push([format!("{index} {within} {limit}"), format!("{index} {beyond} {limit}")]);
        }
    }
    tests
}

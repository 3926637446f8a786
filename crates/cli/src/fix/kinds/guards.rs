//! A test that is missing: of a bound, an amount, a mark or a count.

use super::proposals::Proposals;
use crate::fix::candidate::Gap;
use crate::source::{Holds, Kind, Node, Symbols, Syntax};

const PAIRS: usize = 2;
const BOUNDS: usize = 3;
/// How many lines away a 2 may be that a cell is tested for.
const NEAR: usize = 2;

/// A test, and its opposite.
type Test = [String; 2];

/// Tests for a column what is tested for a row alone, or the reverse.
pub fn bound<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let is_upper = node.is_test() && node.operator_text() == "<" && node.children().count() == 2;
    if is_upper && node.source().syntax == Syntax::Python {
        out.replace(node, format!("0 <= {}", node.text()), 0);
    }
    if let Some(both) = with_twin(symbols, node) {
        out.replace(node, both, 1);
    }
}

/// A `test` of a bound, joined with its twin, if that is not among the tests around it.
pub fn with_twin(symbols: &Symbols, test: Node) -> Option<String> {
    let all = test.ancestors().take_while(|it| it.is_logical()).last()?;
    if test.kind() != Kind::Binary || !test.has_operator(&["<", "<=", ">", ">="]) {
        return None;
    }
    let twin = symbols.twins(test, test).pop()?;
    let is_missing = all.tests().iter().all(|it| it.text() != twin);
    is_missing.then(|| format!("{} {} {twin}", test.text(), all.operator_text()))
}

/// Joins a test to a condition. A bound goes first, since the rest may read the cell.
pub fn joined<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let (text, syntax) = (node.text(), node.source().syntax);
    let is_condition = node.is_test() && node.is_in(&[Kind::If, Kind::IfClause]);
    if !(is_condition || node.is_logical() && node.is_in(&[Kind::Return])) {
        return;
    }
    let (and, or) = (syntax.words().and, syntax.words().or);
    let is_either = node.operator_text() == or;
    for [holds, fails] in bounds(symbols, node) {
        out.replace(node, format!("{fails} {or} {text}"), u32::from(!is_either));
        if !is_either {
            out.replace(node, format!("{holds} {and} {text}"), 0);
        }
    }
    for [holds, fails] in cell_tests(symbols, node) {
        out.replace(node, format!("{text} {or} {fails}"), u32::from(!is_either));
        out.replace(node, format!("{text} {or} {holds}"), 1 + u32::from(!is_either));
        if !is_either {
            out.replace(node, format!("{text} {and} {holds}"), 0);
            out.replace(node, format!("{text} {and} {fails}"), 1);
        }
    }
}

/// Skips the rest of a loop's turn for a cell that is empty, marked or off the grid.
pub fn skip<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    let [[_, column]] = symbols.pairs(node, 1)[..] else { return };
    if gap.is_after || !node.is_in_loop() {
        return;
    }
    let syntax = node.source().syntax;
    let mut tests = Vec::from_iter(cell_tests(symbols, node).into_iter().map(|[_, fails]| fails));
    let outside = Vec::from_iter(bounds(symbols, node).into_iter().map(|[_, fails]| fails));
    let either = format!(" {} ", syntax.words().or);
    tests.extend(outside.chunks(4).map(|sides| sides.join(&either)));
    // It usually comes first in its loop, or right after the cell is worked out.
    let sets_column = |it: Node| it.descendants().any(|it| it.text() == column && !it.is_read());
    let opens_loop = node.parent().and_then(Node::parent).is_some_and(|it| it.kind().is_loop());
    let cost = if node.previous().map_or(opens_loop, sets_column) { 0 } else { 3 };
    for test in tests {
        out.insert_if(gap, &test, "continue".into(), cost);
    }
}

/// Whether a cell near `place` holds anything, holds enough for a cloud, is not yet marked, or has
/// too few neighbours by a count that nothing else looks at.
fn cell_tests<'a>(symbols: &Symbols<'a>, place: Node<'a>) -> Vec<Test> {
    let syntax = place.source().syntax;
    let is_two = |it: Node| it.text() == "2" && it.lines_from(place) <= NEAR;
    let has_two = place.function_or_file().descendants().any(is_two);
    let counts = symbols.visible(place).filter(|it| it.is_number() && it.is_unused());
    let mut tests = Vec::from_iter(
        counts.map(|it| ["< 3", ">= 3"].map(|test| format!("{} {test}", it.text()))),
    );
    for [row, column] in symbols.pairs(place, PAIRS) {
        for variable in symbols.visible(place) {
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
fn bounds<'a>(symbols: &Symbols<'a>, place: Node<'a>) -> Vec<Test> {
    let is_limit = |&it: &Node| !it.is_literal() && it.next().is_none() && symbols.is_number(it);
    let mut near = Vec::from_iter(place.source().nodes().filter(is_limit));
    near.sort_by_key(|&it| it.lines_from(place));
    let mut limits = Vec::new();
    for limit in near.into_iter().filter(|&it| symbols.can_move(it, place)) {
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
        for index in symbols.pairs(place, 1).concat() {
            tests.push([format!("{index} >= {first}"), format!("{index} < {first}")]);
            tests.push([format!("{index} {within} {limit}"), format!("{index} {beyond} {limit}")]);
        }
    }
    tests
}

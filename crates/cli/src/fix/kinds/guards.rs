//! A test that is missing: of a bound, of an empty cell, or of a mark.

use std::collections::BTreeSet;

use crate::fix::candidate::{Candidate, Change, Gap, dedented, is_bare_body, starts_its_line};
use crate::fix::switch::is_logical;
use crate::fix::variables::{Holds, Variables};
use crate::source::{Kind, Node, Part, Syntax};

const PAIRS: usize = 2;

/// A test, and its opposite.
struct Test {
    holds: String,
    fails: String,
    /// A bound must be tested before the cell is read.
    is_bound: bool,
}

/// Whether `node` is taken for true or false.
pub fn is_test(node: Node) -> bool {
    node.role() == Some(Part::Condition) || node.parent().is_some_and(is_logical)
}

pub fn added<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let syntax = node.source().syntax;
    let is_of = |kinds: &[Kind]| node.parent().is_some_and(|it| kinds.contains(&it.kind()));
    let is_condition = node.role() == Some(Part::Condition) && is_of(&[Kind::If, Kind::IfClause]);
    let is_answer =
        is_of(&[Kind::Return]) && node.kind() == Kind::Binary && !variables.is_number(node);
    let text = node.text();
    let mut candidates = Vec::new();
    if is_condition || is_answer {
        let (and, or) = (syntax.words().and, syntax.words().or);
        let is_either =
            node.kind() == Kind::Binary && node.operator().is_some_and(|it| it.text() == or);
        for Test { holds, fails, is_bound } in tests(variables, node) {
            let joined = |word, test: &str| {
                if is_bound {
                    format!("{test} {word} {text}")
                } else {
                    format!("{text} {word} {test}")
                }
            };
            let both = (!is_either).then(|| {
                [(joined(and, &holds), 0), (joined(and, &fails), 1 + 3 * u32::from(is_bound))]
            });
            let either = [
                (joined(or, &fails), u32::from(!is_either)),
                (joined(or, &holds), 1 + 3 * u32::from(is_bound)),
            ];
            candidates.extend(
                both.into_iter()
                    .flatten()
                    .chain(either)
                    .map(|(text, cost)| Candidate::replace(node, text).costing(cost)),
            );
        }
    }
    if syntax == Syntax::Python
        && is_test(node)
        && node.children().count() == 2
        && node.operator().is_some_and(|it| it.text() == "<")
    {
        candidates.push(Candidate::replace(node, format!("0 <= {text}")));
    }
    let is_action = node.kind() == Kind::Statement && super::statements::is_in_loop(node);
    if is_action && starts_its_line(node) && !is_bare_body(node) {
        let tests = tests(variables, node).into_iter().filter(|test| !test.is_bound);
        for test in tests.flat_map(|test| [test.holds, test.fails]) {
            let body = dedented(node, text);
            let guarded = match syntax {
                Syntax::Python => format!(
                    "if {test}:\n{}",
                    format!("\n{body}").replace('\n', "\n    ").trim_start_matches('\n')
                ),
                _ => format!("if ({test}) {body}"),
            };
            let gap = Gap { beside: node, is_after: false };
            candidates.push(
                Candidate::of([Change::Insert(gap, guarded), Change::Delete(node)]).costing(2),
            );
        }
    }
    candidates
}

/// What may be asked at `place` of the rows and columns nearest to it.
fn tests<'a>(variables: &Variables<'a>, place: Node<'a>) -> Vec<Test> {
    let not = place.source().syntax.words().not;
    let mut tests = Vec::new();
    let mut add = |holds, fails, is_bound| tests.push(Test { holds, fails, is_bound });
    for (rank, [row, column]) in variables.pairs(place, PAIRS).into_iter().enumerate() {
        for grid in variables.visible(place).filter(|it| it.depth == 2) {
            let cell = format!("{}[{row}][{column}]", grid.text());
            match grid.holds {
                Holds::Numbers => add(format!("{cell} > 0"), format!("{cell} == 0"), false),
                Holds::Flags => add(format!("{not}{cell}"), cell, false),
                Holds::Objects => {}
            }
        }
        for set in variables.visible(place).filter(|it| it.uses.iter().any(|&it| is_searched(it))) {
            let [holds, fails] =
                ["not in", "in"].map(|word| format!("({row}, {column}) {word} {}", set.text()));
            add(holds, fails, false);
        }
        for index in [row, column].into_iter().filter(|_| rank == 0) {
            add(format!("{index} >= 0"), format!("{index} < 0"), true);
            add(format!("{index} >= 1"), format!("{index} < 1"), true);
            for (within, bound, beyond) in bounds(variables, place) {
                add(format!("{index} {within} {bound}"), format!("{index} {beyond} {bound}"), true);
            }
        }
    }
    tests
}

/// The upper bounds that the code around `place` tests anything against, each between its operators.
fn bounds<'a>(
    variables: &Variables<'a>,
    place: Node<'a>,
) -> BTreeSet<(&'static str, &'a str, &'static str)> {
    let bound = |right: Node<'a>| {
        let operator = right.parent()?.tokens().last()?.text();
        let is_usable = right.kind() != Kind::Number
            && variables.is_number(right)
            && variables.can_move(right, place);
        match operator {
            "<" | ">=" if is_usable => Some(("<", right.text(), ">=")),
            "<=" | ">" if is_usable => Some(("<=", right.text(), ">")),
            _ => None,
        }
    };
    let mut rights =
        Vec::from_iter(place.source().nodes().filter(|it| it.role() == Some(Part::Right)));
    rights.sort_by_key(|it| it.line().abs_diff(place.line()));
    rights.into_iter().filter_map(bound).take(3).collect()
}

/// Whether it follows Python's `in`, or is a set.
fn is_searched(name: Node) -> bool {
    let Some(parent) = name.parent().filter(|_| name.source().syntax == Syntax::Python) else {
        return false;
    };
    parent.is_named("add")
        || name.role() == Some(Part::Right)
            && parent.operator().is_some_and(|it| it.text().ends_with("in"))
}

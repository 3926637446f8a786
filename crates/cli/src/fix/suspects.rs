//! The lines of the main file where edits are tried first.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::source::{Kind, Node, Source};

/// How many lines from a suspect an edit is still likelier than elsewhere.
const NEAR: usize = 6;
/// The cost of a line that has nothing to do with the wrong part.
pub const FAR: u32 = 3;

#[derive(Default)]
pub struct Suspects {
    /// Those that the report points to.
    shown: BTreeSet<usize>,
    /// Those of the wrong part, with the functions and the tables that it uses, and its calls.
    own: BTreeSet<usize>,
}

impl Suspects {
    /// The `shown` lines are given by their text, since earlier edits may have moved them.
    pub fn new(source: &Source, shown: &[String], part: Option<RangeInclusive<usize>>) -> Self {
        let mut suspects = Self { own: part.into_iter().flatten().collect(), ..Self::default() };
        for (number, line) in (1..).zip(source.text().lines()) {
            if shown.iter().any(|it| it == line) {
                suspects.shown.insert(number);
            }
        }
        let functions = source.all(Kind::Function).filter(|it| suspects.is_own(it.line()));
        let functions = Vec::from_iter(functions.filter_map(Node::name).map(Node::text));
        // Twice, for the table of a function that the part calls.
        for _ in 0..2 {
            let names = source.all(Kind::Name).filter(|name| suspects.own.contains(&name.line()));
            let used = BTreeSet::from_iter(names.map(Node::text));
            for definition in source.nodes().filter(|&it| defines(it, &used)) {
                let last = source.lines().number(definition.span().end);
                suspects.own.extend(definition.line()..=last);
            }
        }
        let calls =
            source.all(Kind::Call).filter(|it| functions.iter().any(|name| it.is_named(name)));
        suspects.own.extend(calls.map(Node::line));
        suspects
    }

    pub fn is_own(&self, line: usize) -> bool {
        self.own.contains(&line)
    }

    /// What it costs more to edit `line` than the likeliest.
    pub fn cost(&self, line: usize) -> u32 {
        let around = line.saturating_sub(NEAR)..=line + NEAR;
        if self.shown.contains(&line) {
            0
        } else if self.is_own(line) || self.shown.range(around.clone()).next().is_some() {
            1
        } else if self.own.is_empty() || self.own.range(around).next().is_some() {
            2
        } else {
            FAR
        }
    }
}

/// Whether `node` is a function or a table with one of these `names`.
fn defines(node: Node, names: &BTreeSet<&str>) -> bool {
    let is_used = |name: Node| names.contains(name.text());
    match node.kind() {
        Kind::Function => !node.is_named("main") && node.name().is_some_and(is_used),
        Kind::Declarator | Kind::Assignment => {
            let mut inside = node.descendants();
            let is_table = |it: Node| it.kind() == Kind::List && it.children().nth(2).is_some();
            let targets = inside.by_ref().take_while(|&it| !is_table(it));
            targets.filter(|&it| is_used(it)).count() > 0 && inside.next().is_some()
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax;

    #[test]
    fn a_part_owns_its_calls_and_what_it_uses() {
        let text = "dx = [0, 1, 0]\nother = [1, 2, 3]\ndef near(k):\n  return dx[k]\n\
            def far(): pass\nn = 0\nn += near(1)\n";
        let suspects = Suspects::new(&Source::parse(text, Syntax::Python), &[], Some(7..=7));
        assert_eq!(Vec::from_iter(suspects.own), [1, 3, 4, 7]);
        let called = Suspects::new(&Source::parse(text, Syntax::Python), &[], Some(3..=4));
        assert_eq!(Vec::from_iter(called.own), [1, 3, 4, 7]);
    }
}

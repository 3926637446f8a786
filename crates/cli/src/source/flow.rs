//! How values and control flow through code: what an expression is made of, and which conditions
//! decide whether a statement runs.

use std::iter;

use super::{Kind, Node, Part, Span};

/// The libraries' calls that only look, so that making them twice changes nothing.
const PURE_CALLS: &str = "get at front back top peek size len abs min max int floor floorMod pow";

/// Subscripts in a row, such as `a[r][c]` or `a.get(r).get(c)`.
pub struct Chain<'a> {
    /// A name, or a field of one.
    pub root: Node<'a>,
    /// The first index, and those after it that can be evaluated twice.
    pub indexes: Vec<Span>,
}

/// The condition of an `if`, and the outcome that lets some statement run.
pub struct Guard<'a> {
    pub condition: Node<'a>,
    pub required: bool,
}

impl<'a> Node<'a> {
    /// The chain of subscripts that ends here.
    pub fn chain(self) -> Option<Chain<'a>> {
        let mut steps = vec![self.own_indexes()?];
        let mut root = self.object()?;
        while let Some(step) = root.own_indexes() {
            steps.push(step);
            root = root.object()?;
        }
        let is_number = |index: &Self| !matches!(index.kind(), Kind::Slice | Kind::List);
        let usable = steps.iter().rev().enumerate().take_while(|(depth, step)| {
            step.iter().all(|index| is_number(index) && (*depth == 0 || index.is_pure()))
        });
        let span = |step: &[Self]| Some(step.first()?.span().to(step.last()?.span()));
        let indexes = usable.take(3).map_while(|(_, step)| span(step)).collect();
        root.is_path().then_some(Chain { root, indexes })
    }

    /// The indexes of one subscript, or of a call such as `get(i)` that stands for one.
    pub fn own_indexes(self) -> Option<Vec<Self>> {
        if self.kind() == Kind::Subscript {
            return Some(self.parts(Part::Index).collect());
        }
        let methods: &[&str] = if self.source().syntax.is_c() { &["at"] } else { &["get", "set"] };
        let is_method = self.kind() == Kind::Call && self.object().is_some();
        if !is_method || !methods.iter().any(|name| self.is_named(name)) {
            return None;
        }
        Some(vec![self.part(Part::Argument)?])
    }

    /// Whether it can be evaluated twice, and copied into a line.
    fn is_pure(self) -> bool {
        let only_looks = |node: Self| match node.kind() {
            Kind::Call => PURE_CALLS
                .split(' ')
                .any(|name| node.is_named(name) && node.source().function(name).is_none()),
            Kind::Assignment | Kind::Update | Kind::New | Kind::Function | Kind::Error => false,
            Kind::Comprehension | Kind::List => false,
            Kind::Other => node.text() == "this" || node.grammar_name().contains("type"),
            _ => true,
        };
        !self.text().contains('\n') && self.descendants().all(only_looks)
    }

    /// A function's name. A lambda goes by that of the variable that it is given to.
    pub fn function_name(self) -> Option<&'a str> {
        match self.name() {
            None if self.role() == Some(Part::Value) => self.parent()?.name().map(Node::text),
            name => name.map(Node::text),
        }
    }

    /// The parameter of the learner's function that this argument is given to.
    pub fn parameter(self) -> Option<Self> {
        let call = self.parent()?;
        let position = call.parts(Part::Argument).position(|it| it == self)?;
        self.source().function(call.name()?.text())?.parameters().nth(position)
    }

    /// Whether C or C++ declares this name as a reference or a pointer.
    pub fn is_reference(self) -> bool {
        let mut declarators = self.ancestors().take_while(|it| it.kind() == Kind::Declarator);
        declarators
            .any(|it| matches!(it.grammar_name(), "reference_declarator" | "pointer_declarator"))
    }

    /// The `if`s that decide whether it runs in its function, the nearest first: those around it,
    /// and those before it that jump away.
    pub fn guards(self) -> Vec<Guard<'a>> {
        let mut guards = Vec::new();
        for inner in iter::once(self).chain(self.ancestors()) {
            let Some(outer) = inner.parent().filter(|it| it.kind() != Kind::Function) else {
                break;
            };
            if outer.kind() == Kind::If
                && let Some(role @ (Part::Body | Part::Else)) = inner.role()
                && let Some(condition) = outer.part(Part::Condition)
            {
                guards.push(Guard { condition, required: role == Part::Body });
            }
            if !matches!(outer.kind(), Kind::Block | Kind::File) {
                continue;
            }
            let earlier = iter::successors(inner.previous(), |it| it.previous());
            let jumps = [Kind::Break, Kind::Continue, Kind::Return];
            let exits = earlier.filter_map(|it| it.exit_condition(&jumps));
            guards.extend(exits.map(|condition| Guard { condition, required: false }));
        }
        guards
    }

    /// Whether this operand of `and` and `or` settles the whole condition when it has this `outcome`.
    pub fn settles(self, outcome: bool) -> bool {
        let Some(outer) = self.parent() else { return true };
        if outer.is_logical() {
            let short_circuits = outer.has_operator(&["||", "or"]) == outcome;
            return (short_circuits || self.next().is_none()) && outer.settles(outcome);
        }
        outer.kind() != Kind::Parentheses || outer.settles(outcome)
    }

    /// The part of `value` that `name` gets, where this is the target that is given `value`: the
    /// `2` for the `b` of `a, b = 1, 2`. `None` if `value` is not written out in parts.
    pub fn unpack(self, name: &str, value: Self) -> Option<Self> {
        let has_name = |target: Self| target.descendants().any(|it| it.text() == name);
        let targets = match self.kind() {
            Kind::Declarator if self.parts(Part::Target).count() == 1 => {
                return self.part(Part::Target)?.unpack(name, value);
            }
            Kind::Declarator | Kind::Tuple | Kind::List => self.children(),
            _ => return Some(value),
        };
        if !matches!(value.kind(), Kind::Tuple | Kind::List) {
            return None;
        }
        let (target, part) = targets.zip(value.children()).find(|&(target, _)| has_name(target))?;
        target.unpack(name, part)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Source, Syntax};

    fn find<'a>(source: &'a Source, code: &str) -> Node<'a> {
        source.nodes().filter(|node| node.text() == code).last().unwrap()
    }

    #[test]
    fn a_statement_is_guarded_by_the_ifs_around_it_and_the_jumps_before_it() {
        let text =
            "for k in a:\n if p: continue\n if q: f()\n if r: pass\n else: g()\n if s: break";
        let source = Source::parse(text, Syntax::Python);
        let guards = find(&source, "g()").guards();
        let guards = Vec::from_iter(guards.iter().map(|it| (it.condition.text(), it.required)));
        assert_eq!(guards, [("r", false), ("p", false)]);
    }

    #[test]
    fn an_operand_settles_a_condition_if_nothing_is_tested_after_it() {
        let source = Source::parse("if a and (b or c) and d: pass", Syntax::Python);
        let settling = |outcome| ["a", "b", "c", "d"].map(|it| find(&source, it).settles(outcome));
        assert_eq!(settling(false), [true, false, true, true]);
        assert_eq!(settling(true), [false, false, false, true]);
    }
}

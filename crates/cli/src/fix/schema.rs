//! A mutant schema: many candidates in one source. Each is in force when the variable `shark_edit`
//! has its number, and none is when that is 0.

use std::collections::BTreeMap;

use super::choice::Choice;
use super::driver::{counting_steps, wrap};
use crate::runner::instrument::Wrap;
use crate::source::{Node, Part, Source, Syntax};

/// A candidate as a schema holds it.
pub struct Mutant<'a> {
    pub number: usize,
    pub choices: Vec<Choice<'a>>,
}

/// One mutant's code at a node.
struct Alternative {
    /// The mutant's place in the schema, by which it is dropped if the compiler refuses it.
    index: usize,
    number: usize,
    code: String,
}

/// All the choices at one node.
#[derive(Default)]
struct Alternatives {
    /// What is chosen in place of an expression, or before a statement.
    first: Vec<Alternative>,
    skips: Vec<Alternative>,
    after: Vec<Alternative>,
}

/// What turns `source` into the schema of these `mutants`.
pub fn wraps<'a>(source: &'a Source, mutants: &[&Mutant<'a>]) -> Vec<Wrap> {
    // Of two nodes with the same text, the outer must come first.
    let key = |node: Node| (node.span().start, node.ancestors().count());
    let mut nodes = BTreeMap::new();
    if source.syntax == Syntax::Python {
        // Each gets a line of its own, so that an `if` can stand before or after it.
        for statement in source.nodes().filter(|node| node.is_statement()) {
            nodes.insert(key(statement), (statement, Alternatives::default()));
        }
    }
    for (index, &Mutant { number, choices }) in mutants.iter().enumerate() {
        for choice in choices {
            let node = choice.node();
            let (_, all) = nodes.entry(key(node)).or_insert((node, Alternatives::default()));
            let (list, code) = match choice {
                Choice::Skip(_) => (&mut all.skips, ""),
                Choice::Statement(gap, code) if gap.is_after => (&mut all.after, &code[..]),
                Choice::Statement(_, code) | Choice::Expression(_, code) => {
                    (&mut all.first, &code[..])
                }
            };
            let code = counting_steps(code, source.syntax);
            list.push(Alternative { index, number: *number, code });
        }
    }
    let wraps = nodes.into_values().flat_map(|(node, all)| {
        match (source.syntax == Syntax::Python, node.is_statement()) {
            (true, true) => python_statement(node, &all),
            (true, false) => python_expression(node, &all.first),
            (false, true) => statement(node, &all),
            (false, false) => expression(node, &all.first),
        }
    });
    wraps.collect()
}

impl Alternative {
    fn before(&self, node: Node, text: String) -> Wrap {
        Wrap { edit: Some(self.index), ..wrap(node, text, "") }
    }

    fn after(&self, node: Node, text: String) -> Wrap {
        Wrap { edit: Some(self.index), ..wrap(node, "", text) }
    }
}

fn expression(node: Node, alternatives: &[Alternative]) -> Vec<Wrap> {
    // Java takes only a statement as the step of a loop.
    let is_step = node.role() == Some(Part::Step) && node.source().syntax == Syntax::Java;
    let mut wraps = vec![wrap(node, if is_step { "shark_use(" } else { "(" }, ")")];
    for it in alternatives {
        wraps.push(it.before(node, format!("\nshark_edit == {} ? ({}) :", it.number, it.code)));
    }
    wraps.push(wrap(node, "\n(", ")"));
    wraps
}

fn statement(node: Node, all: &Alternatives) -> Vec<Wrap> {
    let chosen = |it: &Alternative| format!("\nif (shark_edit == {}) {{ {} }}", it.number, it.code);
    let mut wraps = Vec::new();
    if node.is_bare_body() {
        wraps.push(wrap(node, "{", "\n}"));
    }
    wraps.extend(all.after.iter().map(|it| it.after(node, chosen(it))));
    wraps.extend(all.first.iter().map(|it| it.before(node, chosen(it))));
    wraps.push(wrap(node, "\n", ""));
    for it in &all.skips {
        wraps.push(it.before(node, format!("if (shark_edit == {}) {{}} else ", it.number)));
    }
    wraps
}

/// Python would take long over each test of a number, so one test of a set guards them all.
fn python_set(alternatives: &[Alternative]) -> String {
    format!("{{{}}}", String::from_iter(alternatives.iter().map(|it| format!("{},", it.number))))
}

fn python_expression(node: Node, alternatives: &[Alternative]) -> Vec<Wrap> {
    let mut wraps = vec![wrap(node, "((", ")")];
    for it in alternatives {
        wraps.push(it.before(node, format!("\n({}) if shark_edit == {} else", it.code, it.number)));
    }
    wraps.push(wrap(
        node,
        format!(" 0) if shark_edit in {} else (", python_set(alternatives)),
        ")",
    ));
    wraps
}

fn python_statement(node: Node, all: &Alternatives) -> Vec<Wrap> {
    let first = node.parent().and_then(|block| block.children().next());
    let deeper = if first.is_some_and(Node::starts_its_line) { "" } else { "\t" };
    let line = format!("\n{}{deeper}", node.indent());
    let guard = |list: &[Alternative]| format!("{line}if shark_edit in {}:", python_set(list));
    let chosen = |it: &Alternative| {
        let body = format!("\n{}", it.code).replace('\n', &format!("{line}\t\t"));
        format!("{line}\tif shark_edit == {}:{body}", it.number)
    };
    // What closes after the statement does so in the reverse order.
    let mut wraps = Vec::from_iter(all.after.iter().map(|it| it.after(node, chosen(it))));
    if !all.after.is_empty() {
        wraps.push(wrap(node, "", guard(&all.after)));
    }
    if !all.first.is_empty() {
        wraps.push(wrap(node, guard(&all.first), ""));
    }
    wraps.extend(all.first.iter().map(|it| it.before(node, chosen(it))));
    if !all.skips.is_empty() {
        let test = format!("{line}if shark_edit not in {}:", python_set(&all.skips));
        wraps.push(Wrap { indents: true, ..wrap(node, test, "") });
    }
    wraps.push(wrap(node, line, ""));
    wraps
}

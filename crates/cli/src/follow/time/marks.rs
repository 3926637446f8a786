//! The probes by which a program says where it is. Cell 0 holds the present line, and each loop has
//! two more cells: how often it was entered, and how often it has turned.

use std::collections::HashSet;

use crate::follow::record::can_be_probed;
use crate::runner::instrument::Wrap;
use crate::source::{Kind, Node, Part, Place, Source, Syntax};

/// Probes that keep cell 0 at the line that is running. Time in a library goes to the line that
/// called it.
pub fn lines(source: &Source) -> Vec<Wrap> {
    let functions = source.all(Kind::Function).filter_map(|function| Some(function.name()?.text()));
    let functions: HashSet<&str> = functions.collect();
    let mut probes = Vec::from_iter(import(source));
    for node in source.nodes().filter(|&node| can_be_probed(node)) {
        if is_statement(node) {
            probes.push(before(node, &mark(source.syntax, node.line())));
        }
        probes.extend(in_condition(node));
        probes.extend(on_return(node, &functions));
    }
    probes
}

/// Probes that count for the loop with index `k` in cells `2k + 1` and `2k + 2`.
pub fn loops(source: &Source, loops: &[Node]) -> Vec<Wrap> {
    let mut probes = Vec::from_iter(import(source));
    for (index, &node) in loops.iter().enumerate() {
        let statement = [node].into_iter().chain(node.ancestors()).find(|&it| is_statement(it));
        let body = node.part(Part::Body);
        let first = body.and_then(|body| body.descendants().find(|&it| is_statement(it)));
        if let (Some(statement), Some(first)) = (statement, first) {
            probes.push(before(statement, &count(source.syntax, 2 * index + 1)));
            probes.push(before(first, &count(source.syntax, 2 * index + 2)));
        }
    }
    probes
}

/// Python must import the cells, after its docstring and any `from __future__`.
fn import(source: &Source) -> Option<Wrap> {
    let first = source.root().children().find(|&it| it.kind() != Kind::Import && !is_text(it))?;
    let import = "import shark_time as __shark__\n";
    (source.syntax == Syntax::Python).then(|| around(first, import.into(), ""))
}

/// Whether code may be put before it, to run whenever it does.
fn is_statement(node: Node) -> bool {
    let owner = node.parent().and_then(Node::parent).map(Node::kind);
    let is_member = matches!(owner, Some(Kind::Class | Kind::Switch));
    let is_inert = matches!(node.kind(), Kind::Import | Kind::Function | Kind::Class | Kind::Block);
    let is_directive = node.text().starts_with('#');
    node.is_statement() && !is_member && !is_inert && !is_directive && !is_text(node)
}

fn is_text(statement: Node) -> bool {
    statement.kind() == Kind::Statement
        && statement.part(Part::Value).is_some_and(|value| value.kind() == Kind::String)
}

fn before(statement: Node, code: &str) -> Wrap {
    let source = statement.source();
    let indent = statement.indent();
    let is_in_block = matches!(statement.parent().map(Node::kind), Some(Kind::File | Kind::Block));
    if source.syntax == Syntax::Python && statement.starts_its_line() {
        around(statement, format!("{code}\n{indent}"), "")
    } else if is_in_block {
        around(statement, format!("{code}; "), "")
    } else {
        around(statement, format!("{{ {code}; "), " }")
    }
}

fn around(node: Node, before: String, after: &str) -> Wrap {
    Wrap::new(Place { file: 0, span: node.span() }, before, after)
}

/// A loop's condition, or that of an `elif`, runs after other lines have.
fn in_condition(node: Node) -> Option<Wrap> {
    let is_elif = node.kind() == Kind::If && node.role() == Some(Part::Else);
    if !is_elif && !matches!(node.kind(), Kind::For | Kind::While) {
        return None;
    }
    let condition = node.part(Part::Condition)?;
    let line = condition.line();
    let start = match node.source().syntax {
        Syntax::Python => format!(" __shark__.at({line}) and ("),
        syntax => format!("({}) && (", mark(syntax, line)),
    };
    let can_take_time = matches!(condition.kind(), Kind::Binary | Kind::Unary | Kind::Call);
    can_take_time.then(|| around(condition, start, ")"))
}

/// When one of the learner's `functions` returns, the time is the calling line's again.
fn on_return(node: Node, functions: &HashSet<&str>) -> Option<Wrap> {
    let is_body = node.kind() == Kind::Block && node.parent()?.kind() == Kind::Function;
    let caller = format!("__shark_caller_{}", node.span().start);
    let (start, end) = match node.source().syntax {
        Syntax::Python if node.kind() == Kind::Call && functions.contains(node.name()?.text()) => {
            (format!("__shark__.back({}, ", node.line()), ")".into())
        }
        Syntax::Java if is_body => (
            format!("{{ int {caller} = __shark.Sampler.line(); try "),
            format!(" finally {{ __shark.Sampler.at({caller}); }} }}"),
        ),
        Syntax::JavaScript if is_body => (
            format!("{{ const {caller} = __shark_cells[0]; try "),
            format!(" finally {{ __shark_cells[0] = {caller}; }} }}"),
        ),
        Syntax::C | Syntax::Cpp if is_body => (
            format!("{{ int {caller} __attribute__((cleanup(__shark_back))) = __shark_cells[0]; "),
            " }".into(),
        ),
        _ => return None,
    };
    Some(around(node, start, &end))
}

fn mark(syntax: Syntax, line: usize) -> String {
    match syntax {
        Syntax::Java => format!("__shark.Sampler.at({line})"),
        Syntax::Python => format!("__shark__.cells[0] = {line}"),
        _ => format!("__shark_cells[0] = {line}"),
    }
}

/// A count starts again before it would overflow.
fn count(syntax: Syntax, cell: usize) -> String {
    let cell = match syntax {
        Syntax::Java => return format!("__shark.Sampler.count({cell})"),
        Syntax::Python => format!("__shark__.cells[{cell}]"),
        _ => format!("__shark_cells[{cell}]"),
    };
    format!("{cell} = ({cell} + 1) & 0xFFFFFFF")
}

//! Questions about the shape of code that several kinds of edit ask.

use crate::source::{Kind, Node, Part};

/// The operator of `node`, or nothing.
pub fn operator(node: Node<'_>) -> &str {
    node.operator().map_or("", Node::text)
}

pub fn is_in(node: Node, kinds: &[Kind]) -> bool {
    node.parent().is_some_and(|parent| kinds.contains(&parent.kind()))
}

/// Whether `node` is taken for true or false.
pub fn is_test(node: Node) -> bool {
    node.role() == Some(Part::Condition) || node.parent().is_some_and(Node::is_logical)
}

/// Whether it is a number, with its sign.
pub fn is_literal(node: Node) -> bool {
    matches!(node.kind(), Kind::Number | Kind::Unary) && node.text().parse::<f64>().is_ok()
}

pub fn is_table(node: Node) -> bool {
    matches!(node.kind(), Kind::List | Kind::Tuple) && leaves(node).into_iter().all(is_literal)
}

/// Whether an operation is on strings or streams.
pub fn is_text(node: Node) -> bool {
    let is_stream = |node: Node| matches!(node.text(), "cin" | "cout" | "cerr");
    node.descendants().any(|it| it.kind() == Kind::String || is_stream(it))
}

/// Whether `node` is no variable that is being set or declared, and no name of a field.
pub fn is_read(node: Node) -> bool {
    let is_filled = |it: Node| operator(it) == "&" || operator(it) == ">>" && is_text(it);
    !matches!(whole_target(node).role(), Some(Part::Target | Part::Name | Part::Parameter))
        && !node.parent().is_some_and(is_filled)
}

pub fn is_jump(node: Node) -> bool {
    matches!(node.kind(), Kind::Break | Kind::Continue | Kind::Return)
}

/// Whether the statement after this one is never reached. Java refuses such a statement.
pub fn is_dead_end(node: Node) -> bool {
    let is_true = |condition: Node| condition.text() == node.source().syntax.words().yes;
    let is_endless = node.kind().is_loop() && node.part(Part::Condition).is_some_and(is_true);
    is_jump(node) || is_endless && node.descendants().all(|it| it.kind() != Kind::Break)
}

pub fn is_in_loop(node: Node) -> bool {
    node.ancestors().take_while(|it| it.kind() != Kind::Function).any(|it| it.kind().is_loop())
}

/// Whether a statement is the body of a loop or an `if`, without braces.
pub fn is_bare_body(statement: Node) -> bool {
    matches!(statement.role(), Some(Part::Body | Part::Else))
}

pub fn lines_apart(one: Node, other: Node) -> usize {
    one.line().abs_diff(other.line())
}

/// The function that `node` is in, or else the file.
pub fn function_of(node: Node) -> Node {
    node.enclosing(Kind::Function).unwrap_or(node.source().root())
}

/// The entries of a table, through all its rows.
pub fn leaves(table: Node) -> Vec<Node> {
    match table.kind() {
        Kind::List | Kind::Tuple => table.children().flat_map(leaves).collect(),
        _ => vec![table],
    }
}

/// `(a, b)` or `a[3] = {0}` for its `a`.
pub fn whole_target(name: Node) -> Node {
    let is_declared = is_in(name, &[Kind::Declarator]) && name.role() == Some(Part::Target);
    name.parent().filter(|it| is_declared || it.kind() == Kind::Tuple).map_or(name, whole_target)
}

/// `a[r][c]` for its `a`.
pub fn element(name: Node) -> Node {
    let is_indexed = is_in(name, &[Kind::Subscript]) && name.role() == Some(Part::Object);
    name.parent().filter(|_| is_indexed).map_or(name, element)
}

pub fn subscripts(node: Node) -> usize {
    node.object().filter(|_| node.kind() == Kind::Subscript).map_or(0, |it| 1 + subscripts(it))
}

/// The `r` and `c` of `a[r][c]`, `(r, c)` or `f(r, c)`, for the `c`.
pub fn pair(second: Node) -> Option<[Node; 2]> {
    let first = match second.role() {
        Some(Part::Index) => second.parent()?.object()?.part(Part::Index),
        Some(Part::Argument) => second.previous().filter(|it| it.role() == second.role()),
        _ => second.previous().filter(|_| is_in(second, &[Kind::List, Kind::Tuple])),
    };
    Some([first.filter(|it| it.text() != second.text())?, second])
}

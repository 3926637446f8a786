//! The places where a statement can be inserted.

use crate::fix::candidate::Gap;
use crate::source::{Kind, Node, Syntax};

/// The gap before a statement, and after it if it is the last of its block.
pub fn at(node: Node) -> Vec<Gap> {
    let gap = |is_after| Gap { beside: node, is_after };
    if !is_code(node) || node.kind() == Kind::If && node.is_bare_body() {
        Vec::new()
    } else if node.is_dead_end() || node.next().is_some() && !node.is_bare_body() {
        vec![gap(false)]
    } else {
        vec![gap(false), gap(true)]
    }
}

/// The statements on both sides of a gap.
pub fn sides(gap: Gap) -> Vec<Node> {
    let before = if gap.is_after { None } else { gap.beside.previous() };
    before.into_iter().chain([gap.beside]).collect()
}

/// Whether it is a statement that runs, so that another can stand beside it.
pub fn is_code(node: Node) -> bool {
    let is_known = matches!(node.kind(), Kind::Statement | Kind::Declaration | Kind::If)
        || node.kind().is_loop()
        || node.is_jump();
    if !is_known || !node.is_statement() || node.has_error() {
        return false;
    }
    let is_script = matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript);
    let owner = node.ancestors().find(|it| matches!(it.kind(), Kind::Function | Kind::Class));
    let is_labelled = node.parent().is_some_and(|it| it.grammar_name() == "labeled_statement");
    !is_labelled && owner.map_or(is_script, |it| it.kind() == Kind::Function)
}

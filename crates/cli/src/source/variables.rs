//! The variables that a source declares, and which of them a name means.

use std::collections::HashSet;

use super::{Kind, Node, Part, Source, Syntax};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variable<'a> {
    /// Where it is declared, or in Python first assigned.
    pub name: Node<'a>,
    /// Without the stars and brackets that C puts by the name.
    pub declared_type: Option<Node<'a>>,
    /// What it starts as.
    pub value: Option<Node<'a>>,
    /// The file, function, block, loop or comprehension in which it can be named.
    pub scope: Node<'a>,
}

impl Source {
    /// In the order of the source. Parameters, loop variables and fields are among them.
    pub fn variables(&self) -> Vec<Variable<'_>> {
        let globals = self.nodes().filter(|node| {
            matches!(node.grammar_name(), "global_statement" | "nonlocal_statement")
        });
        let key = |name: Node<'_>, scope: Node<'_>| (name.text().to_owned(), scope.span());
        let names = globals.flat_map(Node::children);
        let mut seen: HashSet<_> = names.map(|name| key(name, scope_of(name))).collect();
        let declared = self.nodes().flat_map(declared_by);
        declared.filter(|variable| seen.insert(key(variable.name, variable.scope))).collect()
    }
}

impl<'a> Variable<'a> {
    /// The one of `variables` that `name` means where it stands.
    pub fn meant_by(name: Node<'_>, variables: &[Self]) -> Option<Self> {
        let is_meant = |it: &&Self| it.name.text() == name.text() && it.is_visible_at(name);
        variables.iter().filter(is_meant).min_by_key(|it| it.scope.span().range().len()).copied()
    }

    pub fn is_visible_at(&self, node: Node<'_>) -> bool {
        let is_hoisted = matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript)
            || self.scope.parent().is_some_and(|parent| parent.kind() == Kind::Class);
        let is_declared = is_hoisted || self.name.span().start <= node.span().start;
        is_declared && self.scope.span().contains(node.span())
    }
}

fn declared_by(node: Node<'_>) -> Vec<Variable<'_>> {
    let is_python = node.source().syntax == Syntax::Python;
    let targets: Vec<Node<'_>> = match node.kind() {
        Kind::Declaration if !is_in_prototype(node) => node.parts(Part::Target).collect(),
        Kind::ForEach | Kind::ForClause => node.parts(Part::Target).collect(),
        Kind::Assignment if is_python && node.grammar_name() != "augmented_assignment" => {
            node.parts(Part::Target).collect()
        }
        Kind::Function => {
            node.parts(Part::Parameter).filter(|it| it.kind() != Kind::Declaration).collect()
        }
        Kind::MacroLoop => node.part(Part::Argument).into_iter().collect(),
        _ => Vec::new(),
    };
    let gives_value = matches!(node.kind(), Kind::Declaration | Kind::Assignment);
    let shared_value = if gives_value { node.part(Part::Value) } else { None };
    let declared_type = if node.kind() == Kind::Function { None } else { node.part(Part::Type) };
    let mut variables = Vec::new();
    for target in targets.into_iter().filter(|&target| !is_prototype(target)) {
        let names = names_in(target);
        let value = if names.len() == 1 { target.part(Part::Value).or(shared_value) } else { None };
        let scope = scope_of(target);
        for name in names {
            variables.push(Variable { name, declared_type, value, scope });
        }
    }
    variables
}

fn names_in(target: Node<'_>) -> Vec<Node<'_>> {
    match target.kind() {
        Kind::Name => vec![target],
        Kind::Declarator => target.parts(Part::Target).flat_map(names_in).collect(),
        Kind::Tuple => target.children().flat_map(names_in).collect(),
        _ => Vec::new(),
    }
}

/// Whether it declares a function. Inside one, `vector<int> a(n)` only looks as if it did.
fn is_prototype(declarator: Node<'_>) -> bool {
    declarator.grammar_name() == "function_declarator"
        && declarator.enclosing(Kind::Function).is_none()
}

fn is_in_prototype(declaration: Node<'_>) -> bool {
    let owner = declaration.ancestors().find(|node| node.kind() != Kind::Declarator);
    declaration.role() == Some(Part::Parameter)
        && owner.is_some_and(|it| it.kind() == Kind::Declaration)
}

fn scope_of(node: Node<'_>) -> Node<'_> {
    let has_block_scope = node.source().syntax != Syntax::Python;
    let is_scope = |outer: &Node<'_>| match outer.kind() {
        Kind::Function | Kind::Class | Kind::Comprehension => true,
        kind => has_block_scope && (kind == Kind::Block || kind.is_loop()),
    };
    node.ancestors().find(is_scope).unwrap_or(node.source().root())
}

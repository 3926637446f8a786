//! What the probes need to know of an expression.

use crate::source::{Kind, Node, Part, Span, Syntax};

/// The libraries' calls that only look, so that making them twice changes nothing.
const LOOKS: [&str; 15] = [
    "get", "at", "front", "back", "top", "peek", "size", "len", "abs", "min", "max", "int",
    "floor", "floorMod", "pow",
];

/// Subscripts in a row, such as `a[r][c]` or `a.get(r).get(c)`.
pub struct Chain<'a> {
    /// A name, or a field of one.
    pub root: Node<'a>,
    /// The first index, and those after it that can be worked out twice.
    pub indexes: Vec<Span>,
}

impl<'a> Chain<'a> {
    /// The chain that ends at `node`.
    pub fn of(node: Node<'a>) -> Option<Self> {
        let mut steps = vec![indexes(node)?];
        let mut root = node.object()?;
        while let Some(step) = indexes(root) {
            steps.push(step);
            root = root.object()?;
        }
        let is_number = |index: &Node<'_>| !matches!(index.kind(), Kind::Slice | Kind::List);
        let usable = steps.iter().rev().enumerate().take_while(|(depth, step)| {
            step.iter().all(|index| is_number(index) && (*depth == 0 || is_pure(*index)))
        });
        let span = |step: &[Node<'_>]| Some(step.first()?.span().to(step.last()?.span()));
        let indexes = usable.take(3).map_while(|(_, step)| span(step)).collect();
        is_path(root).then_some(Self { root, indexes })
    }
}

/// The indexes of one subscript.
pub fn indexes(node: Node<'_>) -> Option<Vec<Node<'_>>> {
    if node.kind() == Kind::Subscript {
        return Some(node.parts(Part::Index).collect());
    }
    let methods: &[&str] = if node.source().syntax.is_c() { &["at"] } else { &["get", "set"] };
    let is_method = node.kind() == Kind::Call && node.object().is_some();
    let index = node.part(Part::Argument).filter(|_| is_method)?;
    methods.iter().any(|name| node.is_named(name)).then(|| vec![index])
}

/// Whether it is a name, or a field of one.
pub fn is_path(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Field => !node.text().contains('\n') && node.object().is_some_and(is_path),
        kind => kind == Kind::Name || node.text() == "this",
    }
}

/// Whether it can be worked out twice, and copied into a line.
pub fn is_pure(node: Node<'_>) -> bool {
    let only_looks = |node: Node<'_>| match node.kind() {
        Kind::Call => {
            LOOKS.iter().any(|&name| node.is_named(name) && node.source().function(name).is_none())
        }
        Kind::Assignment | Kind::Update | Kind::New | Kind::Function | Kind::Error => false,
        Kind::Comprehension | Kind::List => false,
        Kind::Other => node.text() == "this" || node.grammar_name().contains("type"),
        _ => true,
    };
    !node.text().contains('\n') && node.descendants().all(only_looks)
}

/// The name or field that an argument is a part of: `a` for `&a[0][0]` and for `a.begin() + 1`.
pub fn base(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        _ if is_path(node) => Some(node),
        Kind::Unary | Kind::Cast | Kind::Parentheses => base(node.part(Part::Value)?),
        Kind::Binary => base(node.part(Part::Left)?),
        _ => base(node.object()?),
    }
}

/// Whether it takes an address in order to read input into it.
pub fn is_scanned(node: Node<'_>) -> bool {
    let is_scanf = |call: Node<'_>| call.name().is_some_and(|name| name.text().contains("scanf"));
    is_address(node) && node.parent().is_some_and(is_scanf)
}

pub fn is_address(node: Node<'_>) -> bool {
    node.kind() == Kind::Unary && node.has_operator(&["&"])
}

/// What an expression assigns to, leaving aside what it holds: the `a` and `b` of `a, b = 1, 2`.
pub fn targets(node: Node<'_>) -> Vec<Node<'_>> {
    let is_input = node.source().syntax == Syntax::Cpp
        && node.has_operator(&[">>"])
        && base(node).is_some_and(|stream| stream.text().ends_with("in"));
    let target = match node.kind() {
        Kind::Call if node.is_named("swap") && node.source().syntax == Syntax::Cpp => {
            return node
                .parts(Part::Argument)
                .chain(node.object().filter(|it| it.text() != "std"))
                .collect();
        }
        Kind::Assignment if node.part(Part::Value).is_some() => node.part(Part::Target),
        Kind::Update => node.part(Part::Target),
        Kind::Binary if is_input => node.part(Part::Right),
        Kind::Unary if is_scanned(node) => node.part(Part::Value),
        _ => None,
    };
    target.map(entries).unwrap_or_default()
}

fn entries(target: Node<'_>) -> Vec<Node<'_>> {
    match target.kind() {
        Kind::Tuple | Kind::List | Kind::Parentheses => {
            target.children().flat_map(entries).collect()
        }
        Kind::Call if target.is_named("tie") => target.parts(Part::Argument).collect(),
        _ => vec![target],
    }
}

/// Whether it is `+=`, `++` or their like.
pub fn is_update(node: Node<'_>) -> bool {
    node.kind() == Kind::Update
        || node.kind() == Kind::Assignment && !node.has_operator(&["=", ":="])
}

pub fn function_name(function: Node<'_>) -> Option<&str> {
    function.function_name()
}

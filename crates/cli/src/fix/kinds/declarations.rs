//! Edits of what a variable is: a copy or an alias, a local or a global, and how large.

use std::collections::BTreeSet;

use super::terms::is_read;
use crate::fix::candidate::{Candidate, Change};
use crate::fix::variables::{Variables, whole_target};
use crate::source::{Edit, Kind, Node, Part, Source, Span, Syntax};

/// Copies of `@`, of one level and of two.
const COPIES: &[(Syntax, &str, &str)] = &[
    (Syntax::Python, "@[:]", "[row[:] for row in @]"),
    (
        Syntax::Java,
        "@.clone()",
        "java.util.Arrays.stream(@).map(int[]::clone).toArray(int[][]::new)",
    ),
    (Syntax::JavaScript, "[...@]", "@.map((row) => [...row])"),
];
/// The functions that copy only the outer list.
const SHALLOW: [&str; 6] = ["copy", "clone", "slice", "list", "copyOf", "deepcopy"];

pub fn copy<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let syntax = node.source().syntax;
    let (left, right) = (node.part(Part::Left), node.part(Part::Right));
    let mut texts = Vec::new();
    if let (Some(rows), Some(count)) = (left.filter(|it| it.kind() == Kind::List), right) {
        let row = rows.children().next().filter(|it| it.children().next().is_some());
        texts.extend(row.map(|row| format!("[{} for _ in range({})]", row.text(), count.text())));
    }
    if let (true, Some(array), Some(row)) = (
        node.kind() == Kind::Call && node.is_named("fill") && syntax == Syntax::JavaScript,
        node.object(),
        node.part(Part::Argument),
    ) {
        texts.push(format!("Array.from({}, () => {})", array.text(), row.text()));
    }
    let copied = match node.kind() {
        Kind::Call if SHALLOW.iter().any(|it| node.is_named(it)) => {
            node.part(Part::Argument).or(node.object())
        }
        Kind::Subscript if node.text().ends_with("[:]") => node.object(),
        Kind::List if node.text().starts_with("[...") => node.descendants().nth(2),
        Kind::Comprehension if node.text().contains("[:]") => {
            node.children().last().and_then(|it| it.part(Part::Value))
        }
        _ => Some(node).filter(|&it| {
            is_read(it) && matches!(it.role(), Some(Part::Value | Part::Argument | Part::Body))
        }),
    };
    if let Some(array) =
        copied.filter(|&it| !variables.is_number(it) || it.role() == Some(Part::Body) || it != node)
        && let Some(variable) = variables.get(array)
        && let Some((_, one, two)) = COPIES.iter().find(|row| row.0 == syntax)
    {
        let levels = variable.depth.saturating_sub(array.text().matches('[').count());
        let is_grid = levels == 2 && variable.declared_type.starts_with("int");
        let forms = [
            ("@", true),
            (one, levels > 0 && !variable.declared_type.contains('<')),
            (two, is_grid),
        ];
        texts.extend(
            forms
                .iter()
                .filter(|it| it.1 || syntax != Syntax::Java)
                .map(|it| it.0.replace('@', array.text())),
        );
        texts.extend(
            variable
                .declared_type
                .contains("List<")
                .then(|| format!("new java.util.ArrayList<>({})", array.text())),
        );
    }
    let imports_all = node.source().text().contains("java.util.*");
    let plain = |text: String| if imports_all { text.replace("java.util.", "") } else { text };
    let mut candidates =
        Vec::from_iter(texts.into_iter().map(|text| Candidate::replace(node, plain(text))));
    if syntax == Syntax::Cpp {
        candidates.extend(reference(variables, node));
    }
    candidates
}

/// `auto &row` for `auto row`, or the reverse, if the variable is changed.
fn reference<'a>(variables: &Variables<'a>, name: Node<'a>) -> Option<Candidate<'a>> {
    let variable = variables.get(name).filter(|it| it.name == name)?;
    let target = whole_target(name);
    let is_reference = target.text().starts_with('&');
    let in_loop = target.parent()?.kind() == Kind::ForEach;
    let text = if is_reference { target.text()[1..].into() } else { format!("&{}", target.text()) };
    if in_loop {
        return Some(Candidate::replace(target, text));
    }
    let is_bound = target.parent()?.role() == Some(Part::Parameter)
        || variable.value.is_some_and(|it| variables.get(it).is_some());
    let is_whole = variable.declared_type.contains('<')
        || variable.declared_type == "auto"
        || is_reference
        || variable.changes().count() == variable.uses.len();
    let is_worth_it = is_bound && is_whole && variable.changes().next().is_some();
    is_worth_it.then(|| Candidate::of([Change::Rebuild(name, Edit::replace(target.span(), text))]))
}

/// Makes a local that has the name of a global that global.
pub fn hidden_global<'a>(variables: &Variables<'a>, node: Node<'a>) -> Vec<Candidate<'a>> {
    let unhidden = || {
        let local = variables.get(node).filter(|it| it.name == node && !it.is_global())?;
        let global = variables.all.iter().find(|it| it.is_global() && it.text() == local.text())?;
        let statement = node
            .statement()
            .filter(|it| matches!(it.kind(), Kind::Statement | Kind::Declaration))?;
        let is_set_elsewhere = global.changes().next().is_some() && global.value.is_some();
        let edit = if node.source().syntax == Syntax::Python {
            let first = local
                .scope
                .part(Part::Body)?
                .children()
                .next()
                .filter(|_| global.value.is_some() && !is_set_elsewhere)?;
            Edit::insert(first.span().start, format!("global {}\n{}", local.text(), first.indent()))
        } else {
            let only = statement.parts(Part::Target).count() == 1 && local.value.is_some();
            Edit::replace(only.then_some(Span::new(statement.span().start, node.span().start))?, "")
        };
        Some(Candidate::of([Change::Rebuild(node, edit)]))
    };
    Vec::from_iter(unhidden())
}

/// Edits for a program that runs out of room on a grid of this `side`, or out of stack.
pub fn limits(
    source: &Source,
    side: usize,
    largest_side: usize,
    overflows: bool,
) -> Vec<Vec<Edit>> {
    if overflows && source.syntax == Syntax::Python {
        let call = source.all(Kind::Call).find(|it| it.is_named("setrecursionlimit"));
        if let Some(limit) = call.and_then(|it| it.part(Part::Argument)) {
            return vec![vec![Edit::replace(limit.span(), "10**5")]];
        }
        let first = source.root().children().find(|it| it.kind() != Kind::Import);
        let has_sys = source
            .all(Kind::Import)
            .any(|it| it.text() == "import sys" && Some(it.span()) < first.map(Node::span));
        let import = if has_sys { "" } else { "import sys\n" };
        let start = first.map_or(0, |it| it.span().start);
        return vec![vec![Edit::insert(start, format!("{import}sys.setrecursionlimit(10**5)\n"))]];
    }
    let is_size = |node: &Node| {
        let is_factor = node.role() == Some(Part::Right)
            && node
                .parent()
                .and_then(|it| it.part(Part::Left))
                .is_some_and(|it| it.kind() == Kind::List);
        let is_range = node.ancestors().nth(1).is_some_and(|it| it.kind() == Kind::ForClause);
        let is_constant = node.role() == Some(Part::Value)
            && node.statement().is_some_and(|it| {
                ["#define", "const", "final"].iter().any(|word| it.text().contains(word))
            });
        node.role() == Some(Part::Size) || is_factor || is_range || is_constant
    };
    let number = |node: Node| node.text().split_whitespace().next()?.parse::<usize>().ok();
    let is_tight = |size: &usize| (side / 2..side + 2).contains(size) && *size > 9;
    let sizes = Vec::from_iter(
        source.nodes().filter(is_size).filter(|&it| number(it).is_some_and(|it| is_tight(&it))),
    );
    let smallest = sizes.iter().filter_map(|&it| number(it)).min();
    let lines =
        BTreeSet::from_iter(sizes.iter().filter(|&&it| number(it) == smallest).map(|it| it.line()));
    let grown = |line: Option<usize>| {
        let chosen = sizes.iter().filter(|it| line.is_none_or(|line| it.line() == line));
        let grow = |&node: &Node| {
            let size = number(node)?;
            Some(Edit::replace(
                node.span(),
                node.text().replacen(
                    &size.to_string(),
                    &(size + 1).max(largest_side + usize::from(line.is_none()) * 2).to_string(),
                    1,
                ),
            ))
        };
        Vec::from_iter(chosen.filter_map(grow))
    };
    let all = (!sizes.is_empty()).then_some(None);
    lines.into_iter().take(2).map(Some).chain(all).map(grown).collect()
}

//! Edits of what a variable is: a copy or an alias, a local or a global.

use super::{Done, Proposals};
use crate::fix::candidate::Change;
use crate::fix::shapes::*;
use crate::fix::variables::Variables;
use crate::source::{Edit, Kind, Node, Part, Span, Syntax};

const COPYING: [&str; 6] = ["copy", "clone", "slice", "list", "copyOf", "deepcopy"];

/// A row of its own for each place, where one row stands in all.
pub fn shared_rows<'a>(_: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    if node.kind() == Kind::Call
        && node.is_named("fill")
        && node.source().syntax == Syntax::JavaScript
    {
        let (array, row) = (node.object()?.text(), node.part(Part::Argument)?.text());
        return out.replace(node, format!("Array.from({array}, () => {row})"), 0);
    }
    let rows =
        node.part(Part::Left).filter(|it| it.kind() == Kind::List && operator(node) == "*")?;
    let (row, count) = (rows.children().next()?.text(), node.part(Part::Right)?.text());
    out.replace(node, format!("[{row} for _ in range({count})]"), 0)
}

/// An array itself, a copy of it, or a copy of each of its rows, for one of the others.
pub fn copy<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let array = match node.kind() {
        Kind::Call if COPYING.iter().any(|it| node.is_named(it)) => {
            node.part(Part::Argument).or(node.object())?
        }
        Kind::Subscript if node.text().ends_with("[:]") => node.object()?,
        Kind::List if node.text().starts_with("[...") => node.descendants().nth(2)?,
        Kind::Comprehension => node.children().last()?.part(Part::Value)?,
        _ if is_in(node, &[Kind::Comprehension]) => node,
        _ if matches!(node.role(), Some(Part::Value | Part::Argument))
            && !variables.is_number(node) =>
        {
            node
        }
        _ => return None,
    };
    let (variable, text) = (variables.get(array)?, array.text());
    let levels = variable.depth.saturating_sub(subscripts(array));
    let util = if node.source().text().contains("java.util.*") { "" } else { "java.util." };
    let copies = match (node.source().syntax, variable.declared_type) {
        (Syntax::Python, _) => vec![format!("{text}[:]"), format!("[row[:] for row in {text}]")],
        (Syntax::JavaScript, _) => {
            vec![format!("[...{text}]"), format!("{text}.map((row) => [...row])")]
        }
        (Syntax::Java, "int[][]") if levels == 2 => {
            vec![format!("{util}Arrays.stream({text}).map(int[]::clone).toArray(int[][]::new)")]
        }
        (Syntax::Java, list) if list.contains("List<") => {
            vec![format!("new {util}ArrayList<>({text})")]
        }
        (Syntax::Java, array) if array.ends_with(']') && levels > 0 => {
            vec![format!("{text}.clone()")]
        }
        _ => return None,
    };
    copies.into_iter().chain([text.into()]).find_map(|copy| out.replace(node, copy, 0))
}

/// C++'s `auto &row` for `auto row`, or the reverse.
pub fn reference<'a>(variables: &Variables<'a>, node: Node<'a>, out: &mut Proposals<'a>) -> Done {
    let variable =
        variables.get(node).filter(|it| it.name == node && node.source().syntax == Syntax::Cpp)?;
    let target = whole_target(node);
    let text = target.text().strip_prefix('&').map_or(format!("&{}", target.text()), String::from);
    if is_in(target, &[Kind::ForEach]) {
        return out.replace(target, text, 0);
    }
    let is_parameter = target.parent()?.role() == Some(Part::Parameter);
    let is_bound = is_parameter || variable.value.is_some_and(|it| variables.get(it).is_some());
    // A number that is only changed was surely meant for the caller.
    let may_be_shared = !variable.is_number() || variable.changes().count() == variable.uses.len();
    let is_worth_a_build =
        is_bound && may_be_shared && variable.is_changed() && !variable.is_c_array();
    is_worth_a_build
        .then(|| out.add([Change::Rebuild(node, Edit::replace(target.span(), text))], 0))?
}

/// Makes a local that has the name of a global that global.
pub fn hidden_global<'a>(
    variables: &Variables<'a>,
    node: Node<'a>,
    out: &mut Proposals<'a>,
) -> Done {
    let local = variables.get(node).filter(|it| it.name == node && !it.is_global())?;
    let global = variables.all.iter().find(|it| it.is_global() && it.text() == local.text())?;
    let statement = node.statement().filter(|it| !it.kind().is_loop() && local.value.is_some())?;
    let edit = if node.source().syntax == Syntax::Python {
        let first =
            local.scope.part(Part::Body)?.children().next().filter(|_| !global.is_changed())?;
        Edit::insert(first.span().start, format!("global {}\n{}", local.text(), first.indent()))
    } else {
        let declaration = Some(statement).filter(|it| it.parts(Part::Target).count() == 1)?;
        Edit::replace(Span::new(declaration.span().start, node.span().start), "")
    };
    out.add([Change::Rebuild(node, edit)], 0)
}

//! Edits of what a variable is: a copy or an alias.

use super::proposals::Proposals;
use crate::fix::candidate::Change;
use crate::source::{Edit, Kind, Node, Part, Symbols, Syntax};

const COPYING: [&str; 6] = ["copy", "clone", "slice", "list", "copyOf", "deepcopy"];

/// A row of its own for each place, where one row stands in all.
pub fn shared_rows<'a>(_: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let (row, rows) = (node.part(Part::Argument), node.part(Part::Left));
    if let (Some(array), Some(row)) = (node.object(), row)
        && node.is_named("fill")
        && node.source().syntax == Syntax::JavaScript
    {
        out.replace(node, format!("Array.from({}, () => {})", array.text(), row.text()), 0);
    } else if let (Some(rows), Some(count)) = (rows, node.part(Part::Right))
        && (rows.kind(), node.operator_text()) == (Kind::List, "*")
        && let Some(row) = rows.children().next()
    {
        let count = count.unparenthesized().text();
        out.replace(node, format!("[{} for _ in range({count})]", row.text()), 0);
    }
}

/// An array itself, a copy of it, or a copy of each of its rows, for one of the others.
pub fn copy<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let array = match node.kind() {
        Kind::Call if COPYING.iter().any(|it| node.is_named(it)) => {
            node.part(Part::Argument).or(node.object())
        }
        Kind::Subscript if node.text().ends_with("[:]") => node.object(),
        Kind::List if node.text().starts_with("[...") => node.descendants().nth(2),
        Kind::Comprehension => node.children().last().and_then(|it| it.part(Part::Value)),
        _ if node.is_in(&[Kind::Comprehension]) => Some(node),
        _ if symbols.is_number(node) => None,
        _ => matches!(node.role(), Some(Part::Value | Part::Argument)).then_some(node),
    };
    let Some(array) = array else { return };
    let (Some(variable), text) = (symbols.get(array), array.text()) else { return };
    let levels = variable.depth.saturating_sub(array.subscripts());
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
        _ => return,
    };
    for copy in copies.into_iter().chain([text.into()]) {
        out.replace(node, copy, 0);
    }
}

/// C++'s `auto &row` for `auto row`, or the reverse.
pub fn reference<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    let Some(variable) = symbols.get(node).filter(|it| it.name == node) else { return };
    if node.source().syntax != Syntax::Cpp {
        return;
    }
    let target = node.whole_target();
    let text = target.text().strip_prefix('&').map_or(format!("&{}", target.text()), String::from);
    let is_parameter = target.parent().is_some_and(|it| it.role() == Some(Part::Parameter));
    let is_bound = is_parameter || variable.value.is_some_and(|it| symbols.get(it).is_some());
    // A number that is changed and never read was surely meant for the caller.
    let may_be_shared = !variable.is_number() || variable.changes().count() == variable.uses.len();
    if target.is_in(&[Kind::ForEach]) {
        out.replace(target, text, 0);
    } else if is_bound && may_be_shared && variable.is_changed() && !variable.is_c_array() {
        out.add([Change::Rebuild(node, Edit::replace(target.span(), text))], 0);
    }
}

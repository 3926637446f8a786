//! Ordinary C and C++ that the parser cannot read, and what it is given in its place.

use std::collections::HashMap;

use super::{Edit, Kind, Lines, Node, Part, Source, Span};

/// The edits after which more of `source` can be parsed, in order.
pub fn stand_ins(source: &Source) -> Vec<Edit> {
    let mut edits = loop_macros(source);
    edits.extend(source.all(Kind::New).filter_map(array_of_pointers));
    if source.syntax.is_c() && source.root().has_error() {
        edits.extend(uneven_branches(source.text()));
    }
    edits.sort_by_key(|edit| edit.span);
    edits.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    edits
}

/// Where an `#if` holds a brace without its partner, keeps only what follows its `#else`.
fn uneven_branches(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    // The `#if`, and the last directive since. One inside it takes its place.
    let mut open = None;
    for line in Lines::of(text).spans() {
        let directive =
            text[line.range()].trim_start().strip_prefix('#').map_or("", str::trim_start);
        if directive.starts_with("if") {
            open = Some((line, None));
        } else if directive.starts_with("el") {
            open = open.map(|(start, _)| (start, Some(line)));
        } else if directive.starts_with("endif")
            && let Some((start, last)) = open.take()
        {
            let dropped = start.to(last.unwrap_or(line));
            let count = |brace| text[dropped.range()].matches(brace).count();
            if count('{') != count('}') {
                edits.extend([dropped, line].map(|span| Edit::replace(span, " ")));
            }
        }
    }
    edits
}

/// Drops the stars of `new int*[n]`.
fn array_of_pointers(new: Node<'_>) -> Option<Edit> {
    let start = new.part(Part::Type)?.span().end;
    let after = &new.source().text()[start..];
    let rest = after.trim_start_matches([' ', '*']);
    let stars = &after[..after.len() - rest.len()];
    let span = Span::new(start, start + stars.len());
    (stars.contains('*') && rest.starts_with('[')).then(|| Edit::replace(span, " "))
}

/// A macro that opens a loop is no C until it is expanded. These edits put `while` for each use.
fn loop_macros(source: &Source) -> Vec<Edit> {
    let mut stand_ins = HashMap::new();
    for definition in source.all(Kind::Macro) {
        let value = definition.part(Part::Value).map_or("", Node::text);
        let code = value.split("//").next().unwrap_or(value).trim();
        let keyword = code.split('(').next().unwrap_or(code).trim();
        if matches!(keyword, "for" | "while") && code.ends_with(')') {
            let takes_arguments = definition.part(Part::Parameter).is_some();
            let stand_in = if takes_arguments { "while" } else { "while (1)" };
            stand_ins.extend(definition.name().map(|name| (name.text(), stand_in)));
        }
    }
    let uses = source.all(Kind::Name).filter(|name| name.enclosing(Kind::Macro).is_none());
    uses.filter_map(|name| Some(Edit::replace(name.span(), *stand_ins.get(name.text())?))).collect()
}

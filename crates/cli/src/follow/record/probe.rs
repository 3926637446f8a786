//! A probe as text, in each language.

use std::cmp::Reverse;

use crate::runner::{Solution, SourceFile};
use crate::source::{Edit, Kind, Node, Place, Span, Syntax, apply};

/// Text that goes around a part of the source.
#[derive(Clone)]
pub struct Probe {
    pub place: Place,
    pub before: String,
    pub after: String,
}

/// What a function of the probes is called. Each language reserves such names.
pub fn function(syntax: Syntax, name: &str) -> String {
    match syntax {
        Syntax::C | Syntax::Cpp => format!("__shark_{name}"),
        Syntax::Java => format!("__shark.Recorder.{name}"),
        // An import would have to come after the docstring and any `from __future__`.
        Syntax::Python => format!("__import__('shark_record').{name}"),
        Syntax::JavaScript => format!("globalThis.__shark.{name}"),
    }
}

/// The text that makes the calls `first` and `last` around a statement.
pub fn around(syntax: Syntax, first: Option<String>, last: Option<String>) -> (String, String) {
    let first = first.map(|call| format!("{call}; ")).unwrap_or_default();
    if syntax == Syntax::Python {
        return (first, last.map(|call| format!("; {call}")).unwrap_or_default());
    }
    let semicolon = if syntax == Syntax::JavaScript { ";" } else { "" };
    let last = last.map(|call| format!("{semicolon} {call};")).unwrap_or_default();
    (format!("{{ {first}"), format!("{last} }}"))
}

/// The span and the text that make `call` each time that `body` starts.
pub fn at_start(body: Node<'_>, call: String) -> (Span, (String, String)) {
    let (syntax, span) = (body.source().syntax, body.span());
    if syntax == Syntax::Python {
        let first = body.children().next().unwrap_or(body);
        let end =
            if first.starts_its_line() { format!("\n{}", first.indent()) } else { "; ".into() };
        (first.span().to(span), (call + &end, String::new()))
    } else if body.kind() == Kind::Block && !body.has_error() {
        (Span::new(span.start + 1, span.end - 1), (format!("{call}; "), String::new()))
    } else {
        (span, around(syntax, Some(call), None))
    }
}

/// A copy of `solution` with `probes` in it, and where each starts there.
pub fn insert(solution: &Solution, probes: &[Probe]) -> (Solution, Vec<Place>) {
    let mut copy = solution.clone();
    copy.warm = false;
    let mut places: Vec<Place> = probes.iter().map(|probe| probe.place).collect();
    for (index, file) in copy.files.iter_mut().enumerate() {
        // Of two probes around the same text, the earlier one goes outside.
        let mut nested: Vec<usize> =
            (0..probes.len()).filter(|&it| probes[it].place.file == index).collect();
        nested.sort_by_key(|&it| Reverse(probes[it].place.span.range().len()));
        let ends =
            nested.iter().rev().map(|&it| (probes[it].place.span.end, &probes[it].after, it));
        let starts = nested.iter().map(|&it| (probes[it].place.span.start, &probes[it].before, it));
        let mut pieces: Vec<_> = ends.chain(starts).collect();
        pieces.sort_by_key(|&(offset, ..)| offset);

        let mut edits = Vec::new();
        let mut added = 0;
        for (offset, text, probe) in pieces {
            if offset == probes[probe].place.span.start {
                places[probe].span = Span::new(offset + added, offset + added + text.len());
            }
            added += text.len();
            edits.push(Edit::insert(offset, text));
        }
        file.text = apply(&file.text, &edits);
    }
    (copy, places)
}

pub fn add_runtime(copy: &mut Solution, syntax: Syntax) {
    macro_rules! asset {
        ($path:literal, $name:literal) => {
            SourceFile::support($path, include_str!(concat!("../../../assets/probes/", $name)))
        };
    }
    copy.support.push(match syntax {
        Syntax::C | Syntax::Cpp => asset!("shark-record.c", "record.c"),
        Syntax::Java => asset!("__shark/Recorder.java", "Recorder.java"),
        Syntax::Python => asset!("shark_record.py", "shark_record.py"),
        Syntax::JavaScript => asset!("shark-record.cjs", "record.cjs"),
    });
    if syntax.is_c() {
        copy.support.push(asset!("shark-record.h", "record.h"));
        // Its runs are short, so the build is most of the wait.
        copy.flags.extend(["-O0", "-fpermissive", "-include", "shark-record.h"].map(String::from));
    }
}

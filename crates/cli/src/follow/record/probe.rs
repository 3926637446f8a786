//! A probe as text, in each language.

use crate::source::{Kind, Node, Span, Syntax};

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

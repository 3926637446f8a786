//! Silences debug prints, which would take most of a search's time and fail its proof.
//!
//! An answer is printed once, so a statement that prints more often than an answer has lines is a
//! debug print. It gets a prefix that keeps it from running, and the lines stay where they are.

use anyhow::Result;

use super::subject::Subject;
use crate::source::{Edit, Kind, Node, Part, Source, Syntax, apply};

/// No program has either of these by chance.
const PYTHON_PREFIX: &str = "b\"\" * 0 and ";
const PREFIX: &str = "if (0 == 0) {/**/} else ";
/// How many cases the prints are counted on.
const COUNTED: usize = 3;

/// The text of the main file with its debug prints silenced.
pub fn silenced(subject: &Subject) -> Result<String> {
    let text = &subject.solution.main().text;
    let source = Source::parse(text, subject.syntax);
    let prints = Vec::from_iter(source.all(Kind::Statement).filter(|&it| is_print(it)));
    let mark = |(index, print): (usize, &Node)| {
        Edit::insert(print.span().start, marking_prefix(index, subject.syntax))
    };
    let marked = apply(text, &Vec::from_iter(prints.iter().enumerate().map(mark)));
    let Some(run) = subject.build(&marked)? else { return Ok(text.clone()) };

    let mut cases = Vec::from_iter(subject.small.iter().filter(|case| case.is_tiny()));
    cases.sort_by_key(|case| case.work);
    let (mut noisy, mut quiet) = (Vec::new(), Vec::new());
    for case in cases.iter().rev().take(COUNTED) {
        let output = run(&case.input)?;
        for (index, &print) in prints.iter().enumerate() {
            match output.matches(&marker(index)).count() {
                0 => {}
                times if times > case.answers[0].numbers().len() => noisy.push(print),
                _ => quiet.push(print),
            }
        }
    }
    // If no other print runs, the answer is the last thing that one of these prints.
    if quiet.iter().all(|print| noisy.contains(print)) {
        noisy.clear();
    }
    Ok(without(&source, &noisy))
}

/// `text` with its prints given back.
pub fn restored(text: &str) -> String {
    text.replace(PYTHON_PREFIX, "").replace(PREFIX, "")
}

/// Not one that only holds a function which prints.
fn is_print(statement: Node) -> bool {
    let is_plain = statement.descendants().all(|it| it.kind() != Kind::Function);
    let assigns = statement.children().any(|it| it.kind() == Kind::Assignment);
    statement.prints() && is_plain && !assigns
}

fn marker(index: usize) -> String {
    format!("@shark{index}@")
}

/// What makes a statement print its marker instead.
fn marking_prefix(index: usize, syntax: Syntax) -> String {
    let marker = marker(index);
    match syntax {
        Syntax::C | Syntax::Cpp => format!("if (__builtin_puts(\"{marker}\") >= 0) {{}} else "),
        Syntax::Java => format!("if (System.out.printf(\"{marker}\") != null) {{}} else "),
        Syntax::Python => format!("print(\"{marker}\") and "),
        Syntax::JavaScript => format!("if (!console.log(\"{marker}\")) {{}} else "),
    }
}

/// The text without the `noisy` statements, and without the loops that do nothing else.
fn without(source: &Source, noisy: &[Node]) -> String {
    let mut edits = Vec::new();
    for node in source.nodes().filter(|&it| is_only_noise(it, noisy)) {
        match (source.syntax, node.kind()) {
            (Syntax::Python, Kind::Statement) => {
                edits.push(Edit::insert(node.span().start, PYTHON_PREFIX));
            }
            (Syntax::Python, Kind::ForEach) => {
                let items = node.part(Part::Value);
                edits.extend(items.map(|it| Edit::insert(it.span().start, PYTHON_PREFIX)));
            }
            (_, Kind::Statement | Kind::For | Kind::ForEach) => {
                edits.push(Edit::insert(node.span().start, PREFIX));
            }
            _ => {}
        }
    }
    apply(source.text(), &edits)
}

fn is_only_noise(node: Node, noisy: &[Node]) -> bool {
    let is_noise = |inner: Node| is_only_noise(inner, noisy);
    match node.kind() {
        Kind::Block => node.children().next().is_some() && node.children().all(is_noise),
        Kind::If => node.parts(Part::Body).chain(node.parts(Part::Else)).all(is_noise),
        Kind::For | Kind::ForEach => node.part(Part::Body).is_some_and(is_noise),
        _ => noisy.contains(&node),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_that_only_prints_is_silenced_too_and_all_can_be_restored() {
        for (syntax, marked) in [
            (Syntax::Python, "for a in b:\n  f()\n  for row in §a: §print(row)\nprint(n)\n"),
            (Syntax::Cpp, "void f() { for (;;) { g(); §for (int row : a) §cout << row; } }"),
        ] {
            let text = marked.replace('§', "");
            let source = Source::parse(&text, syntax);
            let prints = source.all(Kind::Statement).filter(|&it| is_print(it));
            let silenced = without(&source, &Vec::from_iter(prints.take(1)));
            assert_eq!(silenced.replace(PYTHON_PREFIX, "§").replace(PREFIX, "§"), marked);
            assert_eq!(restored(&silenced), text);
        }
    }
}

//! Many candidates in one source. Each is in force when the variable `shark_edit` has its number,
//! and none is when that is 0.

use std::collections::BTreeMap;
use std::iter::Peekable;

use super::choice::Choice;
use super::driver::{self, Wrap, counting_steps};
use crate::source::{Node, Part, Source, Span, Syntax};

/// What comes before a candidate's number, on the line where its code starts.
pub const TEST: &str = "shark_edit == ";

/// A node, with the code of each candidate by its number.
struct Site<'a> {
    node: Node<'a>,
    /// What is chosen in place of an expression, or before a statement.
    first: Vec<(usize, String)>,
    skipped: Vec<usize>,
    after: Vec<(usize, String)>,
    /// What the driver needs before and after all of it.
    around: [&'static str; 2],
}

/// The source with the choices of each numbered candidate.
pub fn switched<'a>(
    source: &'a Source,
    candidates: impl Iterator<Item = (usize, &'a [Choice<'a>])>,
) -> String {
    let mut sites = BTreeMap::new();
    if source.syntax == Syntax::Python {
        // Each gets a line of its own, so that an `if` can stand before or after it.
        for statement in source.nodes().filter(|node| node.is_statement()) {
            site(&mut sites, statement);
        }
    }
    for Wrap { node, before, after } in driver::wraps(source) {
        site(&mut sites, node).around = [before, after];
    }
    for (number, choices) in candidates {
        for choice in choices {
            let site = site(&mut sites, choice.node());
            match choice {
                Choice::Skip(_) => site.skipped.push(number),
                Choice::Statement(gap, text) if gap.is_after => {
                    site.after.push((number, counting_steps(text, source.syntax)))
                }
                Choice::Statement(_, text) | Choice::Expression(_, text) => {
                    site.first.push((number, counting_steps(text, source.syntax)))
                }
            }
        }
    }
    write(source.text(), source.root().span(), &mut sites.into_values().peekable())
}

fn site<'a, 'b>(
    sites: &'b mut BTreeMap<(usize, usize), Site<'a>>,
    node: Node<'a>,
) -> &'b mut Site<'a> {
    let empty = || Site {
        node,
        first: Vec::new(),
        skipped: Vec::new(),
        after: Vec::new(),
        around: ["", ""],
    };
    sites.entry((node.span().start, node.ancestors().count())).or_insert_with(empty)
}

fn write<'a>(
    text: &str,
    span: Span,
    sites: &mut Peekable<impl Iterator<Item = Site<'a>>>,
) -> String {
    let mut written = String::new();
    let mut copied = span.start;
    while let Some(site) = sites.next_if(|site| span.contains(site.node.span())) {
        written += &text[copied..site.node.span().start];
        let original = write(text, site.node.span(), sites);
        let [before, after] = site.around;
        let chosen = match (site.node.source().syntax, site.node.is_statement()) {
            (Syntax::Python, true) => site.python_statement(&original),
            (_, false) if site.first.is_empty() => original,
            (Syntax::Python, false) => site.python_expression(&original),
            (_, true) => site.statement(&original),
            (_, false) => site.expression(&original),
        };
        written.extend([before, &chosen, after]);
        copied = site.node.span().end;
    }
    written + &text[copied..span.end]
}

impl Site<'_> {
    fn expression(&self, original: &str) -> String {
        let choices = each(&self.first, |number, text| format!("\n{TEST}{number} ? ({text}) :"));
        // Java takes only a statement as the step of a loop.
        let is_step =
            self.node.role() == Some(Part::Step) && self.node.source().syntax == Syntax::Java;
        format!("{}({choices}\n({original}))", if is_step { "shark_use" } else { "" })
    }

    fn statement(&self, original: &str) -> String {
        let choose = |number, text: &str| format!("\nif ({TEST}{number}) {{ {text} }}");
        let mut text = each(&self.first, choose) + "\n";
        if !self.skipped.is_empty() {
            let tests = Vec::from_iter(self.skipped.iter().map(|number| format!("{TEST}{number}")));
            text += &format!("if ({}) {{}} else ", tests.join(" || "));
        }
        text += original;
        text += &each(&self.after, choose);
        if self.node.is_bare_body() { format!("{{{text}\n}}") } else { text }
    }

    /// One test of a set comes first, since Python would take long over each of the others.
    fn python_expression(&self, original: &str) -> String {
        let choices =
            each(&self.first, |number, text| format!("\n({text}) if {TEST}{number} else"));
        let numbers = each(&self.first, |number, _| format!("{number},"));
        format!("(({choices} 0) if shark_edit in {{{numbers}}} else ({original}))")
    }

    fn python_statement(&self, original: &str) -> String {
        let first = self.node.parent().and_then(|block| block.children().next());
        let deeper = if first.is_some_and(Node::starts_its_line) { "" } else { "\t" };
        let line = format!("\n{}{deeper}", self.node.indent());
        let choose = |choices: &[(usize, String)]| {
            let numbers = each(choices, |number, _| format!("{number},"));
            let tests = each(choices, |number, text| {
                format!(
                    "{line}\tif {TEST}{number}:{}",
                    format!("\n{text}").replace('\n', &format!("{line}\t\t"))
                )
            });
            if choices.is_empty() {
                tests
            } else {
                format!("{line}if shark_edit in {{{numbers}}}:{tests}")
            }
        };
        let mut original = format!("{line}{original}");
        if !self.skipped.is_empty() {
            let numbers = format!("{:?}", self.skipped).replace('[', "{").replace(']', "}");
            original =
                format!("{line}if shark_edit not in {numbers}:{}", original.replace('\n', "\n\t"));
        }
        choose(&self.first) + &original + &choose(&self.after)
    }
}

fn each(choices: &[(usize, String)], write: impl Fn(usize, &str) -> String) -> String {
    choices.iter().map(|(number, text)| write(*number, text)).collect()
}

//! Many candidates in one source. Each is in force when the variable `shark_edit` has its number,
//! and none is when that is 0.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::{Peekable, once};

use super::candidate::{
    Candidate, Change, Gap, dedented, edited, is_bare_body, leaves, starts_its_line,
};
use super::driver::{self, Wrap, counting_steps};
use super::variables::whole_target;
use crate::source::{Edit, Kind, Node, Part, Source, Span, Syntax};

/// What comes before a candidate's number, on the line where its code starts.
pub const TEST: &str = "shark_edit == ";

/// A part of a candidate, in a form that a switch can choose.
#[derive(Clone)]
pub enum Choice<'a> {
    Expression(Node<'a>, String),
    Skip(Node<'a>),
    Statement(Gap<'a>, String),
}

impl<'a> Choice<'a> {
    pub fn node(&self) -> Node<'a> {
        match *self {
            Self::Expression(node, _) | Self::Skip(node) => node,
            Self::Statement(gap, _) => gap.beside,
        }
    }

    /// About how many bytes it adds to the source.
    pub fn size(&self) -> usize {
        match self {
            Self::Expression(_, text) | Self::Statement(_, text) => TEST.len() + text.len(),
            Self::Skip(_) => TEST.len(),
        }
    }
}

/// `None` if it changes something that must be known when the program is built.
pub fn choices<'a>(candidate: &Candidate<'a>) -> Option<Vec<Choice<'a>>> {
    let mut choices = Vec::new();
    let mut replaced = Vec::new();
    for change in &candidate.changes {
        match *change {
            Change::Replace(node, ref text) => {
                replaced.push((unit(node)?, Edit::replace(node.span(), text)))
            }
            Change::Delete(node) => choices.push(Choice::Skip(node)),
            Change::Insert(gap, ref text) => choices.push(Choice::Statement(gap, text.clone())),
            // The table keeps its length, and the later entries move up.
            Change::DropEntry(entry) => {
                let mut later = leaves(entry.parent()?);
                later.retain(|leaf| leaf.span().start >= entry.span().start);
                let texts = later.iter().skip(leaves(entry).len()).map(|leaf| leaf.text());
                let moved = later.iter().zip(texts);
                choices.extend(moved.map(|(&leaf, text)| Choice::Expression(leaf, text.into())));
            }
            Change::Rebuild(..) => return None,
        }
    }
    replaced.sort_by_key(|(unit, _)| Reverse(unit.text().len()));
    while let Some(&(unit, _)) = replaced.first() {
        let inside = replaced.extract_if(.., |(_, edit)| unit.span().contains(edit.span));
        let text = edited(unit, inside.map(|(_, edit)| edit));
        if unit.is_statement() {
            let gap = Gap { beside: unit, is_after: false };
            choices.extend([Choice::Statement(gap, dedented(unit, &text)), Choice::Skip(unit)]);
        } else {
            choices.push(Choice::Expression(unit, text));
        }
    }
    Some(choices)
}

/// The smallest expression or statement around `node` that a switch can stand in for.
fn unit(node: Node) -> Option<Node> {
    let unit =
        once(node).chain(node.ancestors()).find(|&it| it.is_statement() || stands_alone(it))?;
    let is_fixed = matches!(
        unit.kind(),
        Kind::Declaration
            | Kind::Function
            | Kind::Class
            | Kind::Macro
            | Kind::Import
            | Kind::Directive
            | Kind::Other
    );
    (!is_fixed).then_some(unit)
}

/// Whether `node` is a value that could be put in parentheses, whatever an edit makes of it.
fn stands_alone(node: Node) -> bool {
    use Kind::*;
    let Some(parent) = node.parent() else { return false };
    let is_value = match node.kind() {
        Name | Number | Boolean | Binary | Unary | Conditional | Call | New | Subscript | Field
        | Cast | Parentheses | Comprehension => true,
        List | Tuple => matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript),
        Assignment | Update => matches!(node.role(), Some(Part::Step | Part::Condition)),
        _ => false,
    };
    is_value
        && match (parent.kind(), node.role()) {
            (Directive, _) => false,
            (_, Some(Part::Condition | Part::Index | Part::Argument | Part::Step)) => true,
            (Statement | Unary | Cast, _) => false,
            (_, Some(Part::Value))
            | (New, Some(Part::Size))
            | (Comprehension, Some(Part::Body)) => true,
            (List | Tuple, _) => whole_target(node).role() != Some(Part::Target),
            (Binary, _) => is_logical(parent) && !is_logical(node),
            _ => parent.grammar_name() == "argument_list",
        }
}

pub fn is_logical(node: Node) -> bool {
    node.kind() == Kind::Binary
        && node.operator().is_some_and(|it| matches!(it.text(), "&&" | "||" | "and" | "or"))
}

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
        if is_bare_body(self.node) { format!("{{{text}\n}}") } else { text }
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
        let deeper = if first.is_some_and(starts_its_line) { "" } else { "\t" };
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

//! A candidate edit, and the text that it leaves, as the learner would type it.

use crate::source::{Edit, Kind, Node, Span, Syntax};

pub struct Candidate<'a> {
    /// The less likely and the less natural it is, the more it costs.
    pub cost: u32,
    pub changes: Vec<Change<'a>>,
}

#[derive(Clone)]
pub enum Change<'a> {
    Replace(Node<'a>, String),
    /// Of a statement.
    Delete(Node<'a>),
    /// Of a statement, whose later lines are indented as if its first were not.
    Insert(Gap<'a>, String),
    /// What no switch can do, such as a change to a declaration.
    Rebuild(Node<'a>, Edit),
}

/// A place for a statement.
#[derive(Clone, Copy, PartialEq)]
pub struct Gap<'a> {
    pub beside: Node<'a>,
    pub is_after: bool,
}

impl Candidate<'_> {
    pub fn edits(&self) -> Vec<Edit> {
        self.changes.iter().map(Change::edit).collect()
    }

    pub fn needs_own_build(&self) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Rebuild(..)))
    }
}

impl<'a> Change<'a> {
    pub fn node(&self) -> Node<'a> {
        match *self {
            Self::Replace(node, _) | Self::Delete(node) | Self::Rebuild(node, _) => node,
            Self::Insert(gap, _) => gap.beside,
        }
    }

    pub fn edit(&self) -> Edit {
        let node = self.node();
        match self {
            Self::Replace(_, text) => Edit::replace(node.span(), text),
            Self::Delete(_) => {
                let after = &node.source().text()[node.span().end..];
                let gap = after.len() - after.trim_start_matches([';', ' ']).len();
                let in_line = Span::new(node.span().start, node.span().end + gap);
                Edit::replace(own_lines(node).unwrap_or(in_line), "")
            }
            Self::Insert(gap, statement) => gap.filled(statement),
            Self::Rebuild(_, edit) => edit.clone(),
        }
    }
}

impl Gap<'_> {
    /// One of a block's many places will do, unless the order matters: its start, its end, or where it
    /// may just have been left.
    pub fn cost(self) -> u32 {
        let is_plain = |it: Node| matches!(it.kind(), Kind::Statement | Kind::Declaration);
        let is_among_others = is_plain(self.beside) && self.beside.previous().is_some_and(is_plain);
        u32::from(!self.is_after && is_among_others)
    }

    fn filled(self, statement: &str) -> Edit {
        let Self { beside, is_after } = self;
        let is_bare = beside.is_bare_body();
        if !is_bare && let Some(lines) = own_lines(beside) {
            let text = statement.lines().map(|line| format!("{}{line}\n", beside.indent()));
            return Edit::insert(
                if is_after { lines.end } else { lines.start },
                String::from_iter(text),
            );
        }
        let both = if is_after { [beside.text(), statement] } else { [statement, beside.text()] };
        let text = both.join(if beside.source().syntax == Syntax::Python { "; " } else { " " });
        Edit::replace(beside.span(), if is_bare { format!("{{ {text} }}") } else { text })
    }
}

/// The lines of `node` with their line breaks, if they hold no other code.
fn own_lines(node: Node) -> Option<Span> {
    let rest = node.source().text()[node.span().end..].split_inclusive('\n').next()?;
    let code = rest.trim_start_matches([';', ' ', '\t']);
    let is_alone =
        node.starts_its_line() && ["\n", "#", "//"].iter().any(|it| code.starts_with(it));
    is_alone
        .then(|| Span::new(node.span().start - node.indent().len(), node.span().end + rest.len()))
}

/// `text`, which is or stands for `statement`, as [`Change::Insert`] takes it.
pub fn dedented(statement: Node, text: &str) -> String {
    text.replace(&format!("\n{}", statement.indent()), "\n")
}

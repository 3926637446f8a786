//! From a parser's tree to ours, within bounds of size, work and depth.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use super::grammar::{ROWS, Row, WRAPPERS, lists, row_name};
use super::stand_ins::stand_ins;
use super::tree::Entry;
use super::{Edit, Kind, Lines, Part, Source, Span, Syntax, apply};

const MAX_BYTES: usize = 1 << 20;
/// How often the parser may report progress, which it does every hundred steps, or ask for a piece
/// of text. It asks often where it reads the same text again, as after each `/*` that never ends.
const MAX_WORK: usize = 20_000;
const PIECE_BYTES: usize = 1024;
/// In one statement of Java or C++, where each `<` may compare or open a type. The parser's one step
/// at the end of such a chain takes time and memory that grow with the square of its length.
const MAX_ANGLES: usize = 500;
/// What lies deeper is an `Error`, so that code which walks a tree may recurse.
const MAX_DEPTH: usize = 150;

static ROW_BY_NAME: LazyLock<HashMap<&str, &Row>> = LazyLock::new(|| {
    let named = |row: &'static Row| row.names.split_ascii_whitespace().map(move |name| (name, row));
    ROWS.iter().flat_map(named).collect()
});

impl Source {
    /// Never fails. A source too large or too tangled to parse quickly has no nodes but its root.
    pub fn parse(text: &str, syntax: Syntax) -> Self {
        let source = Self::with_stand_ins(text, syntax, &[]);
        let stand_ins = stand_ins(&source);
        if stand_ins.is_empty() { source } else { Self::with_stand_ins(text, syntax, &stand_ins) }
    }

    fn with_stand_ins(text: &str, syntax: Syntax, stand_ins: &[Edit]) -> Self {
        let nodes = entries(text, syntax, stand_ins);
        let names = nodes.iter().filter(|it| it.kind == Kind::Name);
        let names = names.map(|it| text[it.span.range()].into()).collect();
        Self { syntax, text: text.into(), lines: Lines::of(text), nodes, names }
    }
}

/// Parses `text` as the `stand_ins`, which are in order, would leave it. Spans are in `text`.
fn entries(text: &str, syntax: Syntax, stand_ins: &[Edit]) -> Vec<Entry> {
    let tree = tree(&apply(text, stand_ins), syntax);
    let root = Entry {
        kind: Kind::File,
        part: None,
        grammar_name: "file".into(),
        span: Span::new(0, text.len()),
        parent: None,
        end: 1,
        has_error: tree.as_ref().is_none_or(|tree| tree.root_node().has_error()),
    };
    let mut builder = Builder { text, syntax, moves: moves(stand_ins), entries: vec![root] };
    if let Some(tree) = tree {
        builder.add_children(tree.root_node(), 0, None, 0);
    }
    builder.entries[0].end = builder.entries.len();
    builder.entries
}

fn tree(text: &str, syntax: Syntax) -> Option<Tree> {
    let is_tangled = matches!(syntax, Syntax::Java | Syntax::Cpp)
        && text.split([';', '{']).any(|statement| statement.matches('<').count() > MAX_ANGLES);
    if text.len() > MAX_BYTES || is_tangled {
        return None;
    }
    let mut parser = Parser::new();
    parser.set_language(&syntax.parser()).ok()?;
    let work = Cell::new(0);
    let is_spent = || work.replace(work.get() + 1) >= MAX_WORK;
    let mut report = |_: &ParseState| {
        if is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let mut read = |offset: usize, _| {
        let rest = if is_spent() { &[] } else { text.as_bytes().get(offset..).unwrap_or_default() };
        &rest[..rest.len().min(PIECE_BYTES)]
    };
    let options = ParseOptions::new().progress_callback(&mut report);
    let tree = parser.parse_with_options(&mut read, None, Some(options));
    if is_spent() { None } else { tree }
}

/// Where each stand-in is in the parsed text, and what it stands for in the real one.
fn moves(stand_ins: &[Edit]) -> Vec<(Span, Span)> {
    let mut moves: Vec<(Span, Span)> = Vec::new();
    for edit in stand_ins {
        let (parsed, real) = moves.last().copied().unwrap_or_default();
        let start = parsed.end + (edit.span.start - real.end);
        moves.push((Span::new(start, start + edit.text.len()), edit.span));
    }
    moves
}

struct Builder<'a> {
    text: &'a str,
    syntax: Syntax,
    moves: Vec<(Span, Span)>,
    entries: Vec<Entry>,
}

impl Builder<'_> {
    /// Adds the children of `node` to the entry `parent`. Their parts come from `row`.
    fn add_children(
        &mut self,
        node: tree_sitter::Node,
        parent: usize,
        row: Option<&Row>,
        depth: usize,
    ) {
        let mut cursor = node.walk();
        let mut position = 0;
        let mut has_next = cursor.goto_first_child();
        while has_next {
            let child = cursor.node();
            let mut part = None;
            if child.is_named() && !child.is_extra() {
                part = row.and_then(|row| part_of(row, cursor.field_name(), position));
                position += 1;
            }
            self.add(child, parent, part, depth + 1);
            has_next = cursor.goto_next_sibling();
        }
    }

    fn add(&mut self, node: tree_sitter::Node, parent: usize, part: Option<Part>, depth: usize) {
        let span = Span::new(self.real(node.start_byte()), self.real(node.end_byte()));
        let is_comment = node.is_extra() && !node.is_error();
        if is_comment || self.text.get(span.range()).is_none_or(str::is_empty) {
            return;
        }
        let is_too_deep = depth > MAX_DEPTH;
        if !is_too_deep && self.is_wrapper(node, parent, part) {
            for child in node.children(&mut node.walk()) {
                let has_part =
                    child.is_named() && !child.is_extra() && child.kind() != "init_statement";
                self.add(child, parent, if has_part { part } else { None }, depth + 1);
            }
            return;
        }
        let is_stand_in = self.moves.binary_search_by_key(&span.start, |it| it.1.start).is_ok();
        let name = match node.kind() {
            _ if is_too_deep => "ERROR",
            "while_statement" if is_stand_in => "macro_loop",
            name => row_name(self.syntax, name),
        };
        let row = ROW_BY_NAME.get(name).copied();
        let kind =
            if node.is_named() { row.map_or(Kind::Other, |row| row.kind) } else { Kind::Token };
        let index = self.entries.len();
        self.entries.push(Entry {
            kind,
            part,
            grammar_name: node.kind().into(),
            span,
            parent: Some(parent),
            end: index + 1,
            has_error: is_too_deep || node.has_error(),
        });
        if kind != Kind::Token && !is_too_deep {
            self.add_children(node, index, row, depth);
            self.entries[index].end = self.entries.len();
        }
    }

    fn is_wrapper(&self, node: tree_sitter::Node, parent: usize, part: Option<Part>) -> bool {
        let parent = self.entries[parent].kind;
        match node.kind() {
            // A statement's own brackets are followed by its body, or close a `do`.
            "parenthesized_expression" => {
                let is_bracketed =
                    matches!(parent, Kind::If | Kind::While | Kind::Switch | Kind::MacroLoop);
                is_bracketed && part.is_some() && self.syntax != Syntax::Python
            }
            "comma_expression" => matches!(parent, Kind::MacroLoop | Kind::Tuple),
            // `vector<int> a(n)` has one value, its arguments.
            "argument_list" if parent == Kind::Declarator => false,
            name => node.is_named() && lists(WRAPPERS, name),
        }
    }

    /// The offset in the real text of one in the parsed text.
    fn real(&self, offset: usize) -> usize {
        let before = self.moves.partition_point(|(parsed, _)| parsed.start < offset);
        let (parsed, real) = self.moves[..before].last().copied().unwrap_or_default();
        real.end + offset.saturating_sub(parsed.end)
    }
}

fn part_of(row: &Row, field: Option<&str>, position: usize) -> Option<Part> {
    let is_this = |name: &str| name == field.unwrap_or("_") || name.parse() == Ok(position);
    let mut parts = row.parts.iter();
    parts.find(|(_, names)| names.split(' ').any(is_this)).map(|&(part, _)| part)
}

//! The edits by which a program says where it is. Cell 0 holds the present line, and each loop has
//! two more cells: how often it was entered, and how often it has turned.

use crate::source::{Edit, Kind, Node, Part, Source, Syntax};

/// Edits that keep cell 0 at the line that is running. Time in a library goes to the line that
/// called it.
pub fn lines(source: &Source) -> Vec<Edit> {
    let syntax = source.syntax;
    let mut edits = Vec::new();
    for node in source.nodes().filter(|&node| can_run_marks(node)) {
        if is_statement(node) {
            edits.extend(before(node, &mark(syntax, node.line())));
        }
        edits.extend(in_condition(node).into_iter().flatten());
        edits.extend(on_return(node).into_iter().flatten());
    }
    edits
}

/// Edits that count for the loop with index `k` in cells `2k + 1` and `2k + 2`.
pub fn loops(loops: &[Node]) -> Vec<Edit> {
    let mut counts = Vec::new();
    for (index, &node) in loops.iter().enumerate() {
        let body = node.part(Part::Body);
        let statement = [node].into_iter().chain(node.ancestors()).find(|&it| is_statement(it));
        let first = body.and_then(|body| body.descendants().find(|&it| is_statement(it)));
        if let (Some(statement), Some(first)) = (statement, first) {
            counts.extend([(statement, 2 * index + 1), (first, 2 * index + 2)]);
        }
    }
    counts.sort_by_key(|(node, _)| node.span().start);
    let counted = |(node, cell): (Node, usize)| before(node, &count(node.source().syntax, cell));
    counts.into_iter().flat_map(counted).collect()
}

pub fn can_run_marks(node: Node) -> bool {
    let forbids = |outer: Node| match outer.kind() {
        Kind::Error => true,
        Kind::Function => outer.children().any(|child| child.text() == "constexpr"),
        // Nothing may come before Java's `super()`.
        _ => outer.grammar_name() == "constructor_body",
    };
    ![node].into_iter().chain(node.ancestors()).any(forbids)
}

/// Whether code may be put before it, to run whenever it does.
fn is_statement(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_in_place = match parent.kind() {
        Kind::File => matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript),
        Kind::Block => !matches!(parent.role(), Some(Part::Body) if holds_no_code(parent)),
        kind if kind == Kind::If || kind.is_loop() => {
            let is_branch = matches!(node.role(), Some(Part::Body | Part::Else));
            is_branch && node.source().syntax != Syntax::Python
        }
        _ => false,
    };
    let is_doc = node.kind() == Kind::Statement
        && node.part(Part::Value).is_some_and(|value| value.kind() == Kind::String);
    let is_inert = matches!(node.kind(), Kind::Import | Kind::Function | Kind::Class | Kind::Block);
    is_in_place && !is_inert && !is_doc && !node.text().starts_with('#') && is_in_code(node)
}

/// Whether it is the body of a class or a `switch`.
fn holds_no_code(block: Node) -> bool {
    block.parent().is_some_and(|owner| matches!(owner.kind(), Kind::Class | Kind::Switch))
}

fn is_in_code(node: Node) -> bool {
    let is_member = |it: Node| matches!(it.grammar_name(), "class_body" | "declaration_list");
    node.grammar_name() != "case_clause" && !node.parent().is_some_and(is_member)
}

fn before(statement: Node, code: &str) -> Vec<Edit> {
    let source = statement.source();
    let span = statement.span();
    let indent = statement.indent();
    let line = source.lines().span(statement.line()).unwrap_or_default();
    let has_braces =
        statement.parent().is_some_and(|it| matches!(it.kind(), Kind::File | Kind::Block));
    if source.syntax == Syntax::Python && span.start == line.start + indent.len() {
        vec![Edit::insert(span.start, format!("{code}\n{indent}"))]
    } else if has_braces {
        vec![Edit::insert(span.start, format!("{code}; "))]
    } else {
        around(statement, format!("{{ {code}; "), " }".into()).into()
    }
}

fn around(node: Node, start: String, end: String) -> [Edit; 2] {
    [Edit::insert(node.span().start, start), Edit::insert(node.span().end, end)]
}

/// A loop's condition, or that of an `elif`, runs after other lines have.
fn in_condition(node: Node) -> Option<[Edit; 2]> {
    let is_late = matches!(node.kind(), Kind::For | Kind::While) || node.role() == Some(Part::Else);
    let condition = node.part(Part::Condition).filter(|_| is_late)?;
    let line = condition.line();
    let start = match node.source().syntax {
        Syntax::Python => format!(" shark_time.at({line}) and ("),
        syntax => format!("({}) && (", mark(syntax, line)),
    };
    let can_take_time = matches!(condition.kind(), Kind::Binary | Kind::Unary | Kind::Call);
    (can_take_time && node.kind() != Kind::Conditional)
        .then(|| around(condition, start, ")".into()))
}

/// When one of the learner's functions returns, the rest of the calling line is that line's again.
fn on_return(node: Node) -> Option<[Edit; 2]> {
    let source = node.source();
    if source.syntax == Syntax::Python {
        source.function(node.name().filter(|_| node.kind() == Kind::Call)?.text())?;
        let start = format!(" shark_time.back({}, ", node.line());
        let starts_line = node.statement().is_some_and(|it| it.span().start == node.span().start);
        let start = if starts_line { start.trim_start().into() } else { start };
        return Some(around(node, start, ")".into()));
    }
    let is_body = node.kind() == Kind::Block && node.parent()?.kind() == Kind::Function;
    let caller = format!("shark_time_caller_{}", node.span().start);
    let (start, end) = match source.syntax {
        Syntax::Java => (
            format!("{{ int {caller} = shark_time.Sampler.line(); try "),
            format!(" finally {{ shark_time.Sampler.at({caller}); }} }}"),
        ),
        Syntax::JavaScript => (
            format!("{{ const {caller} = shark_time_cells[0]; try "),
            format!(" finally {{ shark_time_cells[0] = {caller}; }} }}"),
        ),
        _ => (
            format!(
                "{{ int {caller} __attribute__((cleanup(shark_time_back))) = shark_time_cells[0]; "
            ),
            " }".into(),
        ),
    };
    is_body.then(|| around(node, start, end))
}

fn mark(syntax: Syntax, line: usize) -> String {
    match syntax {
        Syntax::Java => format!("shark_time.Sampler.at({line})"),
        Syntax::Python => format!("shark_time.cells[0] = {line}"),
        _ => format!("shark_time_cells[0] = {line}"),
    }
}

fn count(syntax: Syntax, cell: usize) -> String {
    match syntax {
        Syntax::Java => format!("shark_time.Sampler.count({cell})"),
        // A cell that overflowed would be an error.
        Syntax::Python => {
            format!("shark_time.cells[{cell}] = shark_time.cells[{cell}] + 1 & 0xFFFFFFF")
        }
        _ => format!("shark_time_cells[{cell}] = shark_time_cells[{cell}] + 1 & 0xFFFFFFF"),
    }
}

/// The edit that makes the marks work, which goes before all others.
pub fn loading(source: &Source, is_module: bool) -> Option<Edit> {
    let first = source.root().children().find(|&node| {
        is_statement(node) || node.kind() != Kind::Import && node.kind() != Kind::Statement
    })?;
    let start = first.span().start;
    match source.syntax {
        Syntax::Python => Some(Edit::insert(start, "import shark_time\n")),
        Syntax::JavaScript if is_module => {
            Some(Edit::insert(source.text().len(), "\nimport './shark-time.cjs';"))
        }
        Syntax::JavaScript => {
            let start = if first.text().starts_with("#!") { first.span().end } else { start };
            Some(Edit::insert(start, "\nrequire('./shark-time.cjs');"))
        }
        _ => None,
    }
}

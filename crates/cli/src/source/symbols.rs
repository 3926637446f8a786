//! A program's symbol table, and what it tells of the code that names its variables.

use std::collections::HashMap;

use super::{Edit, Holds, Kind, Node, Part, Source, Symbol, Syntax, Variable};

pub struct Symbols<'a> {
    pub all: Vec<Symbol<'a>>,
    /// The variable of the name that starts at each offset.
    named_at: HashMap<usize, usize>,
    /// Each row and column that are named or declared together.
    pairs: Vec<[Node<'a>; 2]>,
}

impl<'a> Symbols<'a> {
    pub fn of(source: &'a Source) -> Self {
        let declared = source.variables();
        let names = source.all(Kind::Name).filter(|name| name.role() != Some(Part::Name));
        let meant = Vec::from_iter(names.map(|it| (it, Variable::meant_by(it, &declared))));
        let mut symbols = Self { all: Vec::new(), named_at: HashMap::new(), pairs: Vec::new() };
        for (index, own) in declared.iter().enumerate() {
            let names = meant.iter().filter(|it| it.1 == Some(*own)).map(|it| it.0);
            symbols.named_at.extend(names.clone().map(|name| (name.span().start, index)));
            let namesakes = declared.iter().filter(|it| it.name.text() == own.name.text());
            let inner =
                namesakes.map(|it| it.scope.span()).filter(|it| !it.contains(own.scope.span()));
            let uses = names.filter(|&name| name != own.name).collect();
            symbols.all.push(Symbol::new(own, uses, inner.collect()));
        }
        let is_plain =
            |it: Node| matches!(it.kind(), Kind::Name | Kind::Field) && symbols.is_number(it);
        let neighbours = declared.windows(2).map(|both| [both[0].name, both[1].name]);
        let fields = Vec::from_iter(source.all(Kind::Field));
        let neighbours = neighbours.chain(fields.windows(2).map(|both| [both[0], both[1]]));
        let twins = neighbours.filter(|&[row, column]| are_twins(row, column));
        let pairs = source.nodes().filter_map(Node::pair).chain(twins);
        symbols.pairs = pairs.filter(|it| it.map(is_plain) == [true; 2]).collect();
        symbols
    }

    /// The variable that `node` is, or is an element of.
    pub fn get(&self, node: Node) -> Option<&Symbol<'a>> {
        match node.kind() {
            Kind::Subscript => self.get(node.object()?),
            Kind::Name => self.all.get(*self.named_at.get(&node.span().start)?),
            _ => None,
        }
    }

    pub fn visible(&self, place: Node) -> impl Iterator<Item = &Symbol<'a>> {
        self.all.iter().filter(move |variable| variable.is_visible(place))
    }

    /// Whether `code` would find its variables at `place`.
    pub fn can_move(&self, code: Node, place: Node) -> bool {
        code.descendants().filter_map(|node| self.get(node)).all(|own| {
            let mut namesakes =
                self.all.iter().filter(|it| it.text() == own.text() && it.is_visible(place));
            if code.kind() == Kind::Name || !code.span().contains(own.name.span()) {
                return namesakes.any(|it| it.is_like(own));
            }
            // Java does not let one local hide another.
            code.source().syntax != Syntax::Java || namesakes.all(Symbol::is_global)
        })
    }

    /// The rows and columns that can be named at `place`, the nearest first. Lines below it count
    /// double, since code mostly goes on with the names above it.
    pub fn pairs(&self, place: Node<'a>, most: usize) -> Vec<[&'a str; 2]> {
        let function = place.function_or_file().span();
        let mut pairs =
            Vec::from_iter(self.pairs.iter().filter(|it| function.contains(it[0].span())));
        pairs.sort_by_key(|[row, _]| {
            row.lines_from(place) * if row.line() > place.line() { 2 } else { 1 }
        });
        let mut found = Vec::new();
        for pair in pairs {
            let is_new = found.len() < most && !found.contains(&pair.map(Node::text));
            if is_new && pair.iter().all(|&it| self.can_move(it, place)) {
                found.push(pair.map(Node::text));
            }
        }
        found
    }

    /// `y += dy[d]` for `x += dx[d]`, if it can stand at `place`. It also comes with the other half
    /// of a pair, as in `y += way[d][1]`.
    pub fn twins(&self, code: Node, place: Node) -> Vec<String> {
        let twin = |name: Node| {
            if name.role() == Some(Part::Index) {
                return None;
            }
            let twin = name.twin()?;
            let fits = |own: &Symbol| {
                let may_stand = |it: &Symbol| name.is_read() || it.is_assignable(place);
                self.visible(place).any(|it| it.text() == twin && it.is_like(own) && may_stand(it))
            };
            self.get(name).is_none_or(fits).then(|| Edit::replace(name.span(), twin))
        };
        let other_half = |index: Node| match (index.role()?, index.text()) {
            (Part::Index, "0") => Some(Edit::replace(index.span(), "1")),
            (Part::Index, "1") => Some(Edit::replace(index.span(), "0")),
            _ => None,
        };
        let names = Vec::from_iter(code.descendants().filter_map(twin));
        if names.is_empty() {
            return Vec::new();
        }
        let halves = code.descendants().filter_map(other_half);
        vec![code.edited(names.clone()), code.edited(names.into_iter().chain(halves))]
    }

    /// Whether an expression is seen to compute in floating point.
    pub fn has_fraction(&self, node: Node) -> bool {
        node.descendants().any(|it| match self.get(it) {
            Some(variable) => {
                matches!(variable.declared_type.trim_end_matches(['[', ']']), "double" | "float")
            }
            None => it.kind() == Kind::Number && it.text().contains('.') || it.text() == "pow",
        })
    }

    /// The text of `value`, rounded down as it would be by storing it in an `int`.
    pub fn as_integer(&self, value: Node) -> String {
        let has_types = !matches!(value.source().syntax, Syntax::Python | Syntax::JavaScript);
        let needs_cast = has_types && value.kind() != Kind::Cast && self.has_fraction(value);
        if needs_cast { format!("(int) ({})", value.text()) } else { value.text().into() }
    }

    /// Whether an expression is seen to be one number.
    pub fn is_number(&self, node: Node) -> bool {
        let is_element = |it: &Symbol| it.holds == Holds::Numbers && it.depth == node.subscripts();
        match node.kind() {
            _ if matches!(node.role(), Some(Part::Object | Part::Callee)) => false,
            Kind::Number => true,
            Kind::Parentheses | Kind::Unary | Kind::Binary => {
                matches!(
                    node.operator_text(),
                    "(" | "+" | "-" | "*" | "/" | "//" | "%" | "**" | "<<"
                ) && node.children().any(|child| self.is_number(child))
                    && !node.is_text()
            }
            Kind::Field => node.object().and_then(|it| self.get(it)).is_some(),
            Kind::Call => ["len", "int", "size", "parseInt"].iter().any(|name| node.is_named(name)),
            _ => self.get(node).is_some_and(is_element),
        }
    }
}

/// Whether they are `x` and `y`, or `cell.x` and `cell.y`.
fn are_twins(row: Node, column: Node) -> bool {
    let is_same_object = row.object().map(Node::text) == column.object().map(Node::text);
    let twin = row.name().and_then(Node::twin);
    is_same_object && twin.is_some_and(|twin| column.is_named(twin))
}

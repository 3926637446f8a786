//! A program's variables: where each can be used, and what it seems to hold.

use std::collections::HashMap;

use super::candidate::neighbours;
use crate::source::{self, Kind, Node, Part, Source, Span, Syntax};

/// The words that the type of a number, or of an array of numbers, is made of.
const NUMBER_WORDS: &str =
    "int long short double float auto var unsigned signed ll size_t vector std";

pub struct Variable<'a> {
    /// Where it is first named.
    pub name: Node<'a>,
    pub scope: Node<'a>,
    /// Empty in a language without types.
    pub declared_type: &'a str,
    pub value: Option<Node<'a>>,
    /// Every other place that names it.
    pub uses: Vec<Node<'a>>,
    /// How many subscripts it takes.
    pub depth: usize,
    pub holds: Holds,
    pub is_constant: bool,
    /// The scopes in which another of its name hides it.
    hidden_in: Vec<Span>,
}

/// What a variable holds below all its subscripts.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Numbers,
    Flags,
    Objects,
}

pub struct Variables<'a> {
    pub all: Vec<Variable<'a>>,
    /// The variable of the name that starts at each offset.
    named_at: HashMap<usize, usize>,
    pairs: Vec<[Node<'a>; 2]>,
}

impl<'a> Variables<'a> {
    pub fn of(source: &'a Source) -> Self {
        let declared = source.variables();
        let mut all = Vec::from_iter(declared.iter().map(|it| Variable::of(it, &declared)));
        let mut named_at = HashMap::new();
        for name in source.all(Kind::Name).filter(|name| name.role() != Some(Part::Name)) {
            let meant = source::Variable::meant_by(name, &declared);
            if let Some(index) = declared.iter().position(|&it| Some(it) == meant) {
                named_at.insert(name.span().start, index);
                all[index].add_use(name);
            }
        }
        let mut variables = Self { all, named_at, pairs: Vec::new() };
        let is_plain =
            |&it: &Node| matches!(it.kind(), Kind::Name | Kind::Field) && variables.is_number(it);
        variables.pairs =
            source.nodes().filter_map(pair).filter(|pair| pair.iter().all(is_plain)).collect();
        variables
    }

    /// The variable that `node` is, or is an element of.
    pub fn get(&self, node: Node) -> Option<&Variable<'a>> {
        match node.kind() {
            Kind::Subscript => self.get(node.object()?),
            Kind::Name => self.all.get(*self.named_at.get(&node.span().start)?),
            _ => None,
        }
    }

    /// Those that code at `place` can read.
    pub fn visible(&self, place: Node) -> impl Iterator<Item = &Variable<'a>> {
        self.all.iter().filter(move |variable| variable.is_visible(place))
    }

    /// Whether `code` would find its variables at `place`.
    pub fn can_move(&self, code: Node, place: Node) -> bool {
        code.descendants().filter_map(|node| self.get(node)).all(|variable| {
            let mut namesakes =
                self.all.iter().filter(|it| it.text() == variable.text() && it.is_visible(place));
            match code.source().syntax {
                _ if !code.span().contains(variable.name.span()) => {
                    namesakes.any(|it| it.is_like(variable))
                }
                // It does not let one local hide another.
                Syntax::Java => namesakes.all(Variable::is_global),
                _ => true,
            }
        })
    }

    /// The rows and columns that are named together nearest to `place`, and can be named there.
    pub fn pairs(&self, place: Node<'a>, most: usize) -> Vec<[&'a str; 2]> {
        let function = place.enclosing(Kind::Function).unwrap_or(place.source().root());
        let mut pairs = Vec::from_iter(
            self.pairs.iter().filter(|pair| function.span().contains(pair[0].span())),
        );
        pairs.sort_by_key(|pair| pair[0].line().abs_diff(place.line()));
        let mut found = Vec::new();
        for pair in pairs {
            let texts = pair.map(Node::text);
            if found.len() < most
                && !found.contains(&texts)
                && pair.iter().all(|&it| self.can_move(it, place))
            {
                found.push(texts);
            }
        }
        found
    }

    pub fn has_fraction(&self, node: Node) -> bool {
        node.descendants().any(|it| match self.get(it) {
            Some(variable) => {
                ["double", "float"].iter().any(|it| variable.declared_type.contains(it))
            }
            None => it.kind() == Kind::Number && it.text().contains('.') || it.text() == "pow",
        })
    }

    pub fn is_number(&self, node: Node) -> bool {
        let operator = node.operator().map_or("", Node::text);
        match node.kind() {
            Kind::Number => true,
            Kind::Parentheses | Kind::Unary | Kind::Binary => {
                matches!(operator, "(" | "+" | "-" | "*" | "/" | "//" | "%" | "**" | "<<")
                    && node.children().any(|child| self.is_number(child))
                    && !is_text(node)
            }
            Kind::Field => {
                node.role() != Some(Part::Callee)
                    && node.object().and_then(|it| self.get(it)).is_some()
            }
            _ => self
                .get(node)
                .is_some_and(|it| it.holds == Holds::Numbers && it.depth == subscripts(node)),
        }
    }
}

impl<'a> Variable<'a> {
    fn of(own: &source::Variable<'a>, all: &[source::Variable]) -> Self {
        let source::Variable { name, declared_type, value, scope } = *own;
        let hides = |it: &&source::Variable| {
            it.name.text() == name.text()
                && it.scope != scope
                && scope.span().contains(it.scope.span())
        };
        let hidden_in = all.iter().filter(hides).map(|it| it.scope.span()).collect();
        let modifiers = whole_target(name).parent().map_or("", Node::text).split(' ').take(3);
        let is_constant =
            modifiers.into_iter().any(|word| matches!(word, "const" | "constexpr" | "final"));
        let is_checked = name.source().syntax != Syntax::Python;
        let declared_type = declared_type.filter(|_| is_checked).map_or("", Node::text);
        let mut words =
            declared_type.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_flag = |value: Node| value.descendants().any(|it| it.kind() == Kind::Boolean);
        let holds = if declared_type.contains("bool") || value.is_some_and(is_flag) {
            Holds::Flags
        } else if words.all(|word| word.is_empty() || NUMBER_WORDS.split(' ').any(|it| it == word))
        {
            Holds::Numbers
        } else {
            Holds::Objects
        };
        let in_type = declared_type.matches('[').count() + declared_type.matches("vector").count();
        let depth = (in_type + whole_target(name).sizes().len()).max(value.map_or(0, nesting));
        Self {
            name,
            scope,
            declared_type,
            value,
            uses: Vec::new(),
            depth,
            holds,
            is_constant,
            hidden_in,
        }
    }

    fn add_use(&mut self, name: Node<'a>) {
        let element = element(name);
        self.depth = self.depth.max(subscripts(element));
        let is_iterated = name.role() == Some(Part::Value)
            && name.parent().is_some_and(|it| matches!(it.kind(), Kind::ForEach | Kind::ForClause));
        if self.depth == 0
            && (is_iterated || matches!(name.role(), Some(Part::Object | Part::Callee)))
        {
            self.holds = Holds::Objects;
        }
        if name != self.name {
            self.uses.push(name);
        }
    }

    pub fn text(&self) -> &'a str {
        self.name.text()
    }

    pub fn is_single(&self) -> bool {
        self.depth == 0 && self.holds != Holds::Objects
    }

    pub fn is_global(&self) -> bool {
        self.scope.parent().is_none_or(|it| it.kind() == Kind::Class)
    }

    /// Whether it could stand where `other` does, as far as a compiler cares.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other]
            .map(|it| if it.declared_type == "auto" { "int" } else { it.declared_type });
        own == others
            && self.is_single() == other.is_single()
            && (own.is_empty() || self.depth == other.depth)
    }

    pub fn is_visible(&self, place: Node) -> bool {
        if !self.scope.span().contains(place.span()) {
            return false;
        }
        let is_before = self.value.unwrap_or(self.name).span().end <= place.span().start;
        let is_hoisted = self.scope.kind() == Kind::Comprehension
            || !place.source().syntax.is_c()
                && self.is_global()
                && place.enclosing(Kind::Function).is_some();
        (is_before || is_hoisted)
            && !self.hidden_in.iter().any(|scope| scope.contains(place.span()))
    }

    /// Whether code at `place` can give it a new value. In Python that could make a local of it.
    pub fn is_assignable(&self, place: Node) -> bool {
        let is_foreign = |function: Node| function != self.scope && !shares(function, self.text());
        match place.source().syntax {
            Syntax::Python => !place.enclosing(Kind::Function).is_some_and(is_foreign),
            syntax => {
                !self.is_constant
                    && (!syntax.is_c() || self.depth == 0 || self.declared_type.contains('<'))
            }
        }
    }

    /// The assignments, `++` and calls of methods that may change it or its elements.
    pub fn changes(&self) -> impl Iterator<Item = Node<'a>> {
        let changed = self.uses.iter().map(|&name| element(name));
        changed
            .filter(|it| matches!(it.role(), Some(Part::Target | Part::Object)))
            .filter_map(Node::parent)
    }
}

/// The `r` and `c` of `a[r][c]`, `(r, c)` or `f(r, c)`, for the `c`.
pub fn pair(second: Node) -> Option<[Node; 2]> {
    let parent = second.parent()?;
    let first = match second.role() {
        Some(Part::Index) => parent.object()?.part(Part::Index),
        Some(Part::Argument) => neighbours(second).0.filter(|it| it.role() == second.role()),
        _ => neighbours(second).0.filter(|_| matches!(parent.kind(), Kind::List | Kind::Tuple)),
    };
    Some([first.filter(|it| it.text() != second.text())?, second])
}

/// Whether an operation is on strings or streams.
pub fn is_text(node: Node) -> bool {
    node.descendants()
        .any(|it| it.kind() == Kind::String || matches!(it.text(), "cin" | "cout" | "cerr"))
}

/// Whether a Python function says that `name` is not its own.
fn shares(function: Node, name: &str) -> bool {
    let statements = function.part(Part::Body).into_iter().flat_map(Node::children);
    let shared = statements
        .filter(|it| matches!(it.grammar_name(), "global_statement" | "nonlocal_statement"));
    shared.flat_map(Node::children).any(|it| it.text() == name)
}

/// `(a, b)` or `a[3] = {0}` for its `a`.
pub fn whole_target(name: Node) -> Node {
    let wraps = |parent: &Node| match parent.kind() {
        Kind::Declarator => name.role() == Some(Part::Target),
        kind => kind == Kind::Tuple,
    };
    name.parent().filter(wraps).map_or(name, whole_target)
}

/// `a[r][c]` for its `a`.
pub fn element(name: Node) -> Node {
    let outer = name
        .parent()
        .filter(|it| it.kind() == Kind::Subscript && name.role() == Some(Part::Object));
    outer.map_or(name, element)
}

fn subscripts(node: Node) -> usize {
    node.object().filter(|_| node.kind() == Kind::Subscript).map_or(0, |it| 1 + subscripts(it))
}

/// How many lists deep a value is seen to be.
fn nesting(value: Node) -> usize {
    let inner = value.children().next().map_or(0, nesting);
    match value.kind() {
        Kind::List | Kind::Tuple | Kind::Comprehension => 1 + inner,
        Kind::Binary => inner,
        _ => 0,
    }
}

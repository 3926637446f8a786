//! A variable with all its uses: where it can be named, and what it seems to hold.

use super::{Kind, Node, Part, Span, Syntax, Variable};

/// The words that the type of a number, or of an array of numbers, is made of.
const NUMBER_WORDS: &str = "int long short double float auto var unsigned ll size_t vector std";

pub struct Symbol<'a> {
    /// Where it is first named.
    pub name: Node<'a>,
    pub scope: Node<'a>,
    /// Empty in a language that checks no types.
    pub declared_type: &'a str,
    pub value: Option<Node<'a>>,
    /// Every other place that names it.
    pub uses: Vec<Node<'a>>,
    /// How many subscripts it takes.
    pub depth: usize,
    pub holds: Holds,
    /// Whether it starts as a table of numbers.
    pub is_table: bool,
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

impl<'a> Symbol<'a> {
    pub(super) fn new(declared: &Variable<'a>, uses: Vec<Node<'a>>, hidden_in: Vec<Span>) -> Self {
        let Variable { name, declared_type, value, scope } = *declared;
        let is_python = name.source().syntax == Syntax::Python;
        let declared_type = if is_python { "" } else { declared_type.map_or("", Node::text) };
        let in_type = declared_type.matches('[').count() + declared_type.matches("vector").count();
        let declared = (in_type + name.whole_target().sizes().len()).max(value.map_or(0, nesting));
        let depth = uses.iter().map(|&it| it.element().subscripts()).fold(declared, usize::max);

        let is_flag = |value: Node| value.descendants().any(|it| it.kind() == Kind::Boolean);
        let mut words = declared_type.split(['<', '>', '[', ']', ':', ' ']);
        let is_number = words.all(|word| NUMBER_WORDS.split(' ').chain([""]).any(|it| it == word));
        let is_container = value.is_some_and(|it| it.is_named("set") || it.is_named("deque"))
            || uses.iter().any(|&it| is_used_as_object(it));
        let holds = if declared_type.contains("bool") || value.is_some_and(is_flag) {
            Holds::Flags
        } else if is_number && (depth > 0 || !is_container) {
            Holds::Numbers
        } else {
            Holds::Objects
        };
        let is_table = value.is_some_and(Node::is_table_of_numbers);
        Self { name, scope, declared_type, value, uses, depth, holds, is_table, hidden_in }
    }

    pub fn text(&self) -> &'a str {
        self.name.text()
    }

    /// Whether it is one number or one flag.
    pub fn is_scalar(&self) -> bool {
        self.depth == 0 && self.holds != Holds::Objects
    }

    pub fn is_number(&self) -> bool {
        self.depth == 0 && self.holds == Holds::Numbers
    }

    pub fn is_global(&self) -> bool {
        self.scope.parent().is_none_or(|it| it.kind() == Kind::Class)
    }

    pub fn is_constant(&self) -> bool {
        let declaration = self.name.whole_target().parent().map_or("", Node::text);
        declaration.split(' ').take(3).any(|word| matches!(word, "const" | "constexpr" | "final"))
    }

    /// Whether it is a local that a Java lambda reads, and so may not change.
    fn is_captured(&self) -> bool {
        let captures = |it: Node| {
            it.grammar_name() == "lambda_expression" && !it.span().contains(self.name.span())
        };
        !self.is_global() && self.uses.iter().any(|name| name.ancestors().any(captures))
    }

    /// Whether its elements cannot be set either.
    pub fn is_frozen(&self) -> bool {
        self.name.source().syntax.is_c() && self.is_constant()
    }

    pub fn is_c_array(&self) -> bool {
        self.name.source().syntax.is_c() && self.depth > 0 && !self.declared_type.contains('<')
    }

    /// Whether it could stand where `other` does, as far as a compiler cares.
    pub fn is_like(&self, other: &Self) -> bool {
        let type_of = |it: &Self| if it.declared_type == "auto" { "int" } else { it.declared_type };
        let is_unknown = |it: &Self| it.declared_type.is_empty() && it.uses.is_empty();
        let fits = self.is_scalar() == other.is_scalar()
            && (self.declared_type.is_empty() || self.depth == other.depth);
        type_of(self) == type_of(other) && (fits || is_unknown(self) || is_unknown(other))
    }

    /// Whether code at `place` can read it.
    pub fn is_visible(&self, place: Node) -> bool {
        let holds_place = |scope: &Span| scope.contains(place.span());
        if !holds_place(&self.scope.span()) || self.hidden_in.iter().any(holds_place) {
            return false;
        }
        let is_hoisted = !place.source().syntax.is_c() && self.is_global();
        self.value.unwrap_or(self.name).span().end <= place.span().start
            || self.scope.kind() == Kind::Comprehension
            || is_hoisted && place.enclosing(Kind::Function).is_some()
    }

    /// Whether code at `place` can give it a new value. In Python that could make a local of it.
    pub fn is_assignable(&self, place: Node) -> bool {
        let is_own = |function: Node| function == self.scope || shares(function, self.text());
        match place.source().syntax {
            Syntax::Python => place.enclosing(Kind::Function).is_none_or(is_own),
            Syntax::Java => !self.is_constant() && !self.is_captured(),
            _ => !self.is_constant() && !self.is_c_array(),
        }
    }

    pub fn is_named_in(&self, code: Node) -> bool {
        self.uses.iter().chain([&self.name]).any(|it| code.span().contains(it.span()))
    }

    pub fn is_named_near(&self, place: Node, lines: usize) -> bool {
        self.uses.iter().chain([&self.name]).any(|&it| it.lines_from(place) <= lines)
    }

    /// The assignments, `++` and calls of methods that may change it or its elements.
    pub fn changes(&self) -> impl Iterator<Item = Node<'a>> {
        let is_changed = |it: &Node| matches!(it.role(), Some(Part::Target | Part::Object));
        self.uses.iter().map(|&name| name.element()).filter(is_changed).filter_map(Node::parent)
    }

    /// Each value that it is given as a whole.
    pub fn assigned(&self) -> impl Iterator<Item = Node<'a>> {
        let targets = self.uses.iter().filter(|it| it.role() == Some(Part::Target));
        self.value.into_iter().chain(targets.filter_map(|it| it.parent()?.part(Part::Value)))
    }

    pub fn calls(&self, methods: &[&str]) -> bool {
        self.changes().any(|call| methods.iter().any(|method| call.is_named(method)))
    }

    /// Whether anything is ever put into it, as into a list or a set.
    pub fn grows(&self) -> bool {
        self.calls(&["append", "add", "push_back", "emplace_back", "insert", "offer", "push"])
    }

    pub fn is_changed(&self) -> bool {
        self.changes().next().is_some()
    }

    pub fn is_read(&self) -> bool {
        self.uses.iter().any(|&it| it.element().is_read())
    }

    /// Whether it is computed and never read, as when the statement that reads it is missing.
    pub fn is_unused(&self) -> bool {
        let is_computed = |it: Node| !it.kind().is_loop() && !it.reads_input();
        !self.is_read()
            && self.name.whole_target().parent().is_some_and(is_computed)
            && self.uses.iter().filter_map(|it| it.statement()).all(is_computed)
    }

    /// Whether it only ever has its start value, as when the statement that changes it is missing.
    pub fn is_never_updated(&self) -> bool {
        let is_start = |value: Node| match value.kind() {
            _ if ["0", "1", "-1", "false", "False"].contains(&value.text()) => true,
            Kind::Name => self.depth == 0,
            Kind::New => value.part(Part::Value).is_none(),
            Kind::Comprehension => !value.reads_input() && value.text().contains("] *"),
            _ => false,
        };
        let is_reset =
            |it: Node| it.operator_text() == "=" && it.part(Part::Value).is_some_and(is_start);
        let is_kept = |it: Node| match it.role() {
            Some(Part::Target | Part::Object) => it.parent().is_some_and(is_reset),
            _ => it.is_read(),
        };
        self.value.map_or(self.is_global(), is_start)
            && self.uses.iter().map(|&it| it.element()).all(is_kept)
    }
}

fn is_used_as_object(name: Node) -> bool {
    matches!(name.role(), Some(Part::Object | Part::Callee))
        || name.role() == Some(Part::Value) && name.is_in(&[Kind::ForEach, Kind::ForClause])
}

/// Whether a Python function says that `name` is not its own.
fn shares(function: Node, name: &str) -> bool {
    let says_so =
        |it: &Node| matches!(it.grammar_name(), "global_statement" | "nonlocal_statement");
    function.body().into_iter().filter(says_so).flat_map(Node::children).any(|it| it.text() == name)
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

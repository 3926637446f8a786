//! Where the probes go in expressions. `statements.rs` has those that go around statements.

use std::collections::HashSet;

use super::probe;
use super::site::{Role, Site};
use crate::runner::instrument::Wrap;
use crate::source::{Chain, Kind, Node, Part, Place, Source, Span, Syntax, Variable};

#[derive(Default)]
pub struct Placed {
    pub sites: Vec<Site>,
    pub probes: Vec<Wrap>,
}

pub(super) struct Placer<'a> {
    pub syntax: Syntax,
    pub variables: Vec<Variable<'a>>,
    file: usize,
    /// The names of the learner's functions, in all files.
    functions: &'a HashSet<&'a str>,
    /// The subscripts that are written to, with their sites.
    pub targets: Vec<(Node<'a>, usize)>,
    placed: &'a mut Placed,
}

pub fn place(sources: &[Source]) -> Placed {
    let functions =
        sources.iter().flat_map(|it| it.all(Kind::Function)).filter_map(Node::function_name);
    let functions = &functions.collect();
    let mut placed = Placed::default();
    for (file, source) in sources.iter().enumerate() {
        let (syntax, variables) = (source.syntax, source.variables());
        let mut placer =
            Placer { syntax, variables, file, functions, targets: Vec::new(), placed: &mut placed };
        for node in source.nodes().filter(|&node| can_be_probed(node)) {
            placer.statement(node);
            placer.conditions(node);
            placer.call(node);
            placer.subscript(node);
            if syntax.is_c() && node.kind() == Kind::Name {
                placer.unset_variable(node);
            }
        }
    }
    placed
}

/// Whether it is code that runs, and the parser is sure of what is around it.
pub fn can_be_probed(node: Node<'_>) -> bool {
    let runs = matches!(node.source().syntax, Syntax::Python | Syntax::JavaScript)
        || node.kind() == Kind::Function
        || node.enclosing(Kind::Function).is_some();
    let is_compound = node.part(Part::Body).is_some();
    let is_read = is_compound || !node.statement().unwrap_or(node).has_error();
    let is_in_text = node.enclosing(Kind::String).is_some();
    runs && is_read && !is_in_text && node.parent().is_none_or(|it| it.kind() != Kind::Error)
}

impl<'a> Placer<'a> {
    pub fn site(&mut self, node: Node<'_>, role: Role, name: &str) -> usize {
        let place = Place { file: self.file, span: node.span() };
        self.placed.sites.push(Site { place, role, name: name.into(), indexes: Vec::new() });
        self.placed.sites.len() - 1
    }

    pub fn wrap(&mut self, span: Span, (before, after): (String, String)) {
        self.placed.probes.push(Wrap::new(Place { file: self.file, span }, before, after));
    }

    pub fn function(&self, name: &str) -> String {
        probe::function(self.syntax, name)
    }

    pub fn is_learners(&self, call: Node<'_>) -> bool {
        call.kind() == Kind::Call
            && call.name().is_some_and(|it| self.functions.contains(it.text()))
    }

    /// The variable that a name means, or the field that a path ends in.
    pub fn variable(&self, path: Node<'_>) -> Option<Variable<'a>> {
        if path.kind() == Kind::Name {
            return Variable::meant_by(path, &self.variables);
        }
        self.variables.iter().find(|it| path.is_named(it.name.text())).copied()
    }

    /// Whether a path stands for a value, and not for a class or a module.
    pub fn is_value(&self, path: Node<'_>) -> bool {
        self.variable(path).is_some()
            || path.text() == "this"
            || path.object().is_some_and(|object| self.is_value(object))
    }

    /// How the probes for C take `path`, if it is a built-in array or pointer, which has at least
    /// `indexes` levels. No template takes an array whose size is a variable.
    pub fn shape(&self, path: Node<'_>, indexes: usize) -> Option<String> {
        let variable = self.variable(path);
        let is_built_in = variable.and_then(|it| it.declared_type).is_some_and(is_primitive);
        let depth = variable.map_or(0, |it| levels(it.name)).max(indexes);
        let applies = self.syntax == Syntax::C || self.syntax == Syntax::Cpp && is_built_in;
        (applies && depth > 0).then(|| format!("__SHARK_SHAPE{}({})", depth.min(3), path.text()))
    }

    fn subscript(&mut self, node: Node<'a>) {
        let Some(Chain { root, indexes }) = node.chain() else { return };
        let Some(parent) = node.parent() else { return };
        let step = if node.role() == Some(Part::Object) && parent.role() == Some(Part::Callee) {
            parent.parent().unwrap_or(parent)
        } else {
            parent
        };
        let goes_on = step.object() == Some(node) && step.own_indexes().is_some();
        // The address just past the end is in order.
        let is_only_address = parent.is_address() && !parent.is_scanned();
        let may_be_type = self.syntax == Syntax::Python || node.kind() == Kind::Call;
        if indexes.is_empty() || goes_on || is_only_address || may_be_type && !self.is_value(root) {
            return;
        }
        let target = self.targets.iter().find(|(target, _)| *target == node).map(|it| it.1);
        let site = target.unwrap_or_else(|| self.site(node, Role::Read, root.text()));
        let text = node.source().text();
        let rest: String =
            indexes[1..].iter().map(|it| format!(", ({})", &text[it.range()])).collect();
        let count = indexes.len();
        let texts = match self.shape(root, count) {
            Some(shape) => (
                format!("__shark_plain_at({site}, {shape}, {count}, ("),
                format!("){rest}{})", ", 0".repeat(3 - count)),
            ),
            None => {
                (format!("{}({site}, {}, (", self.function("at"), root.text()), format!("){rest})"))
            }
        };
        self.wrap(indexes[0], texts);
        self.placed.sites[site].indexes = indexes;
    }

    fn conditions(&mut self, node: Node<'a>) {
        let is_comparison = |it: &Node<'_>| it.has_operator(&["<", "<=", ">", ">=", "==", "!="]);
        let tested = match node.kind() {
            Kind::If | Kind::While | Kind::For | Kind::Conditional | Kind::IfClause => {
                node.part(Part::Condition).map(Node::tests)
            }
            Kind::Return => {
                let value = node.part(Part::Value).filter(|it| it.unparenthesized().is_logical());
                value.map(Node::tests).filter(|tests| tests.iter().all(is_comparison))
            }
            _ => None,
        };
        for operand in tested.unwrap_or_default() {
            // Java must see that `while (true)` never ends.
            let is_left_alone =
                matches!(operand.kind(), Kind::Boolean | Kind::Number | Kind::Other)
                    || matches!(operand.kind(), Kind::Declaration | Kind::Statement);
            if !is_left_alone && !operand.has_error() {
                let site = self.site(operand, Role::Test, "");
                let to_bool = if self.syntax.is_c() { "!!" } else { "" };
                let before = format!("{}({site}, {to_bool}(", self.function("test"));
                self.wrap(operand.span(), (before, "))".into()));
            }
        }
    }

    fn call(&mut self, node: Node<'a>) {
        if !self.is_learners(node) {
            return;
        }
        let Some(name) = node.name() else { return };
        let site = self.site(node, Role::Call, name.text());
        let call = format!("{}({site})", self.function("call"));
        let back = self.function("back");
        // Only a whole statement can be without a result.
        if let Some(statement) = node.parent().filter(|it| it.kind() == Kind::Statement) {
            let texts = probe::around(self.syntax, Some(call), Some(format!("{back}({site})")));
            self.wrap(statement.span(), texts);
        } else if self.syntax.is_c() {
            self.wrap(node.span(), (format!("__shark_result({site}, ({call}, "), "))".into()));
        } else {
            self.wrap(node.span(), (format!("{back}({call}, "), ")".into()));
        }
    }

    /// Gives a local number that has no value a mark, and looks for that where the number is used.
    fn unset_variable(&mut self, name: Node<'a>) {
        let Some(variable) = self.variable(name).filter(is_unset) else { return };
        let Some(parent) = name.parent() else { return };
        let is_computed = name.role() == Some(Part::Index)
            || parent.kind() == Kind::Binary && !parent.has_operator(&[">>"])
            || parent.kind() == Kind::Call && ["max", "min"].iter().any(|it| parent.is_named(it));
        if name == variable.name {
            self.wrap(name.span(), (String::new(), " = __shark_unset".into()));
        } else if is_computed || parent.is_update() {
            let user = if is_computed { name } else { parent };
            let site = self.site(name, Role::Use, name.text());
            self.wrap(
                user.span(),
                (format!("(__shark_check({site}, {}), ", name.text()), ")".into()),
            );
        }
    }
}

fn is_primitive(declared_type: Node<'_>) -> bool {
    matches!(declared_type.grammar_name(), "primitive_type" | "sized_type_specifier")
}

/// How many subscripts the declaration of `name` allows.
fn levels(name: Node<'_>) -> usize {
    let declarators = name.ancestors().take_while(|it| it.kind() == Kind::Declarator);
    declarators
        .filter(|it| matches!(it.grammar_name(), "array_declarator" | "pointer_declarator"))
        .count()
}

fn is_unset(variable: &Variable<'_>) -> bool {
    let is_bare = |declaration: Node<'_>| {
        let starts_with_type = |it: Node<'_>| it.span().start == declaration.span().start;
        declaration.grammar_name() == "declaration"
            && variable.declared_type.is_some_and(starts_with_type)
    };
    variable.name.parent().is_some_and(is_bare)
        && variable.name.enclosing(Kind::Function).is_some()
        && variable
            .declared_type
            .is_some_and(|it| ["int", "long", "long long"].contains(&it.text()))
}

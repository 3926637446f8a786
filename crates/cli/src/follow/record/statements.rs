//! The probes that go around statements, and log what those have changed.

use std::iter;

use super::placement::Placer;
use super::probe::{around, at_start};
use super::site::Role;
use crate::source::{Chain, Kind, Node, Part, Syntax};

/// The libraries' methods that put an item in a container.
const PUTS: &str = "add addLast offer offerLast append appendleft push push_back push_front emplace emplace_back insert";

impl<'a> Placer<'a> {
    pub fn statement(&mut self, node: Node<'a>) {
        match node.kind() {
            // In Java a `switch` may take its value from one.
            Kind::Statement
                if node.role().is_none_or(|it| matches!(it, Part::Body | Part::Else)) =>
            {
                for value in node.children() {
                    self.library_call(node, value);
                    self.lent_cells(node, value);
                }
            }
            Kind::Declaration if node.is_statement() => self.declaration(node),
            Kind::For | Kind::ForEach | Kind::MacroLoop => self.loop_variables(node),
            Kind::Function => self.parameters(node),
            _ => {}
        }
        for target in node.targets() {
            self.assignment(node, target);
        }
    }

    /// The call that logs what `path` now holds.
    fn now(&self, site: usize, path: Node<'_>, indexes: usize) -> String {
        match self.shape(path, indexes) {
            Some(shape) => format!("__shark_plain_now({site}, {shape})"),
            None => format!("{}({site}, {})", self.function("now"), path.text()),
        }
    }

    /// Logs what the array at `path` holds after `statement`, as the work of `node`.
    fn look_after(&mut self, statement: Node<'_>, node: Node<'_>, role: Role, path: Node<'_>) {
        let site = self.site(node, role, path.text());
        self.wrap(statement.span(), around(self.syntax, None, Some(self.now(site, path, 0))));
    }

    /// The array that `code` reaches through a reference or a pointer: `a` for `cell` after
    /// `int& cell = a[r][c]`, and for `row[c]` in `for (auto& row : a)`.
    fn referent(&self, code: Node<'_>) -> Option<Node<'a>> {
        let name = iter::successors(code.base(), |path| path.object()).last()?;
        let variable = self.variable(name).filter(|it| it.name.is_reference())?;
        let each = variable.name.ancestors().find(|it| it.kind() != Kind::Declarator)?;
        let items = if each.kind() == Kind::ForEach { each.part(Part::Value) } else { None };
        let array = variable.value.or(items)?.base()?;
        // Each step leads to an earlier declaration, so this ends.
        let root = iter::successors(Some(array), |path| path.object()).last()?;
        if self.variable(root)?.name.span() >= variable.name.span() {
            return None;
        }
        Some(self.referent(array).unwrap_or(array))
    }

    /// A function of the learner's may write to a cell or a row that it is lent, as in `f(a[r][c])`.
    fn lent_cells(&mut self, statement: Node<'a>, call: Node<'a>) {
        for argument in call.parts(Part::Argument) {
            let whole = argument.base().filter(|&it| it != argument && self.is_value(it));
            if let Some(array) = self.referent(argument).or(whole)
                && argument.parameter().and_then(Node::name).is_some_and(Node::is_reference)
            {
                self.look_after(statement, call, Role::Pass, array);
            }
        }
    }

    fn assignment(&mut self, node: Node<'a>, target: Node<'a>) {
        let statement = whole_statement(node);
        if let Some((statement, array)) = statement.zip(self.referent(target)) {
            self.look_after(statement, node, Role::Target, array);
        }
        if target.is_path() {
            let Some(statement) = statement else { return };
            let role = if node.is_update() { Role::Update } else { Role::Assign };
            let site = self.site(node, role, target.text());
            self.wrap(statement.span(), around(self.syntax, None, Some(self.now(site, target, 0))));
            return;
        }
        let mut cell = target;
        while cell.kind() == Kind::Field
            && let Some(object) = cell.object()
        {
            cell = object;
        }
        let Some(Chain { root, indexes }) = cell.chain() else { return };
        let site = self.site(node, Role::Target, root.text());
        self.targets.push((cell, site));
        if let Some(statement) = statement {
            let now = self.now(site, root, indexes.len());
            self.wrap(statement.span(), around(self.syntax, None, Some(now)));
        } else if matches!(self.syntax, Syntax::Java | Syntax::JavaScript) {
            let before = format!("{}({site}, ", self.function("wrote"));
            self.wrap(node.span(), (before, format!(", {})", root.text())));
        }
    }

    /// A call that is not the learner's may change its object and its arguments unseen.
    fn library_call(&mut self, statement: Node<'a>, call: Node<'a>) {
        if call.kind() != Kind::Call || self.is_learners(call) && call.object().is_none() {
            return;
        }
        if call.own_indexes().is_some() {
            return self.assignment(call, call);
        }
        // What these write is probed as an assignment.
        if call.is_named("scanf") || !call.targets().is_empty() {
            return;
        }
        let is_put = call.object().is_some() && PUTS.split(' ').any(|name| call.is_named(name));
        let mut passed: Vec<Node<'_>> = Vec::new();
        if !is_put {
            passed.extend(call.parts(Part::Argument).filter_map(Node::base));
        }
        passed.extend(call.object().and_then(Node::base));
        passed.retain(|&path| self.is_value(path));
        passed.dedup_by_key(|path| path.text());
        // The last one goes outside, so that it is looked at last.
        for &path in passed.iter().rev() {
            for array in self.referent(path).into_iter().chain([path]) {
                self.look_after(statement, call, Role::Pass, array);
            }
        }
        if is_put && let Some(container) = passed.first() {
            let site = self.site(call, Role::Pass, container.text());
            let put = format!("{}({site})", self.function("put"));
            self.wrap(statement.span(), around(self.syntax, Some(put), None));
        }
    }

    fn declaration(&mut self, node: Node<'a>) {
        // The first one goes inside, so that it is logged first.
        for target in Vec::from_iter(node.parts(Part::Target)).into_iter().rev() {
            // `vector<int> a(n)` looks like a function.
            if target.part(Part::Value).is_none() && target.grammar_name() != "function_declarator"
            {
                continue;
            }
            let value = target.part(Part::Value);
            let mut names = self.declared_in(target);
            names.retain(|name| value.is_none_or(|value| !value.span().contains(name.span())));
            for name in names.into_iter().filter(|it| it.enclosing(Kind::Declaration) == Some(node))
            {
                let site = self.site(target, Role::Assign, name.text());
                self.wrap(node.span(), (String::new(), format!("; {};", self.now(site, name, 0))));
            }
        }
    }

    fn declared_in(&self, node: Node<'_>) -> Vec<Node<'a>> {
        let names = self.variables.iter().map(|variable| variable.name);
        names.filter(|name| node.span().contains(name.span())).collect()
    }

    fn loop_variables(&mut self, node: Node<'a>) {
        let Some(body) = node.part(Part::Body) else { return };
        let mut names: Vec<Node<'a>> = match node.kind() {
            Kind::For => {
                node.parts(Part::Step).flat_map(Node::descendants).flat_map(Node::targets).collect()
            }
            Kind::ForEach => node.parts(Part::Target).flat_map(Node::descendants).collect(),
            _ => node.part(Part::Argument).into_iter().collect(),
        };
        names.retain(|&name| name.kind() == Kind::Name && self.variable(name).is_some());
        self.at_start(body, &names, Role::Loop);
    }

    fn parameters(&mut self, function: Node<'a>) {
        // A constructor may have to start with `super()`.
        let takes_probes = |body: &Node<'_>| {
            body.kind() == Kind::Block && body.grammar_name() != "constructor_body"
        };
        if let Some(body) = function.part(Part::Body).filter(takes_probes) {
            let names: Vec<_> = function.parameters().flat_map(|it| self.declared_in(it)).collect();
            self.at_start(body, &names, Role::Parameter);
        }
    }

    fn at_start(&mut self, body: Node<'a>, names: &[Node<'a>], role: Role) {
        // There is no room for a probe in `{}`.
        if body.text().len() <= 2 {
            return;
        }
        for &name in names {
            let site = self.site(name, role, name.text());
            let (span, texts) = at_start(body, self.now(site, name, 0));
            self.wrap(span, texts);
        }
    }
}

/// The statement that always runs `node` once, if there is one.
fn whole_statement(node: Node<'_>) -> Option<Node<'_>> {
    let always_runs = |outer: &Node<'_>| match outer.kind() {
        Kind::Assignment | Kind::Tuple | Kind::Parentheses | Kind::Subscript | Kind::Call => true,
        kind => kind == Kind::Binary && !outer.is_logical(),
    };
    node.ancestors().find(|outer| !always_runs(outer)).filter(|it| it.kind() == Kind::Statement)
}

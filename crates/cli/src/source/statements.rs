//! Questions about statements: what they are in, and where control goes from them.

use std::iter;

use super::{Kind, Node, Part};

impl Node<'_> {
    /// The statement that it is or is in: a member of a block, or a body without braces.
    pub fn statement(self) -> Option<Self> {
        iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }

    pub fn is_statement(self) -> bool {
        let name = self.grammar_name();
        match self.parent().map(Self::kind) {
            None => false,
            Some(Kind::File | Kind::Block) => self.kind() != Kind::Token,
            Some(Kind::For) if self.role() != Some(Part::Body) => false,
            Some(Kind::Function) => false,
            Some(_) => {
                let is_declaration = self.kind() == Kind::Declaration && self.role().is_none();
                is_declaration
                    || self.kind().is_loop()
                    || name.ends_with("_statement") && self.kind() != Kind::Block
            }
        }
    }

    /// Whether a statement is the body of a loop or an `if`, without braces.
    pub fn is_bare_body(self) -> bool {
        matches!(self.role(), Some(Part::Body | Part::Else))
    }

    /// The statements of its body, with or without braces.
    pub fn body(self) -> Vec<Self> {
        match self.part(Part::Body) {
            Some(block) if block.kind() == Kind::Block => block.children().collect(),
            body => body.into_iter().collect(),
        }
    }

    pub fn function_or_file(self) -> Self {
        self.enclosing(Kind::Function).unwrap_or(self.source().root())
    }

    /// The loops around it in its function, the nearest first.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors()
            .take_while(|it| it.kind() != Kind::Function)
            .filter(|it| it.kind().is_loop())
    }

    pub fn is_in_loop(self) -> bool {
        self.loops().next().is_some()
    }

    pub fn is_jump(self) -> bool {
        matches!(self.kind(), Kind::Break | Kind::Continue | Kind::Return)
    }

    /// The condition of an `if` whose body ends in a statement of one of these `kinds`.
    pub fn exit_condition(self, kinds: &[Kind]) -> Option<Self> {
        let exits = self.kind() == Kind::If && kinds.contains(&self.body().last()?.kind());
        if exits { self.part(Part::Condition) } else { None }
    }

    /// Whether the statement after this one is never reached. Java refuses such a statement.
    pub fn is_dead_end(self) -> bool {
        let is_true = |condition: Self| condition.text() == self.source().syntax.words().yes;
        let is_endless = self.kind().is_loop() && self.part(Part::Condition).is_some_and(is_true);
        self.is_jump() || is_endless && self.descendants().all(|it| it.kind() != Kind::Break)
    }
}

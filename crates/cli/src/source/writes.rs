//! What code writes to, and what it only reads.

use super::{Kind, Node, Part, Syntax};

impl Node<'_> {
    /// What this expression itself writes to: by an assignment, `++`, a swap or reading input.
    pub fn targets(self) -> Vec<Self> {
        let is_cpp = self.source().syntax == Syntax::Cpp;
        let is_stream = |stream: Self| is_cpp && stream.text().ends_with("in");
        let target = match self.kind() {
            Kind::Call if is_cpp && self.is_named("swap") => {
                let object = self.object().filter(|it| it.text() != "std");
                return self.parts(Part::Argument).chain(object).collect();
            }
            Kind::Assignment if self.part(Part::Value).is_some() => self.part(Part::Target),
            Kind::Update => self.part(Part::Target),
            Kind::Binary if self.has_operator(&[">>"]) && self.base().is_some_and(is_stream) => {
                self.part(Part::Right)
            }
            Kind::Unary if self.is_scanned() => self.part(Part::Value),
            _ => None,
        };
        match target.map(Self::unparenthesized) {
            Some(tie) if tie.kind() == Kind::Call && tie.is_named("tie") => {
                tie.parts(Part::Argument).collect()
            }
            target => target.map(Self::entries).unwrap_or_default(),
        }
    }

    /// Whether its value is used: it is not being written or declared, and is no field's name.
    pub fn is_read(self) -> bool {
        let writes_it = |parent: Self| parent.is_address() || parent.targets().contains(&self);
        !matches!(self.whole_target().role(), Some(Part::Target | Part::Name | Part::Parameter))
            && !self.parent().is_some_and(writes_it)
    }

    /// `(a, b)` or `a[3] = {0}` for its `a`.
    pub fn whole_target(self) -> Self {
        let is_declared = self.is_in(&[Kind::Declarator]) && self.role() == Some(Part::Target);
        let is_inner = is_declared || self.is_in(&[Kind::Tuple]);
        if is_inner { self.parent().map_or(self, Self::whole_target) } else { self }
    }

    /// Whether it is `+=`, `++` or their like.
    pub fn is_update(self) -> bool {
        self.kind() == Kind::Update
            || self.kind() == Kind::Assignment && !self.has_operator(&["=", ":="])
    }

    pub fn is_address(self) -> bool {
        self.kind() == Kind::Unary && self.has_operator(&["&"])
    }

    /// Whether it takes an address in order to read input into it.
    pub fn is_scanned(self) -> bool {
        let is_scanf = |call: Self| call.name().is_some_and(|name| name.text().contains("scanf"));
        self.is_address() && self.parent().is_some_and(is_scanf)
    }
}

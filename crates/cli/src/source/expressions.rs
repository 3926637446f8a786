//! Questions about expressions: operators, subscripts and tables.

use super::{Kind, Node, Part};

impl<'a> Node<'a> {
    /// The operator of an assignment, an update, or a binary or unary expression.
    pub fn operator(self) -> Option<Self> {
        self.tokens().find(|token| token.text() != ":")
    }

    /// Empty if it has no operator.
    pub fn operator_text(self) -> &'a str {
        self.operator().map_or("", Self::text)
    }

    pub fn has_operator(self, operators: &[&str]) -> bool {
        operators.contains(&self.operator_text())
    }

    /// Whether it is an `and` or an `or`.
    pub fn is_logical(self) -> bool {
        self.kind() == Kind::Binary && self.has_operator(&["&&", "||", "and", "or"])
    }

    /// The operands of a condition's `and` and `or`, or else the condition.
    pub fn tests(self) -> Vec<Self> {
        match self.unparenthesized() {
            all if all.is_logical() => all.children().flat_map(Self::tests).collect(),
            test => vec![test],
        }
    }

    /// Whether it is taken for true or false.
    pub fn is_test(self) -> bool {
        self.role() == Some(Part::Condition) || self.parent().is_some_and(Self::is_logical)
    }

    /// Whether it is a number, with its sign.
    pub fn is_literal(self) -> bool {
        matches!(self.kind(), Kind::Number | Kind::Unary) && self.text().parse::<f64>().is_ok()
    }

    /// What stands inside any parentheses, casts and calls that round it down.
    pub fn unrounded(self) -> Self {
        let rounds = || ["int", "floor", "trunc", "parseInt"].iter().any(|it| self.is_named(it));
        let inside = match self.kind() {
            Kind::Parentheses | Kind::Cast => self.part(Part::Value),
            Kind::Call if rounds() => self.part(Part::Argument),
            _ => None,
        };
        inside.map_or(self, Self::unrounded)
    }

    /// Whether it works on strings or streams.
    pub fn is_text(self) -> bool {
        let is_stream = |node: Self| matches!(node.text(), "cin" | "cout" | "cerr");
        self.descendants().any(|it| it.kind() == Kind::String || is_stream(it))
    }

    /// Whether it is a name, or a field of one.
    pub fn is_path(self) -> bool {
        match self.kind() {
            Kind::Field => !self.text().contains('\n') && self.object().is_some_and(Self::is_path),
            kind => kind == Kind::Name || self.text() == "this",
        }
    }

    /// The name or field that it is a part of: `a` for `&a[0][0]` and for `a.begin() + 1`.
    pub fn base(self) -> Option<Self> {
        match self.kind() {
            _ if self.is_path() => Some(self),
            Kind::Unary | Kind::Cast | Kind::Parentheses => self.part(Part::Value)?.base(),
            Kind::Binary => self.part(Part::Left)?.base(),
            _ => self.object()?.base(),
        }
    }

    /// `a[r][c]` for its `a`.
    pub fn element(self) -> Self {
        let is_indexed = self.is_in(&[Kind::Subscript]) && self.role() == Some(Part::Object);
        if is_indexed { self.parent().map_or(self, Self::element) } else { self }
    }

    /// 2 for `a[r][c]`.
    pub fn subscripts(self) -> usize {
        match self.object() {
            Some(array) if self.kind() == Kind::Subscript => 1 + array.subscripts(),
            _ => 0,
        }
    }

    /// The `r` and `c` of `a[r][c]`, `(r, c)` or `f(r, c)`, for the `c`.
    pub fn pair(self) -> Option<[Self; 2]> {
        let first = match self.role() {
            Some(Part::Index) => self.parent()?.object()?.part(Part::Index)?,
            Some(Part::Argument) => self.previous().filter(|it| it.role() == self.role())?,
            _ if self.is_in(&[Kind::List, Kind::Tuple]) => self.previous()?,
            _ => return None,
        };
        (first.text() != self.text()).then_some([first, self])
    }

    /// The table that this value writes out: a list, tuple or dictionary of several entries.
    pub fn table(self) -> Option<Self> {
        match self.kind() {
            Kind::New => self.part(Part::Value)?.table(),
            Kind::List | Kind::Tuple | Kind::Dictionary if self.children().nth(1).is_some() => {
                Some(self)
            }
            _ => None,
        }
    }

    pub fn is_table_of_numbers(self) -> bool {
        self.table().is_some_and(|table| table.entries().into_iter().all(Self::is_literal))
    }

    /// The entries of a list or tuple, through all its rows. Anything else is its own one entry.
    pub fn entries(self) -> Vec<Self> {
        match self.kind() {
            Kind::List | Kind::Tuple => self.children().flat_map(Self::entries).collect(),
            _ => vec![self],
        }
    }

    /// The entry of a table at `indexes`, as far as the source writes it out.
    pub fn entry(self, indexes: &[i64]) -> Self {
        let Some((&index, rest)) = indexes.split_first() else { return self };
        let has_key =
            |pair: &Self| pair.part(Part::Name).is_some_and(|key| key.text() == index.to_string());
        let from_start = if index < 0 { index + self.children().count() as i64 } else { index };
        let found = match (self.kind(), usize::try_from(from_start)) {
            (Kind::Dictionary, _) => {
                self.children().find(has_key).and_then(|it| it.part(Part::Value))
            }
            (Kind::List | Kind::Tuple, Ok(position)) => self.children().nth(position),
            _ => None,
        };
        found.map_or(self, |found| found.entry(rest))
    }
}

//! The places of a source that probes are put at.

use crate::source::{Place, Span};

/// Its number is its index in the list of sites.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// The whole subscript, assignment, condition or call; the name alone for a loop's variable or
    /// a parameter.
    pub place: Place,
    pub role: Role,
    /// The array, variable or function, as the source has it. A condition has none.
    pub name: String,
    /// Where a subscript's indexes are.
    pub indexes: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `a[r][c]`, read.
    Read,
    /// `a[r][c] = x`, `a[r][c]++`, `cin >> a[r][c]`.
    Target,
    /// `x = y`, a declaration with a value, `cin >> x`.
    Assign,
    /// `x += y`, `x++`.
    Update,
    /// A statement that hands an array to code which may change it: `swap(a, b)`, `q.push(p)`.
    Pass,
    /// A loop's variable, at the start of each round.
    Loop,
    Parameter,
    Test,
    Call,
    /// A use of a C variable that was declared without a value.
    Use,
}

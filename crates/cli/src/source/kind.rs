//! What a node is, and what it is to its parent, in words that fit every language.

/// Each comment lists the [`Part`]s that the kind may have. A child may also have no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    File,
    /// `#include`, `import`. Name: the header, or each module. Value: each name taken from it.
    Import,
    /// Name.
    Package,
    /// `#define`. Name, Parameter, Value: the replacement, which is not parsed.
    Macro,
    /// `#if`, `#ifdef`, `#else` and their kin. Condition, Else, and the code that it holds.
    Directive,
    /// Also a struct, a record, an enum or an interface. Name, Body.
    Class,
    /// Also a method or a lambda. Type, Body; see `Node::name` and `Node::parameters`.
    Function,
    /// Of variables or parameters. Type, and a Target for each variable: a Name or a Declarator.
    Declaration,
    /// `a[3] = {..}`, `*p`. Target, Value; see `Node::name` and `Node::sizes`.
    Declarator,

    /// Statements in braces or under a colon, or the members of a class.
    Block,
    /// An expression as a statement, with its semicolon. Value.
    Statement,
    /// Also `elif`. Condition, Body, Else: in Python each `elif`, then the `else`.
    If,
    /// Condition, Body.
    Switch,
    /// `for (;;)`. Start, Condition, Step, Body.
    For,
    /// Target, Value: what it goes through, Type, Body.
    ForEach,
    /// Also `do`. Condition, Body.
    While,
    /// The use of a macro that opens a loop, such as `rep(i, n)`. Argument, Body.
    MacroLoop,
    /// Value.
    Return,
    Break,
    Continue,

    /// `=`, `+=` and their kin. Target, Value; see `Node::operator`.
    Assignment,
    /// `++` or `--`. Target.
    Update,
    /// Left, Right: several in Python's `a < b < c`.
    Binary,
    /// Also `*p`, `&a` and `not a`. Value.
    Unary,
    /// `c ? a : b`. Condition, Body, Else.
    Conditional,
    /// Callee, Argument; see `Node::name` and `Node::object`.
    Call,
    /// Type, Argument, Value: its list; see `Node::sizes`.
    New,
    /// Object, Index: several in Python's `a[r, c]`.
    Subscript,
    /// Python's `a:b`.
    Slice,
    /// `a.b`, `a->b`, `a::b`. Object, Name.
    Field,
    /// Type, Value.
    Cast,
    /// Value.
    Parentheses,
    /// `[a, b]`, `{a, b}`. Its children are its entries.
    List,
    /// `(a, b)`, `a, b`, or a pattern of names. Its children are its entries.
    Tuple,
    /// Its children are Pairs.
    Dictionary,
    /// A dictionary's entry or a keyword argument. Name, Value.
    Pair,
    /// Body, and its clauses.
    Comprehension,
    /// Of a comprehension. Target, Value.
    ForClause,
    /// Of a comprehension. Condition.
    IfClause,
    Name,
    Number,
    Boolean,
    /// Also a character. See `Node::contents`.
    String,

    /// A keyword, an operator or punctuation.
    Token,
    /// What could not be parsed. The nodes inside it are guesses.
    Error,
    /// See `Node::grammar_name`.
    Other,
}

impl Kind {
    pub fn is_loop(self) -> bool {
        matches!(self, Self::For | Self::ForEach | Self::While | Self::MacroLoop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Name,
    Type,
    Parameter,
    Body,
    /// Without the brackets that the statement needs.
    Condition,
    /// Without the word `else`.
    Else,
    Start,
    Step,
    Target,
    Value,
    Left,
    Right,
    Callee,
    Argument,
    Object,
    Index,
    Size,
}

//! A parsed source: the one place that reads, outlines and edits a program.
//!
//! [`Source::parse`] gives a tree of [`Node`]s. Their [`Kind`]s and [`Part`]s are the same in every
//! language: `grammar.rs` says how each language's parser names them. What cannot be parsed becomes
//! a node of kind `Error`, and the rest of the tree stands.

mod expressions;
mod flow;
mod grammar;
mod kind;
mod library;
mod node;
mod parse;
mod stand_ins;
mod statements;
mod symbol;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod twins;
mod variables;
mod writes;

pub use flow::{Chain, Guard};
pub use grammar::Syntax;
pub use kind::{Kind, Part};
pub use node::Node;
pub use symbol::{Holds, Symbol};
pub use symbols::Symbols;
pub use text::{Edit, Lines, Place, Span, apply};
pub use tree::Source;
pub use variables::Variable;

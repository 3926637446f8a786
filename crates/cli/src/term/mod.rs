//! The user's terminal: its language, its streams and files, text laid out for it, and Ctrl-C.

#[macro_use]
pub mod lang;

pub mod files;
pub mod folder;
pub mod interrupt;
pub mod layout;
pub mod output;
pub mod quote;
pub mod wrap;

//! Records a run: what a probed copy of a solution does to its arrays and variables.
#![allow(dead_code, unused_imports)]

mod arrays;
mod event;
mod parse;
mod rollback;
mod site;

pub use self::event::{ArrayId, Event, Log, Origin, Outside, Rows, What};
pub use self::rollback::{build_dropping, named_line};
pub use self::site::{Role, Site};

//! Builds a solution and runs it within limits. Nothing here knows a problem.

mod build_dir;
mod java;
pub mod language;
mod process;
mod process_tree;
mod program;
mod solution;

pub use self::language::Language;
pub use self::process::{End, Limits, Run};
pub use self::process_tree::signal_name;
pub use self::program::{Built, Program};
pub use self::solution::{Solution, SourceFile};

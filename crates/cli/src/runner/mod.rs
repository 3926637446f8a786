//! Builds a solution and runs it within limits. Nothing here knows a problem.
//!
//! A [`Solution`] is laid out in a `build_dir`, in the way that `sources` gives for its row in the
//! table of languages. `compile` builds it with a `toolchain`, and a [`Program`] runs it, each
//! time in a new `run_dir` that `setup` fills. `warm` is a quicker way to run small cases.
//! Builds and runs alike can write only in their own folders, and read only what is `readable`.

mod ascii;
mod build_dir;
mod command_line;
mod compile;
mod diagnostics;
pub mod instrument;
mod javac;
pub mod language;
mod paths;
mod pe;
pub mod pool;
pub mod process;
mod process_tree;
pub mod program;
mod readable;
mod run_dir;
mod setup;
mod solution;
mod sources;
mod std_header;
mod toolchain;
mod tools;
pub mod warm;

pub use self::language::{Language, Runtime};
pub use self::paths::is_relative;
pub use self::process::{End, Limits, Run};
pub use self::process_tree::signal_name;
pub use self::program::{Built, Program};
pub use self::readable::protect_folder_of;
pub use self::solution::{Solution, SourceFile};

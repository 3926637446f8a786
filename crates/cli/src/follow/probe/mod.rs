//! A copy of a solution with probes in it, which log what it does to its arrays.

mod assignments;
mod expressions;
mod rewrite;
mod subscripts;
mod tokens;

use self::rewrite::rewrite;
use crate::runner::syntax::Syntax;
use crate::runner::{Solution, SourceFile};

/// The place of a probe in the learner's source. Its number is its index in the list of sites.
#[derive(Clone, Debug)]
pub struct Site {
    /// An index into the solution's files.
    pub file: usize,
    pub line: usize,
    /// The array or variable, as the source has it.
    pub name: String,
    pub role: Role,
    /// Whether it may change what it names.
    pub writes: bool,
    /// Whether an index one past the end is in order.
    pub may_be_address: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The first of two subscripts in a row.
    Row,
    /// The second, after the site `row`.
    Column { row: usize },
    /// Any other subscript.
    Only,
    /// The end of a statement that names the array.
    After,
    /// It logs the variable's new value.
    Sets,
    /// It logs what is added to the variable, or taken from it.
    Adds { sign: i64 },
}

/// What a site with `role` calls.
fn probe_name(syntax: Syntax, role: Role) -> String {
    let function = match role {
        Role::Only if syntax.is_c() => "only",
        Role::Only | Role::Row => "row",
        Role::Column { .. } => "column",
        Role::After | Role::Sets | Role::Adds { .. } => "value",
    };
    match syntax {
        Syntax::C | Syntax::Cpp => format!("SHARK_{}", function.to_uppercase()),
        Syntax::Java => format!("shark.Probe.{function}"),
        // No line can be added for an import, and none is sure to have room for one.
        Syntax::Python => format!("__import__('shark_probe').{function}"),
        Syntax::JavaScript => format!("sharkProbe.{function}"),
    }
}

fn probes_file(syntax: Syntax) -> SourceFile {
    let (path, text) = match syntax {
        Syntax::C | Syntax::Cpp => {
            ("shark-probe.h", include_str!("../../../assets/probes/probe.h"))
        }
        Syntax::Java => ("shark/Probe.java", include_str!("../../../assets/probes/Probe.java")),
        Syntax::Python => ("shark_probe.py", include_str!("../../../assets/probes/shark_probe.py")),
        Syntax::JavaScript => ("shark-probe.cjs", include_str!("../../../assets/probes/probe.cjs")),
    };
    SourceFile::support(path, text)
}

/// A copy of `solution` with probes, and their sites.
pub fn insert(solution: &Solution, syntax: Syntax) -> (Solution, Vec<Site>) {
    let mut copy = solution.clone();
    copy.warm = false;
    let mut sites = Vec::new();
    for (index, file) in copy.files.iter_mut().enumerate() {
        file.text = rewrite(&file.text, syntax, index, &mut sites);
    }
    let probes = probes_file(syntax);
    if syntax.is_c() {
        copy.flags.extend(["-include", &probes.path, "-Wuninitialized"].map(String::from));
        // Asking for a warning brings back this error, which a plain build hides.
        copy.flags.extend((syntax == Syntax::Cpp).then(|| "-Wno-narrowing".into()));
    } else if syntax == Syntax::JavaScript {
        copy.files[0].text = loading(&probes.path, &copy.files[0].text);
    }
    copy.support.push(probes);
    (copy, sites)
}

/// A JavaScript `source` that first loads the file at `path`.
fn loading(path: &str, source: &str) -> String {
    if source.lines().any(|line| line.starts_with("import ")) {
        return format!("{source}\nimport './{path}';\n");
    }
    // `#!` is allowed only at the very start.
    let comment = if source.starts_with("#!") { "//" } else { "" };
    format!("require('./{path}'); {comment}{source}")
}

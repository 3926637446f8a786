//! Python: the modules and packages that a file imports.

use super::gathered::{Candidate, Gathered};
use super::layout::Layout;
use crate::runner::solution::SourceFile;
use crate::source::{Kind, Node, Part, Source, Syntax};

const WARM_SERVER: &str = include_str!("../../../assets/shark_warm.py");
/// The names of the standard library's modules, less those that begin with an underscore.
const STANDARD_MODULES: &str = include_str!("../../../assets/python-modules.txt");

/// An IDE puts the project's folder on the path. This is how far above the main file it is sought.
const MOST_LEVELS_TO_ROOT: usize = 3;

pub fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for import in imports(gathered.text(index)) {
        let name = import.trim_start_matches('.');
        if name.is_empty() {
            continue;
        }
        let dots = import.len() - name.len();
        let module = name.replace('.', "/");
        let files = files_of(&module);
        if dots > 0 {
            let up = "../".repeat(dots - 1);
            candidates.extend(files.iter().map(|it| gathered.beside(index, &format!("{up}{it}"))));
        } else if let Some(root) = root_of(gathered, &module) {
            for path in files {
                let origin = gathered.beside(0, &format!("{root}{path}")).origin;
                candidates.push(Candidate { origin, path });
            }
        }
    }
    candidates.retain(|candidate| !hides_standard_module(&candidate.path));
    candidates
}

/// Whether a file at `path` would be imported in place of a standard module: by the solution, which
/// an online judge gives the standard one, and by our own helpers, which run beside it.
fn hides_standard_module(path: &str) -> bool {
    let name = path.split(['/', '.']).next().unwrap_or_default();
    name.starts_with('_') || STANDARD_MODULES.split_whitespace().any(|module| module == name)
}

pub fn lay_out(layout: &mut Layout, warm: bool) {
    if warm {
        layout.support.push(SourceFile::support("shark_warm.py", WARM_SERVER));
    }
}

/// The way from the main file to the folder from which `module` can be imported.
fn root_of(gathered: &Gathered, module: &str) -> Option<String> {
    // Otherwise a far file that happens to be named like a standard module would be taken for it.
    let may_be_above = module.contains('/') || gathered.text(0).contains("sys.path");
    let levels = if may_be_above { MOST_LEVELS_TO_ROOT } else { 0 };
    (0..=levels).map(|level| "../".repeat(level)).find(|root| {
        let exists = |end| gathered.beside(0, &format!("{root}{module}{end}")).origin.is_file();
        exists(".py") || exists("/__init__.py")
    })
}

/// The files that importing `module` would run, if they exist.
fn files_of(module: &str) -> Vec<String> {
    let ends = module.match_indices('/').map(|(slash, _)| slash).chain([module.len()]);
    let mut files: Vec<_> = ends.map(|end| format!("{}/__init__.py", &module[..end])).collect();
    files.push(format!("{module}.py"));
    files
}

/// The dotted names of the modules that `text` may import.
fn imports(text: &str) -> Vec<String> {
    let source = Source::parse(text, Syntax::Python);
    let name = |node: Node<'_>| node.part(Part::Name).unwrap_or(node).text().to_owned();
    let mut modules = Vec::new();
    for import in source.all(Kind::Import) {
        for module in import.parts(Part::Name).map(name) {
            // What is taken from a package may be a module too.
            let dot = if module.ends_with('.') { "" } else { "." };
            modules
                .extend(import.parts(Part::Value).map(|it| format!("{module}{dot}{}", name(it))));
            modules.push(module);
        }
    }
    modules
}

#[cfg(test)]
mod tests {
    use crate::runner::sources::gathered::tests::companions;

    #[test]
    fn sibling_modules_and_packages_are_gathered() {
        let main = "import sys, 도우미 as d  # import old\nfrom lib import (\n  grid,\n  io)";
        let files = [
            ("a.py", main),
            ("도우미.py", ""),
            ("old.py", ""),
            ("lib/__init__.py", ""),
            ("lib/grid.py", "from .cell import Cell"),
            ("lib/cell.py", "from . import grid"),
            ("lib/io.py", ""),
            ("lib/unused.py", ""),
        ];
        let wanted = ["lib/__init__.py", "lib/cell.py", "lib/grid.py", "lib/io.py", "도우미.py"];
        assert_eq!(companions(&files), wanted);
    }

    #[test]
    fn a_practice_file_with_a_standard_name_is_not_taken() {
        let main = "import collections, typing, _heapq, mine\nfrom .re import x";
        let names = ["collections.py", "typing/__init__.py", "_heapq.py", "re.py", "mine.py"];
        let files = [&[("a.py", main)][..], &names.map(|name| (name, ""))].concat();
        assert_eq!(companions(&files), ["mine.py"]);
    }

    #[test]
    fn a_package_is_found_from_the_projects_folder_but_a_lone_module_is_not() {
        let main = "import heapq\nfrom common.grid import show";
        let files = [("week/1/a.py", main), ("common/grid.py", ""), ("heapq.py", "")];
        assert_eq!(companions(&files), ["common/grid.py"]);
    }
}

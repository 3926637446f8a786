//! Python: the modules and packages that a file imports.

use super::{Sources, is_in_word};
use crate::runner::companions::{Candidate, Gathered};

pub const SOURCES: Sources = Sources {
    needs,
    lay_out: |_| {},
    warm_server: &[("shark_warm.py", include_str!("../../../assets/shark_warm.py"))],
};

/// An IDE puts the project's folder on the path. This is how far above the main file it is sought.
const MOST_LEVELS_TO_ROOT: usize = 3;

/// A module that may be imported.
#[derive(Debug, PartialEq)]
struct Import {
    /// How many dots come before its name.
    dots: usize,
    /// Its name, with `/` for the other dots.
    path: String,
}

fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for import in imports(gathered.text(index)) {
        let files = files_of(&import.path);
        if import.dots > 0 {
            let up = "../".repeat(import.dots - 1);
            candidates.extend(files.iter().map(|it| gathered.beside(index, &format!("{up}{it}"))));
        } else if let Some(root) = root_of(gathered, &import.path) {
            for path in files {
                let origin = gathered.beside(0, &format!("{root}{path}")).origin;
                candidates.push(Candidate { origin, path });
            }
        }
    }
    candidates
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

fn imports(text: &str) -> Vec<Import> {
    let mut modules = Vec::new();
    let mut lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    while let Some(line) = lines.next() {
        for statement in line.split([';', ':']).map(str::trim) {
            if let Some(list) = statement.strip_prefix("import ") {
                modules.extend(names(list).map(String::from));
            } else if let Some(rest) = statement.strip_prefix("from ")
                && let Some((package, list)) = rest.split_once(" import")
            {
                let mut list = list.to_owned();
                while list.contains('(')
                    && !list.contains(')')
                    && let Some(more) = lines.next()
                {
                    list += more;
                }
                let package = package.trim();
                let dot = if package.ends_with('.') { "" } else { "." };
                modules.push(package.to_owned());
                modules.extend(names(&list).map(|name| format!("{package}{dot}{name}")));
            }
        }
    }
    let parse = |module: &String| {
        let name = module.trim_start_matches('.');
        let is_name = name.split('.').all(|part| !part.is_empty() && part.chars().all(is_in_word));
        is_name.then(|| Import { dots: module.len() - name.len(), path: name.replace('.', "/") })
    };
    modules.iter().filter_map(parse).collect()
}

/// The names in `a, b as c`.
fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '(', ')']).filter_map(|item| item.split_whitespace().next())
}

#[cfg(test)]
mod tests {
    use crate::runner::companions::tests::companions;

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
    fn a_package_is_found_from_the_projects_folder_but_a_lone_module_is_not() {
        let main = "import heapq\nfrom common.grid import show";
        let files = [("week/1/a.py", main), ("common/grid.py", ""), ("heapq.py", "")];
        assert_eq!(companions(&files), ["common/grid.py"]);
    }
}

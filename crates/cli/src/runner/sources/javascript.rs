//! JavaScript: the files that one requires or imports, and which kind of module each is.

use super::{Layout, Sources};
use crate::runner::companions::{Candidate, Gathered};
use crate::runner::solution::SourceFile;

pub const SOURCES: Sources = Sources { needs, lay_out, warm_server: &[] };

/// What Node adds to a name, in the order in which it tries them.
const ENDINGS: [&str; 4] = ["", ".js", ".json", "/index.js"];

fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let resolve = |name: &str| {
        let files = ENDINGS.map(|ending| gathered.beside(index, &format!("{name}{ending}")));
        files.into_iter().find(|file| file.origin.is_file())
    };
    gathered.text(index).lines().flat_map(relative_modules).filter_map(resolve).collect()
}

/// The names that begin with a dot in `require("…")`, `from "…"` and `import "…"`.
fn relative_modules(line: &str) -> Vec<&str> {
    if line.trim_start().starts_with("//") {
        return Vec::new();
    }
    let pieces: Vec<&str> = line.split(['"', '\'', '`']).collect();
    let loads = |code: &str| {
        let code = code.trim_end_matches([' ', '(']);
        ["require", "from", "import"].iter().any(|keyword| code.ends_with(keyword))
    };
    let loaded = pieces.windows(2).filter(|pair| loads(pair[0])).map(|pair| pair[1]);
    loaded.filter(|name| name.starts_with("./") || name.starts_with("../")).collect()
}

fn is_es_module(file: &SourceFile) -> bool {
    file.text.lines().any(|line| line.starts_with("import ") || line.starts_with("export "))
}

fn lay_out(layout: &mut Layout) {
    let extension = if is_es_module(layout.main()) { "mjs" } else { "cjs" };
    let main = &mut layout.files[0].path;
    *main = format!("{}.{extension}", main.split('.').next().unwrap_or_default());

    if layout.files.iter().any(|file| file.path.ends_with(".js") && is_es_module(file)) {
        layout.support.push(SourceFile::support("package.json", r#"{ "type": "module" }"#));
    }
    let preloaded = include_str!("../../../assets/stdin.cjs");
    layout.support.push(SourceFile::support("stdin.cjs", preloaded));
}

#[cfg(test)]
mod tests {
    use crate::runner::companions::tests::companions;

    #[test]
    fn required_and_imported_files_are_gathered_but_not_the_input() {
        let main = "const q = require('./큐'), fs = require('fs');\nfs.readFileSync('./input.txt')";
        let files = [
            ("p/a.js", main),
            ("p/큐.js", "import { a } from \"../lib\";\n// require('./old')"),
            ("p/old.js", ""),
            ("p/input.txt", ""),
            ("lib/index.js", ""),
        ];
        assert_eq!(companions(&files), ["../lib/index.js", "큐.js"]);
    }
}

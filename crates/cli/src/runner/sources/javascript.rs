//! JavaScript: the files that one requires or imports, and which kind of module each is.

use super::gathered::{Candidate, Gathered};
use super::layout::Layout;
use crate::runner::solution::SourceFile;
use crate::source::{Kind, Node, Part, Source, Syntax};

/// What Node adds to a name, in the order in which it tries them.
const ENDINGS: [&str; 3] = ["", ".js", "/index.js"];

pub fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let resolve = |name: &str| {
        let files = ENDINGS.map(|ending| gathered.beside(index, &format!("{name}{ending}")));
        files.into_iter().find(|file| file.origin.is_file())
    };
    let source = Source::parse(gathered.text(index), Syntax::JavaScript);
    let names = source.all(Kind::String).filter(|&string| names_a_module(string));
    let names = names.filter_map(|name| Some(&source.text()[name.contents()?.range()]));
    names
        .filter(|name| name.starts_with("./") || name.starts_with("../"))
        .filter_map(resolve)
        .collect()
}

fn names_a_module(string: Node<'_>) -> bool {
    string.parent().is_some_and(|parent| match parent.part(Part::Callee) {
        Some(callee) => matches!(callee.text(), "require" | "import"),
        None => is_import_or_export(parent),
    })
}

fn is_import_or_export(node: Node<'_>) -> bool {
    node.kind() == Kind::Import || node.grammar_name() == "export_statement"
}

/// By its name, or else as a new Node decides: by syntax that only a module may have.
fn is_es_module(file: &SourceFile) -> bool {
    let name = file.name.to_lowercase();
    if name.ends_with(".mjs") || name.ends_with(".cjs") {
        return name.ends_with(".mjs");
    }
    let source = Source::parse(&file.text, Syntax::JavaScript);
    let awaits_outside_a_function = |node: Node<'_>| {
        node.tokens().any(|token| token.text() == "await")
            && node.enclosing(Kind::Function).is_none()
    };
    source.nodes().any(|node| is_import_or_export(node) || awaits_outside_a_function(node))
}

pub fn lay_out(layout: &mut Layout) {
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
    use crate::runner::sources;
    use crate::runner::sources::gathered::tests::{companions, gather};

    #[test]
    fn a_module_is_known_by_its_name_or_its_syntax() {
        let is_module =
            |name, text| sources::lay_out(&gather(&[(name, text)])).main().path == "main.mjs";
        assert!(is_module("a.mjs", "") && is_module("a.js", "  import'fs'"));
        assert!(is_module("a.js", "for await (const line of lines) {}"));
        assert!(!is_module("a.js", "/*\nimport fs from 'fs'\n*/ async () => await import('fs')"));
    }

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

//! C and C++: quoted headers, and the sources of the same names.

use super::gathered::{Candidate, Gathered, read_small};
use super::layout::Layout;
use crate::runner::{SourceFile, ascii, paths};
use crate::source::{self, Edit, Kind, Part, Source, Span, Syntax};

/// For a compiler that has no `<bits/stdc++.h>` that works.
pub const STAND_IN: &str = include_str!("../../../assets/stdc++.h");
pub const STAND_IN_PATH: &str = "shark-include/bits/stdc++.h";

const SOURCE_EXTENSIONS: [&str; 4] = ["cpp", "cc", "cxx", "c"];

/// Until GCC 13, `<iostream>` and `<string>` brought `uint8_t` and its kin with them.
const INTEGERS: &str = "#if __GNUC__ >= 13 || defined(__clang__)\n#include <stdint.h>\n#endif\n";

pub fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let text = gathered.text(index);
    let headers = quoted_includes(text).into_iter().map(|name| &text[name.range()]);
    for header in headers.filter(|header| paths::is_relative(header)) {
        let included = gathered.beside(index, header);
        if !included.origin.is_file() {
            continue;
        }
        candidates.push(included);
        let Some((stem, _)) = header.rsplit_once('.') else { continue };
        let sources = SOURCE_EXTENSIONS.map(|it| gathered.beside(index, &format!("{stem}.{it}")));
        let is_main = |source: &Candidate| gathered.is_main(&source.origin);
        candidates.extend(sources.into_iter().find(|it| is_library(it) && !is_main(it)));
    }
    candidates
}

/// Whether it exists, and is no program of its own.
fn is_library(source: &Candidate) -> bool {
    read_small(&source.origin, String::new()).is_some_and(|file| !defines_main(&file.text))
}

fn defines_main(text: &str) -> bool {
    Source::parse(text, Syntax::Cpp).function("main").is_some()
}

/// Where the name in each `#include "name"` is.
fn quoted_includes(text: &str) -> Vec<Span> {
    let source = Source::parse(text, Syntax::Cpp);
    let names = source.all(Kind::Import).filter_map(|include| include.part(Part::Name));
    names.filter(|name| name.text().starts_with('"')).filter_map(|name| name.contents()).collect()
}

pub fn lay_out(layout: &mut Layout) {
    let present: Vec<String> = layout.paths().map(String::from).collect();
    let mut included = Vec::new();
    for file in &mut layout.files {
        let mut edits = Vec::new();
        for name in quoted_includes(&file.text) {
            let header = &file.text[name.range()];
            let path = paths::normalize(&format!("{}{header}", paths::folder_of(&file.path)));
            if present.contains(&path) {
                edits.push(Edit::replace(name, ascii::escape(&paths::normalize(header))));
                included.push(ascii::escape(&path));
            }
        }
        file.text = source::apply(&file.text, &edits);
        file.path = ascii::escape(&file.path);
    }
    let is_compiled = |path: &&str| {
        let extension = path.rsplit('.').next().unwrap_or_default();
        SOURCE_EXTENSIONS.contains(&extension) && !included.iter().any(|other| other == path)
    };
    let others = layout.paths().skip(1).filter(is_compiled);
    layout.also_compiled = others.map(String::from).collect();
}

pub fn lay_out_cpp(layout: &mut Layout) {
    lay_out(layout);
    layout.support.push(SourceFile::support(STAND_IN_PATH, STAND_IN));
    layout.support.push(SourceFile::support("shark-integers.h", INTEGERS));
}

#[cfg(test)]
mod tests {
    use crate::runner::sources;
    use crate::runner::sources::gathered::tests::{companions, gather};

    #[test]
    fn headers_bring_their_sources_but_no_other_program() {
        let files = [
            ("p/a.cpp", "#include \"a.h\"\n # include \"../lib/grid.h\"\n// #include \"old.h\""),
            ("p/a.h", "#include \"b.h\"\n#include \"stdio.h\""),
            ("p/b.h", "#include \"a.h\""),
            ("p/b.cpp", "int main() {}"),
            ("p/old.h", ""),
            ("lib/grid.h", ""),
            ("lib/grid.cpp", "#include \"grid.h\""),
        ];
        assert_eq!(companions(&files), ["../lib/grid.cpp", "../lib/grid.h", "a.h", "b.h"]);
    }

    #[test]
    fn an_included_source_is_not_compiled_again_and_names_are_ascii() {
        let layout = sources::lay_out(&gather(&[
            ("a.cpp", "#include \"b.cpp\"\n#include \"lib\\비.h\"\n"),
            ("b.cpp", ""),
            ("lib/비.h", ""),
            ("lib/비.cpp", ""),
        ]));
        assert_eq!(layout.main().text, "#include \"b.cpp\"\n#include \"lib/_uBE44.h\"\n");
        assert_eq!(layout.also_compiled, ["lib/_uBE44.cpp"]);
    }
}

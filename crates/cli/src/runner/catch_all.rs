//! GCC's `<bits/stdc++.h>`, and when ours may take its place.
//!
//! Parsing the real one is most of a build, so a light one is tried first. If the solution uses
//! what that leaves out, the build fails and is done again. But a solution can also fail only with
//! the real one: `int visit[50]` clashes with `std::visit`. So the light build counts only if the
//! solution has no word that the real header alone declares.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::build_dir::BuildDir;
use super::solution::SourceFile;
use super::sources::{Layout, words};
use super::syntax::is_in_word;
use super::tools;

pub const INCLUDE: &str = "#include <bits/stdc++.h>\n";
pub const STAND_IN_FLAGS: [&str; 2] = ["-isystem", "shark-include"];
pub const LIGHT_FLAGS: [&str; 3] = ["-isystem", "shark-include", "-DSHARK_LIGHT"];

const NAME: &str = "bits/stdc++.h";
const PATH: &str = "shark-include/bits/stdc++.h";

pub fn stand_in() -> SourceFile {
    SourceFile::support(PATH, include_str!("../../assets/stdc++.h"))
}

/// Whether the solution includes the header, and has said nothing by then that could affect it.
pub fn is_included_plainly(layout: &Layout) -> bool {
    let mut preambles = layout.files.iter().filter_map(|file| Some(file.text.split_once(NAME)?.0));
    let has_stand_in = layout.paths().any(|path| path == PATH);
    has_stand_in && layout.main().text.contains(NAME) && preambles.all(only_includes)
}

/// Whether `code` holds nothing but comments and standard headers.
fn only_includes(code: &str) -> bool {
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let end = match rest {
            _ if rest.starts_with("/*") => "*/",
            _ if rest.starts_with("//") => "\n",
            _ if rest.starts_with("#include <") || rest.starts_with("#include<") => ">",
            // Visual Studio's macro, which GCC's headers do not know.
            _ if rest.starts_with("#define _CRT_SECURE_NO_WARNINGS") => "\n",
            _ => return false,
        };
        rest = rest.split_once(end).map_or("", |(_, after)| after).trim_start();
    }
    true
}

/// Whether a compiler's `output` looks like that of MinGW-w64 8.1, whose `<filesystem>` is broken.
pub fn may_be_broken(output: &str) -> bool {
    output
        .lines()
        .find(|line| line.contains("error"))
        .is_some_and(|line| line.contains("fs_path.h"))
}

/// Whether the solution in `dir` names nothing that `compiler` declares only in the real header.
pub fn light_is_equivalent(compiler: &Path, standard: &str, dir: &BuildDir) -> Result<bool> {
    fs::write(dir.path().join("shark-header.cpp"), INCLUDE)?;
    let preprocess = |flags: &[&str]| -> Result<Option<String>> {
        let mut command = vec![OsString::from(compiler)];
        let fixed = ["-O2", "-E", "-P", "-dD", "shark-header.cpp", "-o", "shark-header.ii"];
        command.extend([standard].iter().chain(&fixed).chain(flags).map(OsString::from));
        let succeeded = tools::run(&command, dir.path())?.succeeded();
        Ok(fs::read_to_string(dir.path().join("shark-header.ii")).ok().filter(|_| succeeded))
    };
    let Some(real) = preprocess(&["-idirafter", "shark-include"])? else { return Ok(false) };
    let Some(light) = preprocess(&LIGHT_FLAGS)? else { return Ok(false) };
    let files = dir.layout.files.iter();
    let used: HashSet<&str> = files.flat_map(|file| words(&file.text)).collect();
    let real = visible_names(&real);
    let light = visible_names(&light);
    Ok(real.difference(&light).all(|(_, name)| !used.contains(name)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Scope {
    Macros,
    Global,
    Std,
    /// A class, a function or another namespace.
    Hidden,
}

/// The words of preprocessed `code` that a solution's own names could clash with.
fn visible_names(code: &str) -> HashSet<(Scope, &str)> {
    let mut names = HashSet::new();
    let mut outer = Vec::new();
    let mut scope = Scope::Global;
    let mut statement: Vec<&str> = Vec::new();
    for line in code.lines() {
        if let Some(directive) = line.strip_prefix('#') {
            let defined = directive.strip_prefix("define ").and_then(|rest| words(rest).next());
            names.extend(defined.map(|name| (Scope::Macros, name)));
            continue;
        }
        for token in tokens(line) {
            match token {
                "{" => {
                    outer.push(scope);
                    scope = scope_opened(scope, &statement);
                    statement.clear();
                }
                "}" => {
                    scope = outer.pop().unwrap_or(Scope::Global);
                    statement.clear();
                }
                ";" => statement.clear(),
                _ if scope == Scope::Hidden => {}
                _ => {
                    if is_free_name(token, &statement) {
                        names.insert((scope, token));
                    }
                    statement.push(token);
                }
            }
        }
    }
    names
}

/// Whether `token`, after the tokens `before`, is a name and not a member's or a literal's suffix.
fn is_free_name(token: &str, before: &[&str]) -> bool {
    let is_name = token.starts_with(|first: char| first.is_alphabetic() || first == '_');
    is_name && !matches!(before, [.., ":", ":"] | [.., "-", ">"] | [.., "." | "\"\""])
}

/// The scope inside a brace that follows `statement` in `scope`.
fn scope_opened(scope: Scope, statement: &[&str]) -> Scope {
    match statement {
        ["namespace", "std", ":", ..] | ["enum", "class", ..] => Scope::Hidden,
        ["namespace", "std", ..] if scope == Scope::Global => Scope::Std,
        ["extern", "\"C\"" | "\"C++\""] | ["inline", "namespace", ..] | ["namespace"] => scope,
        ["enum", ..] | ["typedef", "enum", ..] => scope,
        _ => Scope::Hidden,
    }
}

/// The words, literals and single marks of `line`.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = match first {
            '"' | '\'' => literal_length(rest, first),
            // A number may hold the quotes that separate its digits.
            '0'..='9' => rest.find(|letter| !is_in_word(letter) && letter != '\''),
            _ if is_in_word(first) => rest.find(|letter| !is_in_word(letter)),
            _ => Some(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(token)
    })
}

fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == quote {
            return Some(at + 1);
        }
        if letter == '\\' {
            letters.next();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_macros_and_names_at_the_top_or_in_std_are_visible() {
        let code = "#define LIMIT(x) 1\nextern \"C\" { int read(); enum { ONE }; }
            namespace std __attribute__((x)) { inline namespace v1 { struct any { int inner; }; }
            namespace ranges { int far; } char any::member() { return '}'; } int visit;
            ratio<100> operator\"\"i(); }";
        let names = visible_names(code);
        let scope_of = |word| names.iter().find(|(_, name)| *name == word).map(|(scope, _)| *scope);
        assert_eq!(scope_of("LIMIT"), Some(Scope::Macros));
        assert_eq!(["read", "ONE"].map(scope_of), [Some(Scope::Global); 2]);
        assert_eq!(["any", "ranges", "visit"].map(scope_of), [Some(Scope::Std); 3]);
        assert_eq!(["inner", "far", "member", "100", "i"].map(scope_of), [None; 5]);
    }

    #[test]
    fn a_macro_before_the_header_could_break_only_the_real_one() {
        assert!(only_includes("/* a\nb */ // c\n#include <cstdio>\n#include <"));
        assert!(!only_includes("#define int long long\n#include <"));
        assert!(!only_includes("#include \"mine.h\"\n#include <"));
    }

    #[test]
    fn mingw_8_1_is_known_by_its_first_error() {
        let mingw = "In file included from C:/mingw64/lib/gcc/8.1.0/include/c++/filesystem:37,\n\
            C:/mingw64/lib/gcc/8.1.0/include/c++/bits/fs_path.h:237:47: error: no match for 'operator!='";
        assert!(may_be_broken(mingw));
        assert!(!may_be_broken("a.cpp:3: error: no match\nbits/fs_path.h:9: note: candidate"));
    }
}

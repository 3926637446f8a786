//! The folders and files of `src/` import one way, and know no problem.

mod imports;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use self::imports::Module;
use crate::support::*;

/// The lowest first. A folder may name only those before it.
const LAYERS: [&str; 12] = [
    "term", "read", "source", "runner", "frames", "logs", "render", "follow", "fix", "judge",
    "report", "commands",
];

/// What these find is data, which `report` alone words.
const HOLD_DATA: [&str; 6] = ["source", "frames", "logs", "follow", "fix", "judge"];

fn files_under(dir: &Path) -> Vec<PathBuf> {
    let paths = names_in(dir).into_iter().map(|name| dir.join(name));
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The file that turns a problem's name into its type.
const DISPATCH: &str = "read::problems";

/// `source` without its comments and its tests.
fn code(source: &str) -> String {
    let source = source.split("mod tests {").next().unwrap_or(source);
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

/// The code of each module that is no test.
fn modules() -> Vec<(Module, String)> {
    let src = repository("crates/cli/src");
    let mut modules = Vec::new();
    for file in files_under(&src) {
        let path = file.strip_prefix(&src).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
        let module: Module = names.filter(|name| name != "mod" && name != "main").collect();
        let is_test = module.iter().any(|name| name == "tests");
        if !is_test && file.extension().is_some_and(|extension| extension == "rs") {
            modules.push((module, code(&fs::read_to_string(&file).unwrap())));
        }
    }
    modules
}

/// Each circle of imports, with an item that each of its modules takes from the next.
fn circles(modules: Vec<(Module, String)>) -> BTreeSet<String> {
    let graph = imports::graph(modules);
    let mut circles = BTreeSet::new();
    for mut circle in graph.keys().filter_map(|start| imports::circle_through(&graph, start)) {
        let first = (0..circle.len()).min_by_key(|&index| circle[index]).unwrap();
        circle.rotate_left(first);
        let links = circle.iter().zip(circle.iter().cycle().skip(1)).map(|(&user, &used)| {
            format!("{} uses {}::{}", user.join("::"), used.join("::"), graph[user][used])
        });
        circles.insert(links.collect::<Vec<_>>().join("; "));
    }
    circles
}

/// The ways in which `code` names a problem: by its crate, or by its name as a string.
fn problems_named(code: &str) -> Vec<String> {
    let mut names = Vec::new();
    for problem in PROBLEMS {
        names.extend([format!("shark_{problem}"), format!("\"{problem}\"")]);
    }
    names.retain(|name| code.contains(name));
    names
}

/// What a file of `layer`, `depth` modules below the crate's root, names and may not.
fn forbidden(source: &str, layer: &str, depth: usize) -> Vec<String> {
    let higher = LAYERS.iter().skip_while(|&&it| it != layer).skip(1);
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let mut names: Vec<String> =
        higher.flat_map(|higher| roots.iter().map(move |root| format!("{root}{higher}"))).collect();
    if layer != "commands" {
        // A group would hide its paths from this test.
        names.extend(["clap".into(), "crate::{".into()]);
    }
    if layer == "runner" {
        names.extend(
            ["Problem", "problems", "shark_tornado", "shark_firestorm", "shark_rain"]
                .map(String::from),
        );
    }
    if HOLD_DATA.contains(&layer) {
        names.extend(
            [" t!(", "(t!(", "term::lang", "console::style", "serde_json"].map(String::from),
        );
    }
    // An error ends the command, and is no finding.
    let code = code(source).replace("bail!(t!(", "");
    names.retain(|name| code.contains(name));
    names
}

#[test]
fn each_folder_names_only_those_below_it() {
    let src = repository("crates/cli/src");
    let mut expected = Vec::from_iter(LAYERS.into_iter().chain(["entry.rs", "main.rs"]));
    expected.sort_unstable();
    assert_eq!(names_in(&src), expected);
    for layer in LAYERS {
        for file in files_under(&src.join(layer)) {
            let depth = file.strip_prefix(&src).unwrap().iter().count()
                - usize::from(file.ends_with("mod.rs"));
            let found = forbidden(&fs::read_to_string(&file).unwrap(), layer, depth);
            assert!(found.is_empty(), "{} names {found:?}", file.display());
        }
    }
}

#[test]
fn an_import_from_above_is_caught() {
    assert_eq!(forbidden("use crate::judge::Report;", "logs", 2), ["crate::judge"]);
    assert_eq!(forbidden("use super::super::judge;", "logs", 2), ["super::super::judge"]);
    assert_eq!(forbidden("#[derive(clap::Args)]", "judge", 1), ["clap"]);
    assert!(forbidden("use crate::frames::WrongGrid;", "judge", 1).is_empty());
}

#[test]
fn wording_outside_the_report_is_caught_but_an_error_is_not() {
    assert_eq!(forbidden("let why = t!(en, ko);", "follow", 2), [" t!("]);
    assert!(forbidden("let why = t!(en, ko);", "report", 2).is_empty());
    assert!(forbidden("bail!(t!(en, ko));", "judge", 2).is_empty());
}

#[test]
fn no_two_files_import_each_other() {
    let circles = Vec::from_iter(circles(modules()));
    assert!(circles.is_empty(), "{} circles:\n{}", circles.len(), circles.join("\n"));
}

#[test]
fn a_circle_is_caught_through_a_re_export_or_a_parent() {
    let among = |files: [&str; 3]| {
        let modules = ["a", "a::b", "a::c"].map(|it| it.split("::").map(String::from).collect());
        Vec::from_iter(circles(modules.into_iter().zip(files.map(String::from)).collect()))
    };
    let parent = "pub use self::{b::B, c::C}; struct A;";
    assert_eq!(among([parent, "use super::C;", ""]), [""; 0]);
    assert_eq!(
        among([parent, "use super::C;", "use crate::a::{self, b as d}; d::run();"]),
        ["a::b uses a::c::C; a::c uses a::b::run"]
    );
    assert_eq!(among([parent, "super::A::new()", ""]), ["a uses a::b::B; a::b uses a::A"]);
}

#[test]
fn only_dispatch_names_a_problem() {
    let mut found = Vec::new();
    for (module, code) in modules() {
        let (module, names) = (module.join("::"), problems_named(&code));
        assert!(module != DISPATCH || !names.is_empty());
        if module != DISPATCH && !names.is_empty() {
            found.push(format!("{module} names {}", names.join(", ")));
        }
    }
    assert!(found.is_empty(), "only {DISPATCH} may name a problem:\n{}", found.join("\n"));
}

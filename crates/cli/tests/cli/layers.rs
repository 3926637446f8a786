//! The folders of `src/` import one way.

use std::fs;
use std::path::{Path, PathBuf};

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
    let source = source.split("#[cfg(test)]\nmod tests").next().unwrap_or(source);
    let code: Vec<&str> =
        source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    // An error ends the command, and is no finding.
    let code = code.join("\n").replace("bail!(t!(", "");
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

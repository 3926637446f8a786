//! Finds the solutions under a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::{DirEntry, WalkDir};

use super::path_names::{Named, named_under};
use crate::read::problems::{Identity, PROBLEMS};
use crate::runner::{Solution, language};
use crate::term::layout::shown;
use crate::term::output;

/// Folders that hold what a tool made or fetched.
const BUILD_OUTPUT: [&str; 14] = [
    "__pycache__",
    "bin",
    "build",
    "cmakefiles",
    "debug",
    "dist",
    "node_modules",
    "obj",
    "out",
    "release",
    "site-packages",
    "target",
    "venv",
    "x64",
];

pub struct Discovered {
    pub path: PathBuf,
    pub problem: &'static Identity,
}

/// The solutions under `dir`, in order of path; only those of `wanted`, if that is given.
pub fn solutions(dir: &Path, wanted: Option<&'static Identity>) -> Result<Vec<Discovered>> {
    let sources: Vec<_> =
        sources(dir).into_iter().map(|path| (named_under(dir, &path), path)).collect();
    let is_wanted = |problem: &Identity| wanted.is_none_or(|wanted| wanted.name == problem.name);
    // A folder that is about nothing else need not name the problem.
    let is_mixed = sources.iter().any(|(named, _)| match named {
        Some(Named::Ours(problem)) => !is_wanted(problem),
        Some(Named::Other(_)) => true,
        None => false,
    });
    let mut found = Vec::new();
    for (named, path) in sources {
        let problem = match named {
            Some(Named::Ours(problem)) if is_wanted(problem) => Some(problem),
            None if !is_mixed => wanted,
            _ => None,
        };
        found.extend(problem.map(|problem| Discovered { path, problem }));
    }
    drop_parts(&mut found);
    if found.is_empty() {
        let name = shown(dir);
        let problems = PROBLEMS.iter().filter(|problem| is_wanted(problem));
        let names: Vec<_> = problems.map(|it| format!("{} ({})", it.number, it.name)).collect();
        let names = names.join(", ");
        bail!(t!(
            "{name} holds no solution. A solution is a source file with a problem's number, or its English or Korean name, in its path: {names}",
            "{name} 폴더에서 풀이를 찾지 못했습니다. 경로에 문제 번호나 문제 이름(영어 또는 한국어)이 들어 있는 소스 파일을 풀이로 봅니다: {names}"
        ));
    }
    Ok(found)
}

/// Links to folders are not followed.
fn sources(dir: &Path) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    let walk = WalkDir::new(dir).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry)) {
        match entry.as_ref().map(DirEntry::path) {
            Ok(path) if language::of_source(path).is_some() && path.is_file() => {
                sources.push(path.strip_prefix(".").unwrap_or(path).to_owned());
            }
            Ok(_) => {}
            Err(error) => {
                let name = shown(error.path().unwrap_or(dir));
                output::warn(&t!(
                    "{name} cannot be read, and is left out",
                    "{name}: 읽을 수 없어 건너뜁니다"
                ));
            }
        }
    }
    sources
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    let is_build_output = BUILD_OUTPUT.contains(&name.as_str()) || name.starts_with("cmake-build-");
    name.starts_with('.') || name == "__init__.py" || entry.file_type().is_dir() && is_build_output
}

/// Leaves out each file that another solution needs and that is no program by itself.
fn drop_parts(found: &mut Vec<Discovered>) {
    let companions =
        |it: &Discovered| Solution::companion_paths(&it.path, language::of_source(&it.path)?).ok();
    let programs = found.iter().filter(|it| has_main(&it.path) != Some(false));
    let needed = programs.filter_map(companions).flatten();
    let needed: HashSet<PathBuf> = needed.flat_map(|path| path.canonicalize()).collect();
    let is_needed = |path: &Path| path.canonicalize().is_ok_and(|path| needed.contains(&path));
    found.retain(|it| !is_needed(&it.path) || has_main(&it.path) == Some(true));
}

/// `None` in a language whose programs need no `main`.
fn has_main(path: &Path) -> Option<bool> {
    let language =
        language::of_source(path).filter(|it| !it.is_python() && it.id != "javascript")?;
    let solution = Solution::read(path, language).ok()?;
    Some([" main(", " main (", "\nmain("].iter().any(|main| solution.main().text.contains(main)))
}

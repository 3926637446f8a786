//! Finds the solutions under a folder, and accounts for its other sources.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::path_names::{Named, named_under};
use crate::read::problems::Identity;
use crate::runner::{Runtime, Solution, language};
use crate::source::Source;

/// Folders of other people's code, which are not even counted.
const FETCHED: [&str; 3] = ["node_modules", "site-packages", "venv"];
const BUILD_OUTPUT: [&str; 10] =
    ["bin", "build", "cmakefiles", "debug", "dist", "obj", "out", "release", "target", "x64"];
const OTHER_LANGUAGES: [&str; 5] = ["cs", "go", "rb", "swift", "ts"];

#[derive(Default)]
pub struct Folder {
    pub solutions: Vec<Discovered>,
    pub left_out: Vec<LeftOut>,
}

pub struct Discovered {
    pub path: PathBuf,
    pub problem: &'static Identity,
}

pub struct LeftOut {
    pub path: PathBuf,
    pub reason: Reason,
}

/// Why a source is left out. The earlier, the likelier that it is a solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// A link to something that is no source in the folder, and may be private.
    Link,
    Notebook,
    Language,
    BuildOutput,
    Unreadable,
    Unnamed,
    /// It is another problem's, or a tool's.
    Unrelated,
}

/// The solutions under `dir`, in order of path; only those of `wanted`, if that is given.
pub fn folder(dir: &Path, wanted: Option<&'static Identity>) -> Folder {
    let mut folder = Folder::default();
    let paths = sources(dir, &mut folder.left_out);
    let sources: Vec<_> = paths.into_iter().map(|path| (named_under(dir, &path), path)).collect();
    let is_wanted = |problem: &Identity| wanted.is_none_or(|wanted| wanted.name == problem.name);
    let is_other = |named: &Named| !matches!(named, Named::Ours(problem) if is_wanted(problem));
    // A folder that is about nothing else need not name the problem.
    let mut usable = sources.iter().filter(|(_, path)| obstacle(dir, path).is_none());
    let is_mixed = usable.any(|(named, _)| named.as_ref().is_some_and(is_other));

    for (named, path) in sources {
        let found = match (named, obstacle(dir, &path)) {
            (Some(Named::Ours(problem)), obstacle) if is_wanted(problem) => {
                obstacle.map_or(Ok(problem), Err)
            }
            (Some(_), _) | (None, Some(Reason::BuildOutput)) => Err(Reason::Unrelated),
            (None, Some(obstacle)) => Err(obstacle),
            (None, None) if is_mixed => Err(Reason::Unnamed),
            (None, None) => wanted.ok_or(Reason::Unnamed),
        };
        match found {
            Ok(problem) => folder.solutions.push(Discovered { path, problem }),
            Err(reason) => folder.left_out.push(LeftOut { path, reason }),
        }
    }
    drop_parts(&mut folder);
    folder.left_out.sort_by_key(|it| it.reason);
    folder
}

/// Of links, only those to a source inside `dir` are followed.
fn sources(dir: &Path, left_out: &mut Vec<LeftOut>) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    let walk = WalkDir::new(dir).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry)) {
        match entry.as_ref().map(|entry| entry.path().strip_prefix(".").unwrap_or(entry.path())) {
            Ok(path) if leads_astray(dir, path) => {
                left_out.push(LeftOut { path: path.to_owned(), reason: Reason::Link });
            }
            Ok(path) if language::of_source(path).is_none() && unread(path).is_none() => {}
            Ok(path) if !path.is_file() => {}
            Ok(path) => sources.push(path.to_owned()),
            Err(error) => {
                let path = error.path().unwrap_or(dir).to_owned();
                left_out.push(LeftOut { path, reason: Reason::Unreadable });
            }
        }
    }
    sources
}

/// Whether `path` is a link out of `dir`, or one that gives a source's name to some other file.
fn leads_astray(dir: &Path, path: &Path) -> bool {
    if !path.is_symlink() {
        return false;
    }
    let (Ok(real_dir), Ok(real)) = (dir.canonicalize(), path.canonicalize()) else { return false };
    let is_disguised = language::of_source(path).is_some() && language::of_source(&real).is_none();
    is_disguised || !real.starts_with(real_dir)
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    name.starts_with('.') || name == "__init__.py" || FETCHED.contains(&name.as_str())
}

/// What keeps a source from being judged, whatever its path names.
fn obstacle(dir: &Path, path: &Path) -> Option<Reason> {
    let folders = path.strip_prefix(dir).unwrap_or(path).parent()?;
    let is_built = folders.iter().any(|name| {
        let name = name.to_string_lossy().to_lowercase();
        BUILD_OUTPUT.contains(&name.as_str()) || name.starts_with("cmake-build-")
    });
    if is_built { Some(Reason::BuildOutput) } else { unread(path) }
}

/// Why a file that holds code is no source that we build.
fn unread(path: &Path) -> Option<Reason> {
    match path.extension()?.to_str()? {
        "ipynb" => Some(Reason::Notebook),
        extension => OTHER_LANGUAGES.contains(&extension).then_some(Reason::Language),
    }
}

/// Drops each file that a solution needs and that is no program by itself.
fn drop_parts(folder: &mut Folder) {
    let companions =
        |it: &Discovered| Solution::companion_paths(&it.path, language::of_source(&it.path)?).ok();
    let programs = folder.solutions.iter().filter(|it| has_main(&it.path) != Some(false));
    let needed = programs.filter_map(companions).flatten();
    let needed: HashSet<PathBuf> = needed.flat_map(|path| path.canonicalize()).collect();
    let is_needed = |path: &Path| path.canonicalize().is_ok_and(|path| needed.contains(&path));
    let is_part = |path: &Path| is_needed(path) && has_main(path) != Some(true);
    folder.solutions.retain(|it| !is_part(&it.path));
    folder.left_out.retain(|it| !is_part(&it.path));
}

/// `None` in a language whose programs need no `main`.
fn has_main(path: &Path) -> Option<bool> {
    let language = language::of_source(path).filter(|it| it.runtime != Runtime::Interpreter)?;
    let solution = Solution::read(path, language).ok()?;
    Some(Source::parse(&solution.main().text, language.syntax?).function("main").is_some())
}

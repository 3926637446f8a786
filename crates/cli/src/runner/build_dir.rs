//! A solution laid out in a temporary folder, and the way back from our names to the user's.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::solution::Solution;
use super::sources::layout::Layout;
use super::{ascii, paths, sources};

pub struct BuildDir {
    root: TempDir,
    /// The folder of the main file.
    path: PathBuf,
    pub layout: Layout,
    /// The letters that the layout may have escaped.
    letters: BTreeSet<char>,
}

impl BuildDir {
    pub fn new(solution: &Solution) -> Result<Self> {
        let layout = sources::lay_out(solution);
        let root = tempfile::Builder::new().prefix("shark-").tempdir();
        let root = root.with_context(|| {
            t!("cannot make a temporary folder", "임시 폴더를 만들 수 없습니다")
        })?;
        // Tools print paths with links resolved, and on macOS /var is a link.
        let real = if cfg!(unix) { root.path().canonicalize()? } else { root.path().to_owned() };
        let path = paths::nest(&real, paths::depth_for(layout.paths())?)?;
        for file in layout.all_files() {
            paths::write(&path, &file.path, &file.text)?;
        }
        let texts = solution.files.iter().flat_map(|file| [&file.path, &file.text]);
        let letters = texts.flat_map(|text| text.chars()).filter(|it| !it.is_ascii()).collect();
        Ok(Self { root, path, layout, letters })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The folder that holds all of its files.
    pub fn root(&self) -> &Path {
        self.root.path()
    }

    /// The `message` of a process, with the names that the user wrote in place of ours. It ran in
    /// `cwd`, and reached the sources by way of `up`.
    pub fn restore(&self, message: &str, cwd: &Path, up: &str) -> String {
        if message.is_empty() {
            return String::new();
        }
        let mut names = Vec::new();
        for file in &self.layout.files {
            let relative = format!("{up}{}", file.path);
            let resolved = paths::resolve(cwd, &relative).display().to_string();
            let spellings = [
                format!("file:///{}", resolved.replace('\\', "/").trim_start_matches('/')),
                resolved,
                cwd.join(&relative).display().to_string(),
                cwd.join(relative.replace('/', "\\")).display().to_string(),
                relative,
                file.path.clone(),
                file.path.replace('/', "\\"),
                // A Java stack trace gives no folder.
                paths::file_name(&file.path).to_owned(),
            ];
            names.extend(spellings.map(|ours| (ours, file.name.as_str())));
        }
        ascii::unescape(&replace_names(message, names), &self.letters)
    }
}

/// `message` with the second of each pair for the first, wherever that is a whole name. It takes
/// one pass, since the user's name for one file can hold our name for another.
fn replace_names(message: &str, mut names: Vec<(String, &str)>) -> String {
    names.sort_by_key(|(ours, _)| Reverse(ours.len()));
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_/\\".contains(letter);
    let mut replaced = String::new();
    let mut rest = message;
    while let Some(letter) = rest.chars().next() {
        let whole_name = |(ours, theirs): &(String, &'_ str)| {
            let after = rest.strip_prefix(ours.as_str())?;
            (!after.starts_with(is_in_name)).then(|| (theirs.to_string(), after))
        };
        let found =
            if replaced.ends_with(is_in_name) { None } else { names.iter().find_map(whole_name) };
        if let Some((theirs, after)) = found {
            replaced += &theirs;
            rest = after;
        } else {
            replaced.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_are_replaced_and_only_once() {
        let names = vec![("main.py".into(), "a/util.py"), ("util.py".into(), "b/util.py")];
        assert_eq!(
            replace_names("main.py:1 \"util.py\" myutil.py /lib/util.py main.pyc", names),
            "a/util.py:1 \"b/util.py\" myutil.py /lib/util.py main.pyc"
        );
    }
}

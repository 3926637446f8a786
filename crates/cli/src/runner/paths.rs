//! Relative paths as programs write them, kept inside a folder of ours.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The most folders that a path may climb.
const MOST_LEVELS_UP: usize = 16;

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))
}

/// `path` with `/` between folders, and `..` only at its start.
pub fn normalize(path: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for part in parts(path) {
        if part == ".." && kept.last().is_some_and(|&last| last != "..") {
            kept.pop();
        } else {
            kept.push(part);
        }
    }
    kept.join("/")
}

/// The folder of a normalized `path`, with its `/`, or nothing.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

pub fn file_name(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

fn levels_up(path: &str) -> usize {
    parts(&normalize(path)).take_while(|&part| part == "..").count()
}

/// Whether `path` names a file by way of the current folder, on every system.
pub fn is_relative(path: &str) -> bool {
    // A colon follows a drive, and Windows reads `.. ` as `..`.
    let is_plain = |part: &str| {
        let only_dots = part.chars().all(|letter| matches!(letter, '.' | ' '));
        part == ".." || !(only_dots || part.contains([':', '\0']))
    };
    !path.starts_with(['/', '\\'])
        && parts(path).all(is_plain)
        && parts(path).last().is_some_and(|last| last != "..")
        && levels_up(path) <= MOST_LEVELS_UP
}

/// How deep inside a folder one must be for none of `paths` to lead out of it.
pub fn depth_for<'a>(paths: impl IntoIterator<Item = &'a str>) -> Result<usize> {
    let mut depth = 0;
    for path in paths {
        ensure!(
            is_relative(path),
            t!(
                "{path}: not a path that fits in a temporary folder",
                "{path}: 임시 폴더 안에 둘 수 없는 경로입니다"
            )
        );
        depth = depth.max(levels_up(path));
    }
    Ok(depth)
}

/// Makes a folder `depth` levels inside `root`.
pub fn nest(root: &Path, depth: usize) -> Result<PathBuf> {
    let mut folder = root.to_owned();
    folder.extend(std::iter::repeat_n("_", depth));
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Where `path` leads from `start`.
pub fn resolve(start: &Path, path: &str) -> PathBuf {
    let mut place = start.to_owned();
    for part in parts(path) {
        if part == ".." {
            place.pop();
        } else {
            place.push(part);
        }
    }
    place
}

/// Makes every folder that `path` passes through, even one that it leaves again.
pub fn make_folders(start: &Path, path: &str) -> Result<()> {
    for (slash, _) in path.match_indices(['/', '\\']) {
        fs::create_dir_all(resolve(start, &path[..slash])).with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// Writes `text` at `path`, which [`depth_for`] has allowed for in `start`.
pub fn write(start: &Path, path: &str, text: &str) -> Result<()> {
    make_folders(start, path)?;
    fs::write(resolve(start, path), text).with_context(|| cannot_write(path))
}

fn cannot_write(path: &str) -> String {
    t!("cannot write {path} in a temporary folder", "임시 폴더에 {path} 파일을 만들 수 없습니다")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_depth_is_that_of_the_highest_path() {
        assert_eq!(depth_for(["a.txt", "./src/a.txt", "a/../b"]).unwrap(), 0);
        assert_eq!(depth_for(["../a", r"..\..\res\a"]).unwrap(), 2);
        assert_eq!(depth_for(["a/../../b/c"]).unwrap(), 1);
    }

    #[test]
    fn paths_that_could_lead_outside_are_refused() {
        let far = "../".repeat(17) + "a";
        for path in ["/tmp/a", r"\a", r"C:\a", "C:a", "a/C:/b", ".. /a", "", ".", "a/..", &far] {
            assert!(depth_for([path]).is_err(), "{path}");
        }
    }
}

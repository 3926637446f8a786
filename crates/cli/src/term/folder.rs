//! Filling a new or empty folder, with all its files or none.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail};

use super::files::is_dash;
use super::interrupt::stop_if_interrupted;

pub struct NewFile {
    /// Within the folder.
    pub path: String,
    pub text: String,
}

/// The folder may be someone's working directory, so it is filled rather than replaced.
pub fn fill(dir: &Path, files: &[NewFile]) -> Result<()> {
    if is_dash(dir) {
        bail!(t!(
            "a folder cannot go to standard output; name a new or empty folder",
            "폴더는 표준 출력으로 내보낼 수 없습니다. 새 폴더나 빈 폴더를 지정하세요"
        ));
    }
    let dir = without_detours(dir);
    if dir.exists() && fs::read_dir(&dir)?.next().is_some() {
        bail!(t!(
            "it is not empty; name a new or empty folder",
            "폴더가 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요"
        ));
    }
    let mut made = Vec::new();
    let written = files.iter().try_for_each(|file| create(&dir, file, &mut made));
    if written.is_err() {
        for path in made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// `dir` without the `new/..` that makes a folder seem not to exist until `new` does.
fn without_detours(dir: &Path) -> PathBuf {
    let mut direct = PathBuf::from(".");
    for component in dir.components() {
        if component == Component::ParentDir && !direct.exists() {
            direct.pop();
        } else {
            direct.push(component);
        }
    }
    direct
}

/// Adds each file and folder that it makes to `made`.
fn create(dir: &Path, file: &NewFile, made: &mut Vec<PathBuf>) -> Result<()> {
    stop_if_interrupted()?;
    let path = dir.join(&file.path);
    let missing = path.ancestors().skip(1).take_while(|folder| !folder.exists());
    for folder in missing.collect::<Vec<_>>().into_iter().rev() {
        fs::create_dir(folder)?;
        made.push(folder.to_owned());
    }
    let mut created = File::create_new(&path)?;
    made.push(path);
    Ok(created.write_all(file.text.as_bytes())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_leaves_nothing_behind() {
        let root = tempfile::tempdir().unwrap();
        let file = |path: &str| NewFile { path: path.into(), text: "1\n".into() };
        let files = ["a/1.in", "b", "b/cannot-be"].map(file);
        assert!(fill(&root.path().join("new/deep"), &files).is_err());
        assert!(fill(root.path(), &files).is_err());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }
}

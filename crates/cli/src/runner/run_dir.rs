//! The working folder of one run, with the files that the solution reads and writes there.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::process::confinement::Level;
use super::process_tree::Sandbox;
use super::{paths, process};

pub struct RunDir {
    root: TempDir,
    path: PathBuf,
}

impl RunDir {
    /// An empty folder inside `parent`, from which paths can climb `depth` levels harmlessly.
    pub fn new(parent: &Path, depth: usize) -> Result<Self> {
        let root = tempfile::Builder::new().prefix("shark-").tempdir_in(parent)?;
        let path = paths::nest(root.path(), depth)?;
        Ok(Self { root, path })
    }

    /// The way from such a folder back to its `parent`.
    pub fn way_up(depth: usize) -> String {
        "../".repeat(depth + 1)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Lets a run write here and nowhere else. Its files stop just past `room`, to show that it
    /// wanted more.
    pub fn sandbox(&self, room: usize, readable: &[PathBuf], level: Level) -> Option<Sandbox> {
        level.of(Sandbox {
            writable: vec![self.root.path().to_owned()],
            readable: Some(readable.into()),
            largest_file: room as u64 + 1,
        })
    }

    /// The command of `words`, to be run here, where it also keeps its temporary files.
    pub fn command(&self, words: &[OsString], sandbox: Option<&Sandbox>) -> Result<Command> {
        process::command(words, &self.path, &self.path, sandbox)
    }

    /// The bytes of all its files.
    pub fn size(&self) -> u64 {
        let entries = WalkDir::new(self.root.path()).into_iter().flatten();
        entries.filter(|entry| entry.file_type().is_file()).map(|file| size_of(file.path())).sum()
    }

    pub fn size_of(&self, file: &str) -> u64 {
        size_of(&paths::resolve(&self.path, file))
    }

    /// Removes what a run has left in the folder.
    pub fn clear(&self) -> Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    /// Puts `text` where a program that opens `file` will find it.
    pub fn supply(&self, file: &str, text: &str) -> Result<()> {
        paths::write(&self.path, file, text)?;
        // Some runtimes take a backslash for a separator where the system does not.
        if let Some(literal) = self.literal(file) {
            fs::create_dir_all(literal.parent().unwrap_or(&self.path))?;
            fs::write(literal, text)?;
        }
        Ok(())
    }

    /// At most `most` bytes of what the run left in `file`.
    pub fn read(&self, file: &str, most: usize) -> Vec<u8> {
        let mut places = self.literal(file).into_iter().chain([paths::resolve(&self.path, file)]);
        // Opening a pipe could wait for ever.
        let found = places.find(|place| place.symlink_metadata().is_ok_and(|it| it.is_file()));
        let mut bytes = Vec::new();
        if let Some(Ok(file)) = found.map(File::open) {
            let _ = file.take(most as u64).read_to_end(&mut bytes);
        }
        bytes
    }

    /// Where `file` is for a system to which its backslashes are letters of a name.
    fn literal(&self, file: &str) -> Option<PathBuf> {
        // Without its backslashes, the path might climb further than was allowed for.
        let climbs = file.split('/').any(|part| part == "..");
        (cfg!(unix) && file.contains('\\') && !climbs).then(|| self.path.join(file))
    }
}

/// The file itself is asked: on Windows, its folder's list lags behind while it is open.
fn size_of(file: &Path) -> u64 {
    file.symlink_metadata().map_or(0, |metadata| metadata.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_found_by_the_paths_that_programs_write() {
        let parent = tempfile::tempdir().unwrap();
        let files = ["input.txt", "./src/p/입력.txt", "../../a.in", r"..\res\a.txt", "x/../b.txt"];
        let dir = RunDir::new(parent.path(), paths::depth_for(files).unwrap()).unwrap();
        for file in files {
            dir.supply(file, "12345").unwrap();
            assert_eq!(fs::read(dir.path().join(file)).unwrap(), b"12345");
            assert_eq!(dir.read(file, 3), b"123");
        }
        assert_eq!(dir.read("src", 3), b"");
        drop(dir);
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
    }
}

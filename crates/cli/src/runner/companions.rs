//! Gathers the files that a solution's main file needs, and those that they need in turn.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::language::Language;
use super::paths;
use super::solution::{Solution, SourceFile};

const MOST_FILES: usize = 64;
const MOST_BYTES_A_FILE: u64 = 1 << 20;

/// A solution as far as it has been gathered.
pub struct Gathered {
    pub solution: Solution,
    /// Where each of its files is on disk.
    pub origins: Vec<PathBuf>,
}

/// A file that another one may need. If there is none such, it is passed over.
pub struct Candidate {
    pub origin: PathBuf,
    /// Where it would go, from the main file's folder.
    pub path: String,
}

impl Gathered {
    pub fn from(main: &Path, language: &'static Language) -> Result<Self> {
        let solution = Solution::read(main, language)?;
        let mut gathered = Self { solution, origins: vec![main.to_owned()] };
        let mut next = 0;
        while next < gathered.origins.len() {
            for candidate in (language.sources.needs)(&gathered, next) {
                gathered.add(candidate);
            }
            next += 1;
        }
        Ok(gathered)
    }

    pub fn text(&self, index: usize) -> &str {
        &self.solution.files[index].text
    }

    pub fn is_main(&self, origin: &Path) -> bool {
        same_file::is_same_file(origin, &self.origins[0]).unwrap_or(false)
    }

    /// The file at `relative` from the folder of file `index`.
    pub fn beside(&self, index: usize, relative: &str) -> Candidate {
        let mut origin = self.origins[index].parent().unwrap_or(Path::new("")).to_owned();
        origin.extend(paths::normalize(relative).split('/'));
        let folder = paths::folder_of(&self.solution.files[index].path);
        Candidate { origin, path: paths::normalize(&format!("{folder}{relative}")) }
    }

    fn add(&mut self, Candidate { origin, path }: Candidate) {
        let is_main = self.is_main(&origin);
        let files = &mut self.solution.files;
        let is_new = files[1..].iter().all(|file| file.path != path);
        if !is_new || files.len() >= MOST_FILES || !paths::is_relative(&path) {
            return;
        }
        let Some(file) = read_small(&origin, path) else { return };
        if file.path.eq_ignore_ascii_case(&files[0].path) {
            if is_main {
                return;
            }
            // The name that we gave the main file is taken.
            files[0].path.insert_str(0, "shark_");
        }
        files.push(file);
        self.origins.push(origin);
    }
}

/// The file at `origin`, if it could be a source.
pub fn read_small(origin: &Path, path: String) -> Option<SourceFile> {
    let metadata = origin.metadata().ok()?;
    let fits = metadata.is_file() && metadata.len() <= MOST_BYTES_A_FILE;
    fits.then(|| SourceFile::read(origin, path).ok())?
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::runner::language;

    /// The solution whose main file is the first of `files`.
    pub fn gather(files: &[(&str, &str)]) -> Solution {
        let dir = tempfile::tempdir().unwrap();
        let root = paths::nest(dir.path(), 4).unwrap();
        for (path, text) in files {
            paths::write(&root, path, text).unwrap();
        }
        let main = root.join(files[0].0);
        Solution::with_companions(&main, language::of_source(&main).unwrap()).unwrap()
    }

    /// Where its other files go, in order of name.
    pub fn companions(files: &[(&str, &str)]) -> Vec<String> {
        let mut paths: Vec<_> = gather(files).files.drain(1..).map(|file| file.path).collect();
        paths.sort();
        paths
    }

    #[test]
    fn the_main_file_gives_up_a_name_that_a_companion_has() {
        let solution = gather(&[("a.py", "import main"), ("main.py", "")]);
        let paths: Vec<_> = solution.files.iter().map(|file| &file.path).collect();
        assert_eq!(paths, ["shark_main.py", "main.py"]);
        assert_eq!(companions(&[("main.py", "import main")]), [""; 0]);
    }

    #[test]
    fn a_long_chain_is_cut_short() {
        let link = |n: usize| (format!("m{n}.py"), format!("import m{}", n + 1));
        let chain: Vec<_> = (0..100).map(link).collect();
        let files: Vec<_> = chain.iter().map(|(path, text)| (&path[..], &text[..])).collect();
        assert_eq!(gather(&files).files.len(), MOST_FILES);
    }
}

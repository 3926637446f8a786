//! A solution's main file, and the others that are taken along with it.

use std::path::{Path, PathBuf};

use crate::runner::paths;
use crate::runner::solution::{Solution, SourceFile};

/// What C and C++ include, beside each other's sources.
const HEADERS: [&str; 10] = ["h", "hh", "hpp", "hxx", "h++", "inl", "ipp", "tpp", "c", "cpp"];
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

    pub fn add(&mut self, Candidate { origin, path }: Candidate) {
        if !self.may_take(&origin) {
            return;
        }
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

    /// Whether `origin` is a source or a header, and no link on the way to it leads out of the main
    /// file's folder. A report may quote what is taken.
    fn may_take(&self, origin: &Path) -> bool {
        let folder = self.origins[0].parent().unwrap_or(Path::new(""));
        let (Ok(real), Ok(real_folder), Ok(way)) =
            (origin.canonicalize(), folder.join(".").canonicalize(), origin.strip_prefix(folder))
        else {
            return false;
        };
        let extension = real.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_source = self.solution.language.extensions.contains(&extension.as_str())
            || self.solution.is_c() && HEADERS.contains(&extension.as_str());
        let mut steps = way.ancestors().take_while(|step| !step.as_os_str().is_empty());
        let is_linked = steps.any(|step| folder.join(step).is_symlink());
        is_source && (!is_linked || real.starts_with(real_folder))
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
    fn only_sources_and_headers_are_taken() {
        let main = "#include \"../.env\"\n#include \"key.txt\"\n#include \"../a.HPP\"";
        let files = [("p/a.cpp", main), (".env", ""), ("p/key.txt", ""), ("a.HPP", "")];
        assert_eq!(companions(&files), ["../a.HPP"]);
        let main = "require('./.env'); require('./keys')";
        assert_eq!(companions(&[("a.js", main), (".env", ""), ("keys.json", "")]), [""; 0]);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_taken_only_to_a_source_inside_the_folder() {
        let dir = tempfile::tempdir().unwrap();
        let main = "import near, far, hidden, out.private";
        for (path, text) in [("p/a.py", main), ("p/b.py", ""), ("p/.env", ""), ("private.py", "")] {
            paths::write(dir.path(), path, text).unwrap();
        }
        for (link, to) in
            [("near.py", "b.py"), ("far.py", "../private.py"), ("hidden.py", ".env"), ("out", "..")]
        {
            std::os::unix::fs::symlink(to, dir.path().join("p").join(link)).unwrap();
        }
        let main = dir.path().join("p/a.py");
        let taken = Solution::companion_paths(&main, language::by_id("python").unwrap());
        assert_eq!(taken.unwrap(), [dir.path().join("p/near.py")]);
    }

    #[test]
    fn a_long_chain_is_cut_short() {
        let link = |n: usize| (format!("m{n}.py"), format!("import m{}", n + 1));
        let chain: Vec<_> = (0..100).map(link).collect();
        let files: Vec<_> = chain.iter().map(|(path, text)| (&path[..], &text[..])).collect();
        assert_eq!(gather(&files).files.len(), MOST_FILES);
    }
}

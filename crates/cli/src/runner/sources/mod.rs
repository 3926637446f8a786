//! What each language asks of source files: which others one needs, and how they are named.

pub mod c;
pub mod java;
pub mod javascript;
pub mod python;

use super::companions::{Candidate, Gathered};
use super::solution::{Solution, SourceFile};

pub struct Sources {
    /// The files that the gathered file with this index may need.
    pub needs: fn(&Gathered, usize) -> Vec<Candidate>,
    /// Renames, rewrites and adds files as the language's tools require.
    pub lay_out: fn(&mut Layout),
    /// The path and text of each file of the warm path's server.
    pub warm_server: &'static [(&'static str, &'static str)],
}

/// For a language whose solutions are built from one file, as it is.
pub const ONE_FILE: Sources =
    Sources { needs: |_, _| Vec::new(), lay_out: |_| {}, warm_server: &[] };

/// The files as they are written to the build folder.
pub struct Layout {
    /// The learner's. The first is the one to run.
    pub files: Vec<SourceFile>,
    pub support: Vec<SourceFile>,
    /// The paths to give the compiler after the main file's.
    pub also_compiled: Vec<String>,
    /// For Java, the class to run.
    pub class: String,
    /// What the user should know.
    pub notes: Vec<String>,
}

impl Layout {
    pub fn of(solution: &Solution) -> Self {
        let mut layout = Self {
            files: solution.files.clone(),
            support: solution.support.clone(),
            also_compiled: Vec::new(),
            class: String::new(),
            notes: Vec::new(),
        };
        let sources = &solution.language.sources;
        if solution.warm {
            let server = sources.warm_server.iter();
            layout.support.extend(server.map(|(path, text)| SourceFile::support(path, text)));
        }
        (sources.lay_out)(&mut layout);
        layout
    }

    pub fn main(&self) -> &SourceFile {
        &self.files[0]
    }

    pub fn all_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().chain(&self.support)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.all_files().map(|file| file.path.as_str())
    }
}
